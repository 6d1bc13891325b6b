"""The text field of every screen."""

from typing import Any, ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.reactive import var
from textual.widgets import Input

from wordparty.core.text import clean


class LineInput(Input):
    """One row high, with a still cursor. It holds no control code, whatever is pasted."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("shift+backspace", "delete_left", show=False),
        Binding("ctrl+backspace,alt+backspace", "delete_left_word", show=False),
        Binding("shift+enter", "submit", show=False),
    ]

    virtual_size = var(Size())  # Its room is fixed, so typing needs no new layout.

    def __init__(self, value: str = "", placeholder: str = "", **more: Any) -> None:
        super().__init__(value, **{"compact": True, "select_on_focus": False, **more})
        self.cursor_blink = False
        self.prompt(placeholder)

    def prompt(self, placeholder: str) -> None:
        """After a space, or its first letter would look typed, under the cursor."""
        self.placeholder = f" {placeholder}"

    def on_paste(self, event: events.Paste) -> None:
        """Several lines become words with spaces between, as far as there is room."""
        event.stop()
        event.prevent_default()
        start, end = sorted(self.selection)
        room = (self.max_length or 1000) - len(self.value) + end - start
        self.replace(clean(event.text[: room * 8])[:room], start, end)
