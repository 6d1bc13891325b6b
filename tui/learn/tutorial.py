"""Runs a tutorial: the coach's two lines above the text field, and the rival's scripted moves."""

from typing import Any, Literal

from wordparty.core.game import Action
from wordparty.core.outcome import Step
from wordparty.core.refusal import Refusal
from wordparty.core.words.judge import load_judge
from wordparty.tui.learn.lesson import RIVAL, Remark, RivalMove, Task, Tutorial
from wordparty.tui.learn.solo_page import SoloPage
from wordparty.tui.look import ACCENT
from wordparty.tui.stages.stage import Shortcut
from wordparty.tui.widgets.log import Row


class TutorialPage(SoloPage):
    def __init__(self, tutorial: Tutorial, speed: float = 1.0) -> None:
        self._steps, self._number = tutorial.steps, 0
        self._began: tuple[float, Any] = 0.0, tutorial.state  # The clock and the state.
        super().__init__(tutorial.game, tutorial.state, load_judge(), speed)
        self.heading = tutorial.title

    @property
    def step(self) -> Task | RivalMove | Remark:
        return self._steps[self._number]

    def detail(self) -> str:
        own = [not isinstance(step, RivalMove) for step in self._steps]
        return f"step {sum(own[: self._number + 1])} of {sum(own)}"

    def banner(self) -> Row:
        return ((self.step.why, ACCENT),)

    def prompt(self) -> str:
        step = self.step
        return f"Watch {self.view.names[RIVAL]}." if isinstance(step, RivalMove) else step.do

    def placeholder(self) -> str:
        return ""  # The stage's own advice could differ from the coach's.

    def my_move(self) -> bool:
        return not isinstance(self.step, RivalMove)

    def stage_keys(self) -> list[Shortcut]:
        if isinstance(self.step, Remark):
            return [Shortcut("enter", "go on", self._advance)]
        return super().stage_keys()

    def page_keys(self) -> list[Shortcut]:
        return [Shortcut("escape", "leave", self.close)]

    def move(self, action: Action) -> str | None:
        step = self.step
        if isinstance(step, Task) and step.allows(action, self.view):
            return super().move(action)
        raise Refusal("In a real game you could try that. For now, follow the line below.")

    def take(self, step: Step[Any]) -> None:
        super().take(step)
        if isinstance(self.step, Task) and self.step.done(self.view):
            self._advance()

    def due(self) -> float | None:
        return min(
            (at for at in (super().due(), self._rival_due()) if at is not None), default=None
        )

    def act_unasked(self) -> None:
        step, timer = self.step, self.view.status.timer
        if isinstance(step, RivalMove) and self.due() == self._rival_due():
            action = step.action(self.game.view(self.state, RIVAL))
            moved = self.game.apply(self.state, RIVAL, action, self.now(), self.judge)
            self.take(moved)
            self._advance()
        elif timer and timer.ends == self.due() and isinstance(step, Task):
            self._try_again()
        else:
            super().act_unasked()

    def _rival_due(self) -> float | None:
        return self._began[0] + self.step.pause if isinstance(self.step, RivalMove) else None

    def _advance(self) -> None:
        if self._number + 1 == len(self._steps):
            self.close()
            return
        self._number += 1
        self._began = self.now(), self.state
        self.set_alarm()
        self.redraw()

    def _try_again(self) -> None:
        clock, state = self._began
        self.set_clock(clock)
        self.take(Step(state))
        self.tell("The sand ran out. In a game you would take the cards; here, try again.")


def tutorial_screen(game: Literal["bluff", "fourwords"], speed: float = 1.0) -> TutorialPage:
    if game == "bluff":
        from wordparty.tui.learn.bluff_tutorial import bluff_tutorial

        return TutorialPage(bluff_tutorial(), speed)
    from wordparty.tui.learn.fourwords_tutorial import fourwords_tutorial

    return TutorialPage(fourwords_tutorial(), speed)
