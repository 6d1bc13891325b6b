"""Looking back over a finished game, with the meanings of its words."""

from collections.abc import Mapping, Sequence

from wordparty.core.outcome import Lesson
from wordparty.tui.look import ACCENT, MUTED
from wordparty.tui.screens.dialog import Reader
from wordparty.tui.widgets.log import Row, text_rows


class Review(Reader):
    def __init__(self) -> None:
        super().__init__("Review")
        self._lessons: Sequence[Lesson] = ()
        self._meanings: Mapping[str, str] = {}
        self._instead = "Looking back over the game…"

    def show(
        self, lessons: Sequence[Lesson], meanings: Mapping[str, str], problem: str | None = None
    ) -> None:
        self._lessons, self._meanings = lessons, meanings
        self._instead = problem or "This game left nothing to review."

    def rows(self, width: int) -> list[Row]:
        rows: list[Row] = []
        for lesson in self._lessons:
            rows += [(), *text_rows(lesson.title, width, ACCENT), *text_rows(lesson.text, width)]
            for word in lesson.words:
                if meaning := self._meanings.get(word):
                    rows += text_rows(f"{word}: {meaning}", width, MUTED, "  ")
        return rows or [(), *text_rows(self._instead, width, MUTED)]
