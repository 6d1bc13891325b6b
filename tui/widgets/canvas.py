"""A grid of cells to draw on, with click targets. Whatever falls outside it is clipped.

Text is only ever text here, so a player's name can never become markup.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from rich.cells import cell_len, chop_cells, set_cell_size

from wordparty.tui.look import BORDER, MUTED, TEXT, Ink

Click = Callable[[], object]
Span = tuple[str, Ink]


class Canvas:
    def __init__(self, width: int, height: int, surface: str = "") -> None:
        self.width, self.height = max(0, width), max(0, height)
        # A wide character is followed by an empty cell.
        chars, inks = [" "] * self.width, [_over(TEXT, surface)] * self.width
        self.chars = [chars.copy() for _ in range(self.height)]
        self.inks = [inks.copy() for _ in range(self.height)]
        self.targets: list[tuple[int, int, int, int, Click]] = []

    def write(self, x: int, y: int, text: str, ink: Ink = TEXT, click: Click | None = None) -> int:
        """Returns the column after the text."""
        cells = text if text.isascii() else _cells(text)
        end = x + len(cells)
        left, right = max(x, 0), min(end, self.width)
        if 0 <= y < self.height and left < right:
            inks = self.inks[y]
            self._put(y, x, cells, left, right)
            if ink.on:
                inks[left:right] = [ink] * (right - left)
            elif (beneath := inks[left:right]).count(beneath[0]) == len(beneath):
                inks[left:right] = [_over(ink, beneath[0].on)] * len(beneath)
            else:
                inks[left:right] = [_over(ink, old.on) for old in beneath]
            if click:
                self.target(left, y, right - left, 1, click)
        return end

    def dot(self, x: int, y: int, char: str, ink: Ink = TEXT) -> None:
        """Write one narrow character, faster than `write` can."""
        if 0 <= x < self.width and 0 <= y < self.height:
            chars, inks = self.chars[y], self.inks[y]
            if "" in chars[x : x + 2]:
                self.write(x, y, char, ink)
            else:
                chars[x] = char
                inks[x] = _over(ink, inks[x].on) if inks[x].on and not ink.on else ink

    def spans(self, x: int, y: int, spans: Iterable[Span], click: Click | None = None) -> int:
        for text, ink in spans:
            x = self.write(x, y, text, ink, click)
        return x

    def centre(self, y: int, text: str, ink: Ink = TEXT, click: Click | None = None) -> int:
        return self.write((self.width - cell_len(text)) // 2, y, text, ink, click)

    def right(
        self, end: int, y: int, text: str, ink: Ink = TEXT, click: Click | None = None
    ) -> int:
        """Write up to a column. Returns the column where the text starts."""
        start = end - cell_len(text)
        self.write(start, y, text, ink, click)
        return start

    def paragraph(self, x: int, y: int, width: int, text: str, ink: Ink = TEXT) -> int:
        """Returns the row after the text."""
        for line in wrap(text, width):
            self.write(x, y, line, ink)
            y += 1
        return y

    def fill(self, x: int, y: int, width: int, height: int, ink: Ink, char: str = " ") -> None:
        for row in range(max(y, 0), min(y + height, self.height)):
            self.write(x, row, char * width, ink)

    def box(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        ink: Ink = BORDER,
        title: str = "",
        title_ink: Ink = MUTED,
    ) -> None:
        """A rounded outline. The inside is left as it is."""
        self.write(x, y, "╭" + "─" * (width - 2) + "╮", ink)
        for row in range(y + 1, y + height - 1):
            self.dot(x, row, "│", ink)
            self.dot(x + width - 1, row, "│", ink)
        self.write(x, y + height - 1, "╰" + "─" * (width - 2) + "╯", ink)
        if title:
            self.write(x + 2, y, f" {shorten(title, width - 6)} ", title_ink)

    def paste(self, x: int, y: int, other: "Canvas") -> None:
        """Copy a whole canvas onto this one, with its click targets."""
        left, right = max(x, 0), min(x + other.width, self.width)
        if left >= right:
            return
        for row in range(max(y, 0), min(y + other.height, self.height)):
            self._put(row, x, other.chars[row - y], left, right)
            self.inks[row][left:right] = other.inks[row - y][left - x : right - x]
        for column, row, width, height, click in other.targets:
            self.target(x + column, y + row, width, height, click)

    def target(self, x: int, y: int, width: int, height: int, click: Click) -> None:
        """Where targets overlap, the later one is on top."""
        self.targets.append((x, y, width, height, click))

    def target_at(self, x: int, y: int) -> Click | None:
        for left, top, width, height, click in reversed(self.targets):
            if left <= x < left + width and top <= y < top + height:
                return click
        return None

    def _put(self, y: int, x: int, cells: Sequence[str], left: int, right: int) -> None:
        """Half a wide character would shift the rest of its row, so it becomes a space."""
        row = self.chars[y]
        if not row[left] and left:
            row[left - 1] = " "
        row[left:right] = cells[left - x : right - x]
        row[left] = row[left] or " "
        if right < self.width and not row[right]:
            row[right] = " "
        if right - x < len(cells) and not cells[right - x]:
            row[right - 1] = " "


def shorten(text: str, width: int) -> str:
    """At most `width` cells, ending in an ellipsis if anything was cut."""
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip() + "…" if width > 0 else ""


@lru_cache(512)
def wrap(text: str, width: int) -> tuple[str, ...]:
    width = max(width, 2)
    lines: list[str] = []
    for word in text.split():
        if lines and cell_len(lines[-1]) + 1 + cell_len(word) <= width:
            lines[-1] += " " + word
        else:
            lines += chop_cells(word, width)
    return tuple(lines)


@lru_cache(4096)
def _cells(text: str) -> tuple[str, ...]:
    cells: list[str] = []
    for char in text:
        width = cell_len(char)
        if width:
            cells += [char, ""][:width]
        elif cells:
            cells[-1 if cells[-1] else -2] += char
    return tuple(cells)


@lru_cache(4096)
def _over(ink: Ink, surface: str) -> Ink:
    return ink._replace(on=surface) if surface else ink
