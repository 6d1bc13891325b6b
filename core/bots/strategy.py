"""All that a game does besides its rules: playing a seat, hinting, and looking back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from wordparty.core.bots.bot import Bot, Plan
from wordparty.core.game import Action
from wordparty.core.outcome import Lesson
from wordparty.core.words.judge import Judge


@dataclass(frozen=True)
class Strategy:
    """A game's `bots` module makes one, in a function `strategy(game)`. Any part may be slow."""

    # What a bot means to do and when. It is asked afresh whenever its view changes.
    plan: Callable[[Any, Bot], Plan[Action] | None]
    # A nudge, from the view of a seat that has the hints handicap.
    hint: Callable[[Any, Judge], str | None]
    # Looks back over every state of a finished game.
    review: Callable[[Sequence[Any], Judge], tuple[Lesson, ...]]
