"""The levels that a bot can be given: ten strengths, names for three of them, and `auto`."""

from typing import Literal, get_args

# A level is kept as it was typed, in saved tables and in JSON.
Level = Literal["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "easy", "medium", "hard", "auto"]
LEVELS: tuple[Level, ...] = get_args(Level)
LEVELS_IN_WORDS = "1 to 10, easy, medium, hard or auto"

WEAKEST, STRONGEST = 1, 10
STRENGTHS = range(WEAKEST, STRONGEST + 1)
NAMED: dict[Level, int] = {"easy": 2, "medium": 5, "hard": 9}
FIRST_AUTO = 4  # Where `auto` stands in a game that people have never played against it.


def strength_of(level: Level, auto: int = FIRST_AUTO) -> int:
    """`auto` is the strength that the level of that name stands at."""
    return auto if level == "auto" else NAMED.get(level) or int(level)


def level_at(strength: int) -> Level:
    """A strength by its name, if it has one."""
    named = (level for level, each in NAMED.items() if each == strength)
    return next(named, LEVELS[strength - WEAKEST])


def level_label(level: Level, auto: int = FIRST_AUTO) -> str:
    """Such as "level 7", "medium (5)" or "auto (now 4)"."""
    if level == "auto":
        return f"auto (now {auto})"
    level = level_at(strength_of(level))
    return f"{level} ({NAMED[level]})" if level in NAMED else f"level {level}"


def bot_label(level: Level, auto: int = FIRST_AUTO) -> str:
    """What stands beside a bot's name: "level 7 bot", "medium bot" or "auto bot (4)"."""
    if level == "auto":
        return f"auto bot ({auto})"
    return f"{level} bot" if level in NAMED else f"level {level} bot"


def level_choices(auto: int = FIRST_AUTO) -> tuple[tuple[Level, str], ...]:
    """What a lobby offers, with labels: `auto`, then each strength once, the weakest first."""
    offered: tuple[Level, ...] = ("auto", *map(level_at, STRENGTHS))
    return tuple((level, level_label(level, auto)) for level in offered)


def as_offered(level: Level) -> Level:
    """The entry of `level_choices` that means the same: "5" is offered as "medium"."""
    return level if level == "auto" else level_at(strength_of(level))
