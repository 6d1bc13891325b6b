"""What the bots of all FourWords modes share."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from wordparty.core.bots.bot import Bot, Plan
from wordparty.core.bots.strategy import Strategy
from wordparty.core.fourwords.bots.hearing import plan_hearing
from wordparty.core.fourwords.state import WordView
from wordparty.core.game import Action
from wordparty.core.outcome import Lesson
from wordparty.core.words.judge import Judge

T = TypeVar("T")


def with_hearings(
    plan_move: Callable[[WordView[T], T, Bot], Plan[Action] | None],
    hint_move: Callable[[WordView[T], T, Judge], str | None],
    review: Callable[[Sequence[Any], Judge], tuple[Lesson, ...]],
) -> Strategy:
    """A mode is asked only while its tiles show and the seat has something to do."""

    def plan(view: WordView[T], bot: Bot) -> Plan[Action] | None:
        if not view.status.open:
            return None
        if view.hearing:
            return plan_hearing(view, view.hearing, bot)
        return None if view.table is None else plan_move(view, view.table, bot)

    def hint(view: WordView[T], judge: Judge) -> str | None:
        if view.table is None or not view.status.open:
            return None
        return hint_move(view, view.table, judge)

    return Strategy(plan, hint, review)
