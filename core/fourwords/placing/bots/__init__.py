"""The bots, hints and review of the placing games."""

from collections.abc import Sequence
from typing import Any

from wordparty.core.bots.strategy import Strategy
from wordparty.core.fourwords.bots import with_hearings
from wordparty.core.fourwords.placing.bots import coaching
from wordparty.core.fourwords.placing.bots.choosing import plan_placing
from wordparty.core.fourwords.placing.game import PlacingGame
from wordparty.core.fourwords.placing.table import PlacingState
from wordparty.core.outcome import Lesson
from wordparty.core.words.judge import Judge


def strategy(game: PlacingGame[Any]) -> Strategy:
    def review(states: Sequence[PlacingState], judge: Judge) -> tuple[Lesson, ...]:
        return coaching.review(states, lambda state: game.table(state, state.mover, False), judge)

    return with_hearings(plan_placing, coaching.hint, review)
