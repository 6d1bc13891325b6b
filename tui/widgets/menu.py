"""A list to choose from, by arrows or by click. It asks for its items afresh each time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from rich.cells import cell_len

from wordparty.tui.look import ACCENT, CHOSEN, MUTED, TEXT, Ink
from wordparty.tui.widgets.canvas import Canvas, shorten
from wordparty.tui.widgets.footer import Shortcut

T = TypeVar("T")


@dataclass(frozen=True)
class Item:
    label: str
    run: Callable[[], object] | None = None
    value: str = ""
    help: str = ""
    step: Callable[[int], object] | None = None  # Moves the value on or back.
    ink: Ink = TEXT
    value_ink: Ink = MUTED


def choice(
    label: str,
    choices: Sequence[tuple[T, str]],
    current: T,
    choose: Callable[[T], object] | None,
    help: str = "",
) -> Item:
    """An item that steps through values. With no `choose` it only shows the value."""
    at = next((index for index, (value, _) in enumerate(choices) if value == current), 0)
    if choose is None:
        return Item(label, None, choices[at][1], help)

    def step(by: int) -> None:
        choose(choices[(at + by) % len(choices)][0])

    return Item(label, None, choices[at][1], help, step, value_ink=TEXT)


def toggle(label: str, on: bool, choose: Callable[[bool], object] | None, help: str = "") -> Item:
    return choice(label, ((False, "off"), (True, "on")), on, choose, help)


class Menu:
    def __init__(self, items: Callable[[], Sequence[Item]], index: int = 0) -> None:
        self.items = items
        self.index = index

    @property
    def current(self) -> Item:
        items = self.items()
        return items[min(self.index, len(items) - 1)] if items else Item("")

    def shortcuts(self) -> list[Shortcut]:
        item = self.current
        keys = [
            Shortcut("down", "move", partial(self.move, 1), "↑↓"),
            Shortcut("up", "", partial(self.move, -1)),
            Shortcut("tab", "", partial(self.move, 1)),
            Shortcut("shift+tab", "", partial(self.move, -1)),
            Shortcut("enter", "choose" if item.run else "", partial(self.choose, self.index)),
        ]
        if item.step:
            keys.append(Shortcut("right", "change", partial(item.step, 1), "←→"))
            keys.append(Shortcut("left", "", partial(item.step, -1)))
        return keys

    def move(self, by: int) -> None:
        if count := len(self.items()):
            self.index = (min(self.index, count - 1) + by) % count

    def choose(self, index: int) -> None:
        self.index = index
        item = self.current
        if item.run:
            item.run()
        elif item.step:
            item.step(1)

    def draw(
        self,
        canvas: Canvas,
        x: int,
        y: int,
        width: int,
        height: int,
        part: slice = slice(None),
        spacing: int = 1,
    ) -> None:
        """Draw the items, or a part of them, scrolled so that the chosen one shows."""
        items = self.items()
        chosen = min(self.index, len(items) - 1)
        indexes = range(len(items))[part]
        rows = (height + spacing - 1) // spacing
        top = max(0, min(chosen - indexes.start - rows // 2, len(indexes) - rows))
        for row, index in enumerate(indexes[top : top + rows]):
            self._draw_item(
                canvas, x, y + row * spacing, width, index, items[index], index == chosen
            )
        if top:
            canvas.write(x + width, y, "▲", ACCENT, partial(self._jump, indexes[top - 1]))
        if top + rows < len(indexes):
            below = partial(self._jump, indexes[top + rows])
            canvas.write(x + width, y + height - 1, "▼", ACCENT, below)

    def _jump(self, index: int) -> None:
        self.index = index

    def _draw_item(
        self, canvas: Canvas, x: int, y: int, width: int, index: int, item: Item, chosen: bool
    ) -> None:
        if chosen:
            canvas.write(x, y, "▸".ljust(width), CHOSEN)
        canvas.target(x, y, width, 1, partial(self.choose, index))
        value = shorten(
            item.value, width - 5 - min(cell_len(item.label), width // 2) - 2 * bool(item.step)
        )
        value = f"‹ {value} ›" if item.step else value
        start = canvas.right(x + width - 1, y, value, CHOSEN if chosen else item.value_ink)
        canvas.write(
            x + 2,
            y,
            shorten(item.label, start - x - 2 - bool(value)),
            CHOSEN if chosen else item.ink,
        )
        if item.step:
            canvas.target(start - 1, y, 3, 1, partial(item.step, -1))
            canvas.target(x + width - 3, y, 3, 1, partial(item.step, 1))
