"""The lobby's choices that all FourWords modes share."""

from wordparty.core.setup import Option, house_rule, timer_option

HIGHEST_SCORE, MOST_WORDS, BEST_WORD = range(3)


def turn_timer(seconds: int) -> Option:
    return timer_option(
        "turn", "Turn timer", seconds, 20, 30, 45, 60, 90, 120, help="Running out is a pass."
    )


def target_score(default: int) -> Option:
    scores = tuple((points, f"{points} points") for points in (25, 50, 100, 150, 200, 300))
    choices = scores if default else ((0, "play to the end"), *scores)
    return Option("target", "End at a score", choices, default, "The game ends when it is reached.")


TURN_TIMER = turn_timer(45)
TARGET = target_score(0)
TIME_LIMIT = Option(
    "minutes",
    "Time limit",
    ((0, "none"), *((minutes, f"{minutes} min") for minutes in (5, 10, 15, 20, 30))),
    0,
    "The game ends when the time is up.",
)
WIN_BY = Option(
    "win",
    "The winner has",
    (
        (HIGHEST_SCORE, "the highest score"),
        (MOST_WORDS, "most words"),
        (BEST_WORD, "the best word"),
    ),
    HIGHEST_SCORE,
    "What decides the game when it ends.",
)
VOTE_TIMER = timer_option("vote", "Vote timer", 15, 30, 60, help="Silence agrees to a word.")
CONTEST_TIMER = timer_option(
    "contest", "Contest timer", 180, 60, 120, help="The time to find a refused word."
)
DICTIONARY_AGREES = house_rule(
    "dictionary_agrees",
    "Dictionary words count at once",
    "A word in the agreed dictionary needs no vote. As printed, everyone votes on every word.",
)
BLANK_ONCE = house_rule(
    "blank_once",
    "Blank words score once",
    "A word made with a blank scores only once in a game, so one learnt word cannot win it.",
)


def shared_options(
    *own: Option, turn: Option = TURN_TIMER, target: Option = TARGET, blank_once: bool = True
) -> tuple[Option, ...]:
    rules = (DICTIONARY_AGREES, BLANK_ONCE) if blank_once else (DICTIONARY_AGREES,)
    return (turn, *own, WIN_BY, target, TIME_LIMIT, VOTE_TIMER, CONTEST_TIMER, *rules)
