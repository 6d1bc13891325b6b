"""Every way into the table, ready to read aloud, and the QR code for phones."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from wordparty.core.table import requests as ask
from wordparty.core.table.view import TableView, WayIn
from wordparty.tui.look import (
    ACCENT,
    BORDER,
    LIT,
    MUTED,
    STRONG,
    TEXT,
    WARNING,
    Ink,
)
from wordparty.tui.screens.page import Page
from wordparty.tui.widgets.canvas import Canvas, Span, shorten, wrap
from wordparty.tui.widgets.footer import Shortcut

if TYPE_CHECKING:
    from wordparty.tui.screens.table.visit import Visit

_DOORS = {"lan": "With wordparty", "ssh": "With ssh", "web": "In a browser"}
_DOOR_KEYS = {"ssh": "f5", "web": "f6"}
_LABEL_WIDTH = 16


def door_keys(visit: Visit) -> list[Shortcut]:
    """One key for each door that is shut, for whoever opened the table."""
    return [
        Shortcut(_DOOR_KEYS[way.kind], f"open {way.kind}", partial(_open_door, visit, way))
        for way in visit.scene.table.ways_in
        if visit.scene.owner and not way.open and way.kind in _DOOR_KEYS
    ]


def draw_ways_in(canvas: Canvas, x: int, y: int, width: int, visit: Visit) -> None:
    """The short form for the lobby: `ways_in_height` rows, with one address of each kind."""
    table = visit.scene.table
    title = "The table is locked" if table.locked else "Friends join like this"
    canvas.box(
        x, y, width, ways_in_height(table, width), BORDER, title, WARNING if table.locked else MUTED
    )
    canvas.write(x + 2, y + 1, "Join code", MUTED)
    canvas.write(
        x + 1 + _LABEL_WIDTH, y + 1, shorten(f" {table.code} ", width - _LABEL_WIDTH - 3), LIT
    )
    for row, way in enumerate(_first_of_each(table), y + 2):
        canvas.write(x + 2, row, _DOORS[way.kind], MUTED)
        text, ink = _way_text(visit, way)
        room = width - _LABEL_WIDTH - 4
        click = None if way.open or not visit.scene.owner else partial(_open_door, visit, way)
        end = canvas.write(x + 2 + _LABEL_WIDTH, row, shorten(text, room), ink, click)
        if way.kind != "web" and len(text) + len(way.note) + 2 <= room:
            canvas.write(end + 2, row, way.note, MUTED)
    for row, line in enumerate(_warning(table, width), y + 2 + len(_first_of_each(table))):
        canvas.write(x + 2, row, line, WARNING)


def ways_in_height(table: TableView, width: int) -> int:
    return 3 + len(_first_of_each(table)) + len(_warning(table, width))


class Invite(Page):
    ROOM = (100, 24)

    def __init__(self, visit: Visit) -> None:
        super().__init__("Invite friends")
        self.visit = visit

    def shortcuts(self) -> list[Shortcut]:
        return [*door_keys(self.visit), *super().shortcuts(), Shortcut("enter", "", self.close)]

    def interrupt(self) -> None:
        self.close()

    def paint(self, canvas: Canvas) -> None:
        table = self.visit.scene.table
        width = canvas.width - 3 - draw_qr(canvas, canvas.width - 1, 2, self.visit)
        canvas.write(2, 1, "Join code", MUTED)
        canvas.write(12, 1, shorten(f" {table.code} ", width - 10), LIT)
        y, kind = 2, ""
        for way in table.ways_in:
            if way.kind != kind:
                kind, y = way.kind, y + 2
                canvas.write(2, y - 1, _DOORS[way.kind], ACCENT)
                note = way.note
            y = canvas.paragraph(2, y, width - 1, *_way_text(self.visit, way))
            y = canvas.paragraph(2, y, width - 1, note, WARNING if kind == "web" else MUTED)
            note = ""
        self.draw_message(canvas, canvas.height - 2)


def draw_qr(canvas: Canvas, right: int, y: int, visit: Visit) -> int:
    """Draw the browser door's QR code, if it is open and can be shown. Returns its width."""
    table = visit.scene.table
    web = next((way for way in table.ways_in if way.kind == "web" and way.open), None)
    if web is None or visit.app.look.ascii:
        return 0
    from wordparty.tui.widgets.qr import qr_rows, scan_link

    rows = qr_rows(scan_link(web.text, table.code))
    if len(rows) > canvas.height - y:
        return 0
    for row, text in enumerate(rows, y):
        x = canvas.right(right, row, text, Ink("scan_light", "scan_dark"))
    canvas.write(x, y + len(rows), "Scan it with a phone".center(len(rows[0])), MUTED)
    return len(rows[0])


def _open_door(visit: Visit, way: WayIn) -> None:
    if way.kind != "lan":
        visit.send(ask.OpenDoor(way.kind))
    if way.kind == "web" and not isinstance(visit.app.screen, Invite):
        visit.app.push_screen(Invite(visit))


def _way_text(visit: Visit, way: WayIn) -> Span:
    if way.open:
        return way.text, STRONG
    if visit.scene.owner and way.kind in _DOOR_KEYS:
        return f"Shut. Open it with {_DOOR_KEYS[way.kind].upper()}, or from the menu.", TEXT
    return way.text, MUTED


def _first_of_each(table: TableView) -> list[WayIn]:
    firsts = (next((way for way in table.ways_in if way.kind == kind), None) for kind in _DOORS)
    return list(filter(None, firsts))


def _warning(table: TableView, width: int) -> tuple[str, ...]:
    return wrap(" ".join(way.note for way in table.ways_in if way.kind == "web"), width - 4)
