"""The keys that work now, along the bottom row. Each is also a button."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rich.cells import cell_len

from wordparty.tui.look import ACCENT, TEXT, Ink
from wordparty.tui.widgets.canvas import Canvas

_KEY_NAMES = {
    "escape": "Esc",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "backspace": "Bksp",
    "delete": "Del",
}


@dataclass(frozen=True)
class Shortcut:
    """An entry in the footer. A click on it runs it, as its key does."""

    key: str  # Textual's name: "enter", "tab", "left", "1", "f2", "ctrl+n". Never a letter.
    label: str  # Empty keeps it out of the footer.
    run: Callable[[], object]
    shown_as: str = ""  # Such as "←→", where the key's own name will not do.

    @property
    def key_name(self) -> str:
        return self.shown_as or _KEY_NAMES.get(self.key) or self.key.title()


def draw_footer(canvas: Canvas, shortcuts: Sequence[Shortcut]) -> None:
    """Esc keeps the right corner. Of the others, those that fit are shown."""
    y = canvas.height - 1
    canvas.fill(0, y, canvas.width, 1, Ink(on="panel"))
    by_key = {shortcut.key: shortcut for shortcut in reversed(shortcuts)}
    shown = [
        shortcut for shortcut in shortcuts if shortcut.label and by_key[shortcut.key] is shortcut
    ]
    end = canvas.width - 1
    if (escape := by_key.get("escape")) and escape.label:
        shown.remove(escape)
        end -= _width(escape)
        _draw(canvas, end, y, escape)
        end -= 2
    gap = 3 if sum(_width(shortcut) + 3 for shortcut in shown) - 2 <= end else 2
    x = 1
    for shortcut in shown:
        if x + _width(shortcut) <= end:
            x = _draw(canvas, x, y, shortcut) + gap


def _width(shortcut: Shortcut) -> int:
    return cell_len(f"{shortcut.key_name} {shortcut.label}")


def _draw(canvas: Canvas, x: int, y: int, shortcut: Shortcut) -> int:
    spans = ((shortcut.key_name, ACCENT), (f" {shortcut.label}", TEXT))
    return canvas.spans(x, y, spans, shortcut.run)
