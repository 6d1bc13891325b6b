"""What every bot is given, and what it gives back.

A bot keeps no state: a view holds all that its seat has learnt. Its chance is fixed by the view's
moment, so asking again while someone types gives the same plan at the same time.
"""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Generic, Literal, TypeVar, get_args

from wordparty.core.view import View

if TYPE_CHECKING:
    from wordparty.core.words.judge import Judge

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

# How many of the commonest words each level knows.
VOCABULARY: dict[Level, int] = {"easy": 3_000, "medium": 12_000, "hard": 45_000}

MOST_FAILURES = 3  # Refusals in one moment. After that the bot is skipped.

A = TypeVar("A", covariant=True)


@dataclass(frozen=True)
class Plan(Generic[A]):
    action: A
    at: float  # On the game's clock: usually `view.status.since` plus a thinking time.


@dataclass(frozen=True)
class Bot:
    level: Level
    judge: Judge
    seed: str

    @property
    def vocabulary(self) -> int:
        return VOCABULARY[self.level]

    def random(self, view: View, *purpose: object) -> Random:
        return Random("/".join(map(str, (self.seed, view.status.moment, *purpose))))
