"""Joining: the tables nearby, and whatever is still missing. An error keeps what was typed."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from msgspec.structs import replace
from textual import getters, on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Button, Checkbox, Footer, Input, Label, OptionList
from textual.widgets.option_list import Option

from wordparty.core.refusal import Refusal
from wordparty.core.text import clean
from wordparty.core.typed.addresses import code_in
from wordparty.net.client.client import Client
from wordparty.net.client.joining import ASK_AGAIN_SECONDS
from wordparty.net.lan.discovery import find_tables
from wordparty.net.lan.scope import FoundTable
from wordparty.net.launch import join_table
from wordparty.net.protocol.limits import NAME_LENGTH
from wordparty.net.protocol.wire import JoinRefusal
from wordparty.tui.app import PartyApp
from wordparty.tui.background import in_background
from wordparty.tui.parts.lettering import Headline
from wordparty.tui.parts.remark import Remark
from wordparty.tui.parts.tick_box import TickBox
from wordparty.tui.widgets.flat_button import FlatButton
from wordparty.tui.widgets.line_input import LineInput

_LOOK_AGAIN_SECONDS = 3.0
_HEIGHTS = [(0, "-low"), (24, "-usual")]
_NOTHING_FOUND = (
    "No table answered. Some networks hide them: type the address that the host's lobby shows."
)


class Join(Screen[Client | None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "app.focus_next", "Next"),
        Binding("down", "app.focus_next", show=False),
        Binding("up", "app.focus_previous", show=False),
        Binding("f2", "toggle_watch", show=False),
        Binding("escape", "dismiss", "Back"),
    ]
    AUTO_FOCUS = ""
    VERTICAL_BREAKPOINTS = _HEIGHTS

    app = getters.app(PartyApp)
    nearby = getters.query_one(OptionList)
    only_watch = getters.query_one(Checkbox)
    remark = getters.query_one(Remark)

    def __init__(
        self,
        address: str = "",
        code: str = "",
        name: str = "",
        watch: bool = False,
        companions: Sequence[str] = (),
        password: str = "",
        table: int | None = None,
    ) -> None:
        super().__init__()
        self._table = table
        self.address = LineInput(clean(address), "Such as 192.168.1.20")
        self.code = LineInput(clean(code), "Three words: ask the host")
        limit = max(NAME_LENGTH, len(name))
        self.player = LineInput(clean(name), "What the others see", max_length=limit)
        self.others = LineInput(
            clean(", ".join(companions)), "Anyone else at this screen: Kit, Lee"
        )
        self.password = LineInput(clean(password), "To move your seat here: see its menu")
        self._password_row = Label("Password"), self.password
        self._show_password(bool(password))
        self._watching, self._name_given = watch, clean(name)
        self._tables: list[FoundTable] | None = [] if address else None  # None while it looks.
        self._joining = False
        self._join_when_found = bool(code and (name or password))

    def compose(self) -> ComposeResult:
        with VerticalGroup(id="join"):
            yield Headline("Join in!")
            if self._tables is None:
                yield OptionList(Option("Looking…", disabled=True), markup=False)
            with Grid(classes="form"):
                yield from (Label("Address"), self.address)
                yield from (Label("Join code"), self.code)
                yield from (Label("Your name"), self.player)
                yield from (Label("With you"), self.others)
                yield from self._password_row
            with HorizontalGroup(classes="buttons"):
                yield TickBox("Only watch", self._watching)
                yield FlatButton("Join", "primary")
            yield Remark()
        yield Footer()

    def on_mount(self) -> None:
        self.set_focus(self.player if self.code.value and not self.player.value else self.code)
        if self._tables is None:
            self.nearby.border_title = "Tables nearby"
            self._search()
        elif self._join_when_found:
            self._join()

    def action_toggle_watch(self) -> None:
        self.only_watch.toggle()

    def on_option_list_option_selected(self) -> None:
        self.address.clear()
        self.set_focus(self.code)

    def on_input_changed(self, event: Input.Changed) -> None:
        """A pasted link or command brings its code along."""
        if event.input is self.address and (code := code_in(event.value)):
            self.code.value = code

    @on(Input.Submitted)
    @on(Button.Pressed)
    def _join(self) -> None:
        typed, picked = self.address.value.strip(), self._picked()
        addresses = (typed,) if typed else picked.addresses if picked else ()
        if not addresses and self._tables is not None:
            self._ask_for(self.address, "Type the address that the host's lobby shows.")
        elif not self.code.value.strip():
            self._ask_for(self.code, "Type the join code that the host's lobby shows.")
        elif not (self.player.value.strip() or self.password.value or self.only_watch.value):
            self._ask_for(self.player, "Type your name.")
        elif not addresses:
            self._join_when_found = True
            self.remark.tell("Looking for the table…")
        elif not self._joining:
            self._joining = True
            self._knock(addresses)

    @work(exclusive=True, group="knock")
    async def _knock(self, addresses: tuple[str, ...]) -> None:
        self.remark.tell("Knocking on the door…")
        code, name = self.code.value.strip(), self.player.value.strip()
        watch = self.only_watch.value
        others = [] if watch else [*filter(None, map(str.strip, self.others.value.split(",")))]
        password = "" if watch else self.password.value.strip()
        join = partial(
            join_table,
            addresses,
            code,
            name,
            watch=watch,
            password=password,
            companions=others,
            table=self._table,
        )
        if client := await self._once_admitted(join):
            if name and not password and (name != self._name_given or not self.app.settings.name):
                self.app.change_settings(replace(self.app.settings, name=name))
            self.dismiss(client)

    async def _once_admitted(self, join: Callable[[], Client]) -> Client | None:
        """While the leader is being asked, the form can be changed and sent again."""
        while True:
            try:
                return await in_background(join, Client.close)
            except Refusal as refusal:
                self._joining = False
                cause = refusal.cause if isinstance(refusal, JoinRefusal) else ""
                self.remark.tell(str(refusal), problem=cause != "waiting")
            if cause in ("taken", "waiting", "not_admitted"):
                self._show_password(True)
            if cause != "waiting":
                at_fault = {"code": self.code, "name": self.player, "taken": self.player}
                at_fault |= {"address": self.address, "no_host": self.address}
                self.set_focus((at_fault | {"password": self.password}).get(cause, self.focused))
                return None
            await asyncio.sleep(ASK_AGAIN_SECONDS)

    def _show_password(self, shown: bool) -> None:
        self.set_class(shown, "-password")
        for widget in self._password_row:
            widget.display = shown

    @work
    async def _search(self) -> None:
        while True:
            tables = await in_background(find_tables)
            if tables != self._tables:
                self._list(tables)
            if self._join_when_found and len(tables) < 2:
                self._join()
            elif self._join_when_found:
                self.remark.tell("Choose your table, then press Enter.")
            self._join_when_found = False
            await asyncio.sleep(_LOOK_AGAIN_SECONDS)

    def _list(self, tables: list[FoundTable]) -> None:
        if self._tables is None and not tables and not self.code.value:
            self.set_focus(self.address)
        picked, self._tables = self._picked(), tables
        rows = [Content(clean(f"{table.title} at {table.addresses[0]}")) for table in tables]
        self.nearby.set_options(rows or [Option(_NOTHING_FOUND, disabled=True)])
        self.nearby.can_focus = bool(tables)
        if tables:
            self.nearby.highlighted = tables.index(picked) if picked in tables else 0
        self.address.prompt("Not needed for a table nearby" if tables else "Such as 192.168.1.20")

    def _picked(self) -> FoundTable | None:
        return self._tables[self.nearby.highlighted or 0] if self._tables else None

    def _ask_for(self, field: Input, text: str) -> None:
        self.remark.tell(text, problem=self.focused is field)
        self.set_focus(field)
