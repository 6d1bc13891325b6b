"""The whole log, with a line to talk to the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wordparty.tui.look import (
    Ink,
)
from wordparty.tui.screens.dialog import Reader
from wordparty.tui.widgets.footer import Shortcut
from wordparty.tui.widgets.log import Row, log_rows

if TYPE_CHECKING:
    from wordparty.tui.screens.table.visit import Visit

RECONNECTING: Row = (
    (" Reconnecting… Your seat is kept. ", Ink("background", "warning", bold=True)),
)


def chat_label(visit: Visit) -> str:
    if visit.scene.table.solo:
        return "log"
    unread = sum(line.number > visit.read_to for line in visit.scene.log if line.speaker)
    return f"chat ({unread} new)" if unread else "chat"


class Chat(Reader):
    placeholder = "Type to talk to the table"

    def __init__(self, visit: Visit) -> None:
        talks = visit.scene.member is not None and not visit.scene.table.solo
        super().__init__("Chat" if talks else "What happened", from_end=True)
        self.visit = visit
        self.field = visit.chat if talks else None

    def rows(self, width: int) -> list[Row]:
        self.visit.mark_read()
        return log_rows(self.visit.scene.log, width, self.visit.meanings)

    def shortcuts(self) -> list[Shortcut]:
        says = self.field is not None and bool(self.field.text.strip())
        enter = Shortcut("enter", "say" * says, self.visit.say if says else self.close)
        return [enter, *super().shortcuts(), Shortcut("f9", "", self.close)]
