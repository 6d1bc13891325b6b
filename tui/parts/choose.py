"""A dialog with a few words and a few things to choose from."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Footer, Label

from wordparty.tui.parts.menu import Item, Menu


class Choose(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss", "Back")]

    def __init__(self, heading: str, text: str, *items: Item) -> None:
        super().__init__()
        self._heading, self._text, self._items = heading, text, items or (Item("Carry on"),)

    def compose(self) -> ComposeResult:
        with VerticalGroup(classes="dialog") as dialog:
            dialog.border_title = Content(self._heading)
            yield Label(self._text, markup=False)
            yield Menu([replace(item, run=partial(self._pick, item)) for item in self._items])
        yield Footer()

    def _pick(self, item: Item) -> None:
        if self.is_active:
            self.dismiss()
            self.app.call_later(item.run)
