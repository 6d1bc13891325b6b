"""Stands in for the table while the window is too small for it."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.geometry import Size
from textual.widgets import Label

from wordparty.tui.widgets.flat_button import FlatButton

SMALLEST = Size(60, 20)


def is_too_small(window: Size) -> bool:
    return window.width < SMALLEST.width or window.height < SMALLEST.height


class TooSmall(Vertical):
    def __init__(self, offers_plain: bool) -> None:
        super().__init__()
        self._offers_plain = offers_plain

    def compose(self) -> ComposeResult:
        yield Label(
            f"Too small. Make the window {SMALLEST.width} by {SMALLEST.height} or more, "
            "or the letters smaller. Nothing is lost."
        )
        if self._offers_plain:
            yield FlatButton("Enter: play in plain lines", "primary")
