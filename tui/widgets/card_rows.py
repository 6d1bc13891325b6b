"""Lays cards out in centred rows, and slides them from where they were to where they belong."""

from collections.abc import Hashable, Sequence
from math import ceil
from typing import NamedTuple

from wordparty.tui.widgets.canvas import Canvas, Click
from wordparty.tui.widgets.card import SIZES, Card, CardSize, draw_card, turning
from wordparty.tui.widgets.painted import Painted
from wordparty.tui.widgets.tween import Tween

Point = tuple[int, int]


class Room(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def inside(self) -> "Room":
        return Room(self.x + 2, self.y + 1, self.width - 4, self.height - 2)


class Placed(NamedTuple):
    key: Hashable  # The same card keeps its key from one painting to the next.
    card: Card
    at: Point
    size: CardSize
    click: Click | None = None
    origin: Point | None = None  # Where it comes from, if it is new.
    turn: tuple[Card, float] | None = None  # The side that it is turning from, and how far it is.


def break_rows(groups: Sequence[int], size: CardSize, width: int) -> list[list[int]]:
    """Each row's columns. A group, such as a word, stays on one row if any row can hold it."""
    rows: list[list[int]] = []
    x, most = width, max(1, (width + 1) // size.across)
    for count in (part for group in groups for part in _even_parts(group, most)):
        x += max(2, size.width // 2)
        if x + count * size.across - 1 > width:
            x = width
        for _ in range(count):
            if x + size.width > width:
                rows.append([])
                x = 0
            rows[-1].append(x)
            x += size.across
    return rows


def _even_parts(count: int, most: int) -> list[int]:
    parts = ceil(count / most)
    return [count // parts + (part < count % parts) for part in range(parts)]


def rows_height(groups: Sequence[int], size: CardSize, width: int) -> int:
    return max(1, len(break_rows(groups, size, width))) * size.down - size.row_gap


def largest_size(groups: Sequence[int], room: Room) -> CardSize:
    fitting = (size for size in SIZES if rows_height(groups, size, room.width) <= room.height)
    return next(fitting, SIZES[-1])


def centred(groups: Sequence[int], size: CardSize, room: Room) -> list[Point]:
    top = room.y + max(0, room.height - rows_height(groups, size, room.width)) // 2
    return [
        (room.x + (room.width - row[-1] - size.width) // 2 + x, top + number * size.down)
        for number, row in enumerate(break_rows(groups, size, room.width))
        for x in row
    ]


class Slide:
    """Draws placed cards. After `start`, each travels from where it was last drawn."""

    def __init__(self, widget: Painted) -> None:
        self._widget = widget
        self._tween = Tween(widget)
        self._drawn: dict[Hashable, Point] = {}
        self._from: dict[Hashable, Point] = {}

    def start(self, seconds: float, *, afresh: bool = False) -> None:
        self._from = {} if afresh else self._drawn
        self._tween.start(seconds)

    def draw(self, canvas: Canvas, cards: Sequence[Placed]) -> None:
        poor, between, drawn = self._widget.look.poor, self._tween.between, {}
        for placed in cards:
            start = self._from.get(placed.key) or placed.origin or placed.at
            drawn[placed.key] = between(start[0], placed.at[0]), between(start[1], placed.at[1])
        # Cards on the move pass over those at rest.
        for placed in sorted(cards, key=lambda placed: drawn[placed.key] != placed.at):
            picture = draw_card(placed.card, placed.size, poor)
            if placed.turn and placed.turn[1] < 1:
                before = draw_card(placed.turn[0], placed.size, poor)
                picture = turning(before, picture, max(0.0, placed.turn[1]))
            canvas.paste(*drawn[placed.key], picture)
            if placed.click:
                canvas.target(*placed.at, placed.size.width, placed.size.height, placed.click)
        self._drawn = drawn
