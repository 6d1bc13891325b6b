"""The base of the modes without a board. Each has its bots, hints and review in one module."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, TypeVar, cast

from wordparty.core.fourwords.game import FourWords
from wordparty.core.fourwords.state import S, WordView

if TYPE_CHECKING:
    from wordparty.core.bots.bot import Bot, Plan
    from wordparty.core.game import Action
    from wordparty.core.outcome import Lesson
    from wordparty.core.words.judge import Judge

T = TypeVar("T")


class _Coach(Protocol[T]):
    def plan(self, view: WordView[T], table: T, bot: Bot) -> Plan[Action] | None: ...
    def hint(self, view: WordView[T], table: T, judge: Judge) -> str | None: ...
    def review(self, states: Sequence[object], judge: Judge) -> tuple[Lesson, ...]: ...


class LooseGame(FourWords[S, T]):
    coach: str  # That module's name in `core/bots`. It imports the mode, so it loads on first use.

    def plan_move(self, view: WordView[T], table: T, bot: Bot) -> Plan[Action] | None:
        return self._coach().plan(view, table, bot)

    def hint_move(self, view: WordView[T], table: T, judge: Judge) -> str | None:
        return self._coach().hint(view, table, judge)

    def review(self, states: Sequence[S], judge: Judge) -> tuple[Lesson, ...]:
        return self._coach().review(states, judge)

    def _coach(self) -> _Coach[T]:
        return cast("_Coach[T]", import_module(f"wordparty.core.bots.{self.coach}"))
