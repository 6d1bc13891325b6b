"""One line of text being typed, drawn on a canvas.

Textual's Input takes its keys through its own queue, so Enter could overtake the letters before
it, and it lays the screen out again for each one. This takes keys in order and only repaints.
"""

from collections.abc import Callable

from rich.cells import cell_len

from wordparty.core.text import clean
from wordparty.tui.look import MUTED, STRONG, Ink
from wordparty.tui.widgets.canvas import Canvas, shorten

_CURSOR = Ink("background", "text")


class Field:
    def __init__(self, text: str = "", limit: int = 500) -> None:
        self.limit = limit
        self.set(text)

    def set(self, text: str) -> None:
        self.text = text[: self.limit]
        self.cursor = len(self.text)

    def paste(self, text: str) -> None:
        """Several lines become words with spaces between."""
        self._insert(clean(text[: self.limit * 8]))

    def press(self, key: str, character: str | None) -> None:
        text, cursor = self.text, self.cursor
        match key:
            case "left":
                self.cursor = max(0, cursor - 1)
            case "right":
                self.cursor = min(len(text), cursor + 1)
            case "home" | "ctrl+a":
                self.cursor = 0
            case "end" | "ctrl+e":
                self.cursor = len(text)
            case "backspace":
                self._cut(max(0, cursor - 1), cursor)
            case "delete":
                self._cut(cursor, cursor + 1)
            case "ctrl+w" | "ctrl+backspace" | "alt+backspace":
                self._cut(text[:cursor].rstrip().rfind(" ") + 1, cursor)
            case "ctrl+u":
                self._cut(0, cursor)
            case _ if character and character.isprintable():
                self._insert(" " if character == " " else clean(character))

    def draw(
        self,
        canvas: Canvas,
        x: int,
        y: int,
        width: int,
        placeholder: str = "",
        *,
        focused: bool = True,
        click: Callable[[], object] | None = None,
    ) -> None:
        canvas.fill(x, y, width, 1, Ink(on="panel"))
        if click:
            canvas.target(x, y, width, 1, click)
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        while before and cell_len(before) > width - 3:
            before = before[max(1, len(before) - width) :]
        at = canvas.write(x + 1, y, before, STRONG)
        if focused:
            at, after = canvas.write(at, y, after[:1] or " ", _CURSOR), after[1:]
        rest = after if self.text else placeholder
        canvas.write(at, y, shorten(rest, x + width - at), STRONG if self.text else MUTED)

    def _insert(self, text: str) -> None:
        text = text[: self.limit - len(self.text)]
        self.text = self.text[: self.cursor] + text + self.text[self.cursor :]
        self.cursor += len(text)

    def _cut(self, start: int, end: int) -> None:
        self.text, self.cursor = self.text[:start] + self.text[end:], start
