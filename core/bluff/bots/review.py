"""The look back after a game: each challenge, its solution, and who was bluffing."""

from collections.abc import Sequence

from wordparty.core.bluff.accents import shout
from wordparty.core.bluff.deck import points
from wordparty.core.bluff.finding import best_word
from wordparty.core.bluff.last_word import split_hand
from wordparty.core.bluff.solution import describe_solution, find_solution
from wordparty.core.bluff.state import Round, State
from wordparty.core.outcome import Lesson
from wordparty.core.words.accents import accented
from wordparty.core.words.judge import EVERYDAY, Judge

_TRUTHS = {"none": "was bluffing", "unproved": "may have been bluffing"}


def review(states: Sequence[State], judge: Judge) -> tuple[Lesson, ...]:
    final = states[-1]
    challenges = [_challenge(final, at, played, judge) for at, played in enumerate(final.rounds, 1)]
    seats = [seat for seat, hand in enumerate(final.hands) if len(hand) >= 2 and final.last_words]
    return (*challenges, *(_last_word(final, seat, judge) for seat in seats))


def _challenge(state: State, number: int, played: Round, judge: Judge) -> Lesson:
    name = state.setup.name(played.challenged)
    title = f"Table {number}: {state.setup.name(played.challenger)} challenged {name}"
    if played.made:
        words = played.words
        verdict = f"{name} was not bluffing, and made {shout(words, state.spellings)}."
    else:
        solution = played.solution or find_solution(played.letters, state.allowed, judge)
        truth = _TRUTHS.get(solution.kind, "had a chance, and missed it")
        words, verdict = solution.words, f"{describe_solution(solution)} {name} {truth}."
    cost = f"{state.setup.name(played.loser)} took {points(played.letters, state.marks)} points."
    return Lesson(title, f"{' '.join(played.letters.upper())}. {verdict} {cost}", words)


def _last_word(state: State, seat: int, judge: Judge) -> Lesson:
    hand, word = state.hands[seat], state.last_words[seat]
    best = best_word(hand, state.marks, judge, EVERYDAY)
    shed, most = (points(split_hand(hand, each)[0], state.marks) for each in (word, best))
    text = f"{' '.join(hand.upper())}. "
    shown = shout([word], state.last_spelling(seat))
    text += f"{shown} used {shed} points." if word else "No word was made."
    if most > shed:
        text += f" {accented(best, judge.dictionary.language).upper()} would have used {most}."
    else:
        text += " No everyday word would have done better."
    words = tuple(filter(None, (word, best if most > shed else "")))
    return Lesson(f"{state.setup.name(seat)}'s last word", text, words)
