"""Joining: the tables nearby, and whatever is still missing. An error keeps what was typed."""

from collections.abc import Callable
from functools import partial

from wordparty.core.refusal import Refusal
from wordparty.core.text import clean
from wordparty.net.client.client import Client
from wordparty.net.lan.discovery import find_tables
from wordparty.net.lan.scope import FoundTable
from wordparty.net.launch import join_table
from wordparty.net.protocol.limits import NAME_LENGTH
from wordparty.net.protocol.wire import JoinRefusal
from wordparty.tui.look import ACCENT, BORDER, CHOSEN, GOOD, MUTED, TEXT, WARNING
from wordparty.tui.screens.page import Page
from wordparty.tui.widgets.canvas import Canvas, shorten
from wordparty.tui.widgets.field import Field
from wordparty.tui.widgets.footer import Shortcut
from wordparty.tui.widgets.lettering import draw_headline

_TABLES_SHOWN = 4
_LOOK_AGAIN_SECONDS = 3.0
_NOTHING_FOUND = (
    "No table answered. Some networks hide them: type the address that the host's lobby shows."
)


class Join(Page):
    ROOM = (76, 22)

    def __init__(
        self,
        joined: Callable[[Client], object],
        address: str = "",
        code: str = "",
        name: str = "",
        watch: bool = False,
    ) -> None:
        super().__init__("Join a party")
        self._joined, self._watch = joined, watch
        self.address, self.code = Field(clean(address)), Field(clean(code))
        self.player = Field(clean(name), max(NAME_LENGTH, len(name)))
        self._fields = (self.address, self.code, self.player)
        self._tables: list[FoundTable] | None = None  # None until the first search ends.
        self._picked: FoundTable | None = None
        self._searching = not self.address.text
        self._joining = False
        self._join_when_found = bool(code and name)
        self.field = self.player if code and not name else self.code

    def on_mount(self) -> None:
        if self._searching:
            self._search()
        elif self._join_when_found:
            self._join()

    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut("enter", "watch" if self._watch else "join", self._join),
            Shortcut("down", "move", partial(self._move, 1), "↑↓"),
            Shortcut("tab", "", partial(self._move, 1)),
            Shortcut("up", "", partial(self._move, -1)),
            Shortcut("shift+tab", "", partial(self._move, -1)),
            Shortcut("f2", "play instead" if self._watch else "only watch", self._toggle_watch),
            *super().shortcuts(),
        ]

    def paint(self, canvas: Canvas) -> None:
        headline_at, top = (1, 12) if self._searching else (4, 9)
        draw_headline(canvas, headline_at, "Watch" if self._watch else "Join in!", self.party.look)
        if self._searching:
            canvas.box(0, 5, canvas.width, _TABLES_SHOWN + 2, BORDER, "Tables nearby")
            self._draw_tables(canvas, 6)
        hints = (
            (
                "Address",
                "Not needed for a table nearby" if self._picked else "Such as 192.168.1.20",
            ),
            ("Join code", "Three words: ask the host"),
            ("Your name", "What the others see"),
        )
        for row, (field, (label, hint)) in enumerate(zip(self._fields, hints, strict=True)):
            y, focused = top + row * 2, field is self.field
            canvas.write(
                2, y, "▸ " * focused + "  " * (not focused) + label, ACCENT if focused else TEXT
            )
            field.draw(
                canvas,
                16,
                y,
                canvas.width - 18,
                hint,
                focused=focused,
                click=partial(self._focus, field),
            )
        if self._joining:
            canvas.centre(top + 6, "Knocking on the door…", GOOD)
        else:
            self.draw_message(canvas, top + 6, 4)

    def _draw_tables(self, canvas: Canvas, y: int) -> None:
        if self._tables is None:
            canvas.write(3, y + 1, "Looking…", MUTED)
        elif not self._tables:
            canvas.paragraph(3, y + 1, canvas.width - 6, _NOTHING_FOUND, WARNING)
        tables = self._tables or []
        top = (
            max(0, tables.index(self._picked) + 1 - _TABLES_SHOWN) if self._picked in tables else 0
        )
        for row, table in enumerate(tables[top : top + _TABLES_SHOWN], y):
            picked = table == self._picked and not self.address.text
            ink = CHOSEN if picked and self.field is None else GOOD if picked else TEXT
            canvas.write(1, row, " " * (canvas.width - 2), ink, partial(self._pick, table))
            canvas.write(2, row, f"{'●' if picked else '○'} {shorten(clean(table.title), 40)}", ink)
            canvas.right(canvas.width - 2, row, shorten(clean(table.addresses[0]), 28), ink)

    def _search(self) -> None:
        if self.app.screen is self:
            self.in_background(find_tables, self._found)

    def _found(self, tables: list[FoundTable]) -> None:
        first_time, self._tables = self._tables is None, tables
        if self._picked not in tables:
            self._picked = tables[0] if tables else None
        if first_time and not tables and not (self.field is self.code and self.code.text):
            self.field = self.address
        if self._join_when_found and len(tables) == 1 and not self.address.text:
            self._join()
        self._join_when_found = False
        self.set_timer(_LOOK_AGAIN_SECONDS, self._search)

    def _pick(self, table: FoundTable) -> None:
        self._picked, self.field = table, self.code
        self.address.set("")

    def _focus(self, field: Field) -> None:
        self.field = field

    def _move(self, by: int) -> None:
        stops: list[FoundTable | Field] = [*(self._tables or ()), *self._fields]
        here = self.field or self._picked
        stop = stops[((stops.index(here) if here in stops else 0) + by) % len(stops)]
        if isinstance(stop, Field):
            self.field = stop
        else:
            self._picked, self.field = stop, None

    def _toggle_watch(self) -> None:
        self._watch = not self._watch

    def _join(self) -> None:
        if self.field is None and self._picked:
            self._pick(self._picked)
        typed = self.address.text.strip()
        addresses = (typed,) if typed else self._picked.addresses if self._picked else ()
        code, name = self.code.text.strip(), self.player.text.strip()
        if not addresses and (self._tables is not None or not self._searching):
            self._ask_for(self.address, "Type the address that the host's lobby shows.")
        elif not code:
            self._ask_for(self.code, "Type the join code that the host's lobby shows.")
        elif not name:
            self._ask_for(self.player, "Type your name.")
        elif not addresses:
            self._join_when_found = True
            self.tell("Still looking for the table…")
        elif not self._joining:
            self._joining = True
            work = partial(join_table, addresses, code, name, watch=self._watch)
            self.in_background(work, self._let_in, self._turned_away, lambda client: client.close())

    def _ask_for(self, field: Field, text: str) -> None:
        self.tell(text, problem=self.field is field)
        self.field = field

    def _let_in(self, client: Client) -> None:
        self._joining = False
        self._joined(client)

    def _turned_away(self, refusal: Refusal) -> None:
        self._joining = False
        cause = refusal.cause if isinstance(refusal, JoinRefusal) else ""
        at_fault = {
            "code": self.code,
            "name": self.player,
            "address": self.address,
            "no_host": self.address,
        }
        self.field = at_fault.get(cause, self.field)
