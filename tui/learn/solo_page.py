"""A game on the real stage with no table behind it: the rules run here, for one player."""

from collections.abc import Callable
from time import monotonic
from typing import Any

from textual.timer import Timer

from wordparty.core.game import Action, AnyGame
from wordparty.core.outcome import Step
from wordparty.core.refusal import Refusal
from wordparty.core.table.view import Line
from wordparty.core.words.judge import Judge
from wordparty.net.client.updates import ClockReading
from wordparty.tui.screens.stage_page import StagePage

SEAT = 0


class SoloPage(StagePage):
    """The clock starts at 0, and stops while a dialog covers the page."""

    def __init__(self, game: AnyGame, state: Any, judge: Judge, speed: float) -> None:
        self.state, self.judge, self._speed = state, judge, speed
        self._clock = ClockReading()
        self._alarm: Timer | None = None
        super().__init__(game, game.view(state, SEAT))

    def now(self) -> float:
        return self._clock.now()

    def send(self, action: Action, answered: Callable[[str | None], None] | None) -> None:
        try:
            refusal = self.move(action)
        except Refusal as error:
            refusal = str(error)
        if answered:
            answered(refusal)

    def move(self, action: Action) -> str | None:
        step = self.game.apply(self.state, SEAT, action, self.now(), self.judge)
        self.take(step)
        return step.refusal

    def due(self) -> float | None:
        """When `act_unasked` is next to run."""
        return self.game.deadline(self.state)

    def act_unasked(self) -> None:
        self.take(self.game.expire(self.state, self.now(), self.judge))

    def take(self, step: Step[Any]) -> None:
        self.state = step.state
        for event in step.events:
            line = Line(len(self.lines), event.text, event.tone, event.seat, event.word)
            self.lines = (*self.lines, line)
            self.explain(event.word or "")
        # The tables here are small, so their solutions take no time.
        if question := self.game.question(self.state):
            self.take(self.game.settle(self.state, self.game.answer(question, self.judge)))
        else:
            self.show(self.game.view(self.state, SEAT))
            self.set_alarm()

    def explain(self, word: str) -> None:
        if word and (meaning := self.judge.define(word)):
            self.meanings = {**self.meanings, word: meaning}

    def set_clock(self, now: float, *, running: bool = True) -> None:
        self._clock = ClockReading(now, self._speed * running, monotonic())
        self.set_alarm()

    def set_alarm(self) -> None:
        if self._alarm:
            self._alarm.stop()
        due, rate = self.due(), self._clock.rate
        if due is not None and rate:
            # Textual takes a delay of nothing for no timer at all.
            self._alarm = self.set_timer(max(0.001, (due - self.now()) / rate), self._ring)

    def on_screen_resume(self) -> None:
        self.set_clock(self.now())

    def on_screen_suspend(self) -> None:
        self.set_clock(self.now(), running=False)

    def _ring(self) -> None:
        # A key may have changed the game since this alarm went off.
        due = self.due()
        if due is not None and due <= self.now():
            self.act_unasked()
        self.set_alarm()
