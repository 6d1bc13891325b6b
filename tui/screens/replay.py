"""A finished game, move by move, with every secret shown."""

from collections.abc import Callable
from functools import partial

from wordparty.core.game import Action
from wordparty.core.outcome import Lesson
from wordparty.core.registry import load_game, load_strategy
from wordparty.core.table.view import Line
from wordparty.core.view import Timer
from wordparty.net.protocol.limits import LOG_LINES
from wordparty.net.store.history import Replay
from wordparty.tui.screens.review import Review
from wordparty.tui.screens.stage_page import StagePage
from wordparty.tui.widgets.footer import Shortcut

_LEAP = 10


class ReplayPage(StagePage):
    def __init__(self, replay: Replay) -> None:
        game = load_game(replay.past.mode)
        super().__init__(game, game.reveal(replay.states[0]))
        self.heading = f"Replay of {game.mode.title}"
        self.field = None
        self._replay = replay
        # Steps that changed nothing worth telling, such as typing, are passed over.
        told = (step for step, events in enumerate(replay.events) if events)
        self._steps = sorted({0, *told, len(replay.states) - 1})
        self._at = 0

    def opened(self) -> None:
        self._go(0)
        words = {event.word for events in self._replay.events for event in events if event.word}
        self.in_background(partial(self._define, words), partial(setattr, self, "meanings"))

    def send(self, action: Action, answered: Callable[[str | None], None] | None) -> None:
        if answered:
            answered("This is a replay: the game is over.")

    def now(self) -> float:
        return self.view.status.since

    def timer(self) -> Timer | None:
        return None

    def guide(self) -> tuple[str, ...]:
        return ()

    def detail(self) -> str:
        return f"move {self._at} of {len(self._steps) - 1}"

    def stage_keys(self) -> list[Shortcut]:
        moves = (
            ("right", "next", 1),
            ("left", "back", -1),
            ("down", f"{_LEAP} on", _LEAP),
            ("up", f"{_LEAP} back", -_LEAP),
            ("pagedown", "", _LEAP),
            ("pageup", "", -_LEAP),
            ("home", "start", -len(self._steps)),
            ("end", "end", len(self._steps)),
            ("enter", "", 1),
            ("space", "", 1),
        )
        keys = [Shortcut(key, label, partial(self.scroll_by, by)) for key, label, by in moves]
        return [*keys, Shortcut("f3", "review", self._review), *super().stage_keys()]

    def page_keys(self) -> list[Shortcut]:
        return [Shortcut("escape", "close", self.close)]

    def scroll_by(self, rows: int) -> None:
        self._go(max(0, min(self._at + rows, len(self._steps) - 1)))

    def _go(self, at: int) -> None:
        self._at, step = at, self._steps[at]
        events = [event for events in self._replay.events[: step + 1] for event in events]
        self.lines = [
            Line(0, each.text, each.tone, each.seat, each.word) for each in events[-LOG_LINES:]
        ]
        self.show(self.game.reveal(self._replay.states[step]))

    def _define(self, words: set[str]) -> dict[str, str]:
        judge = self._replay.judge()
        return {word: judge.define(word) or "" for word in words}

    def _review(self) -> None:
        def work() -> tuple[tuple[Lesson, ...], dict[str, str]]:
            lessons = load_strategy(self.game.mode.id).review(
                self._replay.states, self._replay.judge()
            )
            return lessons, self._define({word for lesson in lessons for word in lesson.words})

        review = Review()
        self.open(review)
        review.in_background(work, lambda found: review.show(*found))
