"""What a tutorial is made of: a position, and steps that each wait for something to happen."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from wordparty.core.game import Action, AnyGame

RIVAL = 1


@dataclass(frozen=True)
class Task:
    """The learner's part. Only the moves that it allows are made."""

    why: str
    do: str
    allows: Callable[[Action, Any], bool]  # Both are given the learner's view.
    done: Callable[[Any], bool]


@dataclass(frozen=True)
class RivalMove:
    why: str
    action: Callable[[Any], Action]  # From the rival's view.
    pause: float = 2.0


@dataclass(frozen=True)
class Remark:
    """Something to read, until Enter."""

    why: str
    do: str = "Press Enter to go on."


@dataclass(frozen=True)
class Tutorial:
    title: str
    game: AnyGame
    state: Any
    steps: tuple[Task | RivalMove | Remark, ...]
