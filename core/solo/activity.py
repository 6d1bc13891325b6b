"""What runs beside its one player: most often a game, with words and offers around it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from wordparty.core.display.display import Display
from wordparty.core.display.presenter import Button, Dialog
from wordparty.core.game import Action, AnyGame
from wordparty.core.outcome import Event, Step
from wordparty.core.refusal import Refusal
from wordparty.core.table import requests as ask
from wordparty.core.table.draft import FrontEnd
from wordparty.core.table.effects import Effect
from wordparty.core.table.scene import Scene, scene_of
from wordparty.core.table.view import Line
from wordparty.core.view import View
from wordparty.core.words.judge import Judge

SEAT = 0
Choice = Button[Effect | None]
OnAnswer = Callable[[ask.Answer], object]


class Activity(ABC):
    """It keeps its own clock, which starts at 0."""

    def __init__(self) -> None:
        self.now = 0.0
        self.over = False
        self.following: Activity | None = None  # What is to take its place.
        # For whoever keeps the player's record. The session takes them from here.
        self.outbox: list[tuple[ask.PuzzleQuery, OnAnswer]] = []

    @property
    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def frame(self, display: Display, front_end: FrontEnd) -> Display:
        """Put its own words and offers on the scene's Display."""

    def choices(self) -> Sequence[Choice]:
        """What its own offers do."""
        return ()

    def dialog(self, front_end: FrontEnd) -> Dialog[Effect | None] | None:
        return None

    def help(self, front_end: FrontEnd) -> Sequence[str]:
        """What Help says, where the game's own would mislead."""
        return ()

    def back(self) -> None:
        """The player has pressed Escape, or asked to leave."""
        self.leave()

    def leave(self) -> None:
        self.over = True

    def give_way_to(self, following: "Activity | None") -> None:
        """With nothing to follow, the player leaves."""
        self.following, self.over = following, following is None

    def sum_up(self) -> bool:
        """The player is going. True if a last page, of how far they came, is to follow."""
        return False

    def act(self, action: Action) -> None:
        raise Refusal("There is no game to play here.")

    def answer(self, request: ask.Command | ask.Query) -> ask.Answer:
        match request:
            case ask.Pause():  # The clock waits for any panel.
                return ask.Answer()
            case ask.Leave():
                self.leave()
                return ask.Answer()
        return ask.Answer("That needs a table, with other players.")

    def due(self) -> float | None:
        """When something is next to happen unasked."""
        return None

    def wait(self, seconds: float, at_buzzer: Callable[[], object]) -> None:
        self.now += seconds


class GameActivity(Activity):
    def __init__(self, game: AnyGame, state: Any, judge: Judge) -> None:
        super().__init__()
        self.game, self.state, self.judge = game, state, judge
        self.log: tuple[Line, ...] = ()
        self._scene: tuple[Any, Scene] | None = None  # With the state that it shows.

    @property
    def scene(self) -> Scene:
        """The same one until something happens, since a page is made afresh for each new one."""
        kept = self._scene
        if kept is None or kept[0] is not self.state or kept[1].log is not self.log:
            # No table has a deal 0, so an input that was made here can never be a move there.
            scene = scene_of(self.game.mode.id, self.view, self.log, 0, self.judge.dictionary)
            kept = self._scene = self.state, scene
        return kept[1]

    @property
    def view(self) -> View:
        view: View = self.game.view(self.state, SEAT)
        return view

    def act(self, action: Action) -> None:
        step = self.game.apply(self.state, SEAT, action, self.now, self.judge)
        self.take(step)
        if step.refusal:
            raise Refusal(step.refusal)

    def due(self) -> float | None:
        return self.game.deadline(self.state)

    def go_on(self) -> None:
        self.take(self.game.expire(self.state, self.now, self.judge))

    def wait(self, seconds: float, at_buzzer: Callable[[], object]) -> None:
        while (due := self.due()) is not None and due <= self.now + seconds:
            seconds -= max(0.0, due - self.now)
            self.now = max(due, self.now)
            at_buzzer()
            if self.due() == due:
                self.go_on()
        self.now += seconds

    def take(self, step: Step[Any]) -> None:
        self.state = step.state
        self.tell(step.events)
        # The tables here are small, so their solutions take no time.
        if question := self.game.question(self.state):
            self.take(self.game.settle(self.state, self.game.answer(question, self.judge)))

    def tell(self, events: Iterable[Event]) -> None:
        for event in events:
            self.log += (Line(len(self.log), event.text, event.tone, event.seat, event.word),)
