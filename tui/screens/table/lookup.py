"""The dictionary: type a word, and the table's judge says whether it counts and what it means."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wordparty.core.table import requests as ask
from wordparty.core.table.requests import WORD_LENGTH
from wordparty.core.words.dictionary import Verdict
from wordparty.tui.look import (
    BAD,
    GOOD,
    MUTED,
    TEXT,
)
from wordparty.tui.screens.dialog import Reader
from wordparty.tui.widgets.field import Field
from wordparty.tui.widgets.footer import Shortcut
from wordparty.tui.widgets.log import Row, text_rows

if TYPE_CHECKING:
    from wordparty.tui.screens.table.visit import Visit


class LookUp(Reader):
    placeholder = "Type a word"

    def __init__(self, visit: Visit) -> None:
        super().__init__("Dictionary", from_end=True)
        self.visit = visit
        self.field = self._word = Field(limit=WORD_LENGTH)
        self._verdicts: list[Verdict] = []

    def rows(self, width: int) -> list[Row]:
        title = self.visit.scene.game.mode.title
        rows = [(), *text_rows(f"Does it count in {title}, and what does it mean?", width, MUTED)]
        for verdict in self._verdicts:
            mark = (
                f"✓ {verdict.word.upper()} counts" if verdict.valid else f"✗ {verdict.word.upper()}"
            )
            rows += [(), *text_rows(mark, width, GOOD if verdict.valid else BAD)]
            for text in filter(None, (verdict.reason, verdict.definition)):
                rows += text_rows(text, width, TEXT, "  ")
        return rows

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut("enter", "look up", self._look_up), *super().shortcuts()]

    def _look_up(self) -> None:
        typed = self._word.text

        def answered(answer: ask.Answer) -> None:
            if answer.verdict:
                self._verdicts.append(answer.verdict)
                self._word.set(self._word.text.removeprefix(typed))
            else:
                self.tell(answer.refusal or "", problem=True)

        for word in typed.split():
            self.visit.request(ask.LookUp(word), answered)
