"""All 50 tiles laid flat, white on the left and gray on the right, at the largest size that fits.

On a small screen a tile is a numbered strip with its pairs in alphabetical order, each in the
colour of its points. Blanks are left out of a strip, since every tile has one.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from wordparty.core.fourwords.flat_tiles import Spread
from wordparty.core.fourwords.tiles.faces import FACES, TILES, colour_name, tile_of
from wordparty.tui.look import BORDER, CHOSEN, MUTED, Ink
from wordparty.tui.widgets.canvas import Canvas, Span
from wordparty.tui.widgets.hex_tile import (
    MEDIUM,
    draw_place,
    draw_tile,
    edge_ink,
    edge_text,
    label_spot,
)

_HALF = len(TILES) // 2
_MOST_PAIRS = 5
_DEAR = 5
_HEADS = ("WHITE starts a word", "gray ends it")


class Room(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class _Grid(NamedTuple):
    rows: int  # Of tiles of one colour.
    cell: tuple[int, int]
    points: bool = False

    @property
    def size(self) -> tuple[int, int]:
        """With the row of headings."""
        columns = 2 * -(-_HALF // self.rows)
        stagger = self.cell[1] // 2
        return columns * self.cell[0] + 2 * (self.cell[1] > 1), 1 + self.rows * self.cell[
            1
        ] + stagger

    def at(self, spot: int) -> tuple[int, int]:
        colour, index = divmod(spot, _HALF)
        column, row = divmod(index, self.rows)
        x = colour * (self.size[0] + 1) // 2 + column * self.cell[0]
        return x, 1 + row * self.cell[1] + column % 2 * (self.cell[1] // 2)


_HEXAGONS = _Grid(5, (MEDIUM.width, MEDIUM.height + 1))
_TALL = _Grid(25, (26, 1), points=True)
_COMPACT = _Grid(13, (20, 1))


def strip(face: int, points: bool) -> list[Span]:
    """Without their points, the dearest pairs are underlined, so nothing rests on colour."""
    edges = sorted(edge for edge in FACES[face] if edge.pair)
    spans: list[Span] = []
    for edge in edges:
        ink = edge_ink(edge)
        marked = ink._replace(underline=not points and edge.points >= _DEAR)
        spans += ((" ", ink), (edge_text(edge) if points else edge.label, marked))
    return [*spans, (" " * ((_MOST_PAIRS - len(edges)) * (3 + points) + 1), _surface(face))]


def _surface(face: int) -> Ink:
    colour = colour_name(tile_of(face))
    return Ink(f"{colour}_ink", f"tile_{colour}")


def draw_flat_tiles(
    canvas: Canvas,
    spread: Spread,
    picked: Sequence[int],
    taken: tuple[int, ...],
    click: Callable[[int], object],
    poor: bool,
    blank: int,
) -> Room:
    """Returns the room that is left for the mode's own panel."""
    width, height = canvas.width, canvas.height
    if width >= _HEXAGONS.size[0] and height >= _HEXAGONS.size[1] + 9:
        grid, top = _HEXAGONS, height - _HEXAGONS.size[1]
        left, room = (width - grid.size[0]) // 2, Room(2, 0, width - 4, top - 1)
    elif height >= _TALL.size[1]:
        grid, top = _TALL, (height - _TALL.size[1]) // 2
        left = max(1, (width - grid.size[0] - 44) // 2)
        start = left + grid.size[0]
        room = Room(start, top, min(44, width - start - 1), grid.size[1])
    else:
        grid, top = _COMPACT, min(3 + (height - 17) // 2, height - _COMPACT.size[1])
        left, room = (width - grid.size[0]) // 2, Room((width - 78) // 2, top - 3, 78, 3)
    canvas.paste(left, top, _untouched(grid, spread, taken, poor, blank))
    for spot in TILES:
        x, y = grid.at(spot)
        if spot in picked and spot not in taken:
            _draw_one(canvas, left + x, top + y, grid, spot, spread[spot], True, poor, blank)
        canvas.target(left + x, top + y, *grid.cell, partial(click, spot))
    return room


@lru_cache(4)
def _untouched(
    grid: _Grid, spread: Spread, taken: tuple[int, ...], poor: bool, blank: int
) -> Canvas:
    canvas = Canvas(*grid.size)
    for colour, head in enumerate(_HEADS):
        canvas.write(grid.at(colour * _HALF)[0] + 1, 0, head, MUTED)
    if grid is _COMPACT:
        canvas.right(canvas.width - 2, 0, "Each has a blank too", MUTED)
        x, y = grid.at(_HALF - 1)
        x = canvas.write(x + 1, y + 1, "underlined", MUTED._replace(underline=True))
        canvas.write(x, y + 1, f": {_DEAR}+ pts", MUTED)
    for spot, face in enumerate(spread):
        x, y = grid.at(spot)
        if spot not in taken:
            _draw_one(canvas, x, y, grid, spot, face, False, poor, blank)
        elif grid is _HEXAGONS:
            draw_place(canvas, x, y, MEDIUM)
        else:
            canvas.write(x, y, f"{spot + 1:>3} in the centre", BORDER)
    return canvas


def _draw_one(
    canvas: Canvas,
    x: int,
    y: int,
    grid: _Grid,
    spot: int,
    face: int,
    picked: bool,
    poor: bool,
    blank: int,
) -> None:
    if grid is _HEXAGONS:
        rim, badge = ("accent", "accent") if picked else ("", "muted")
        draw_tile(canvas, x, y, MEDIUM, face, mark=str(spot + 1), rim=rim, badge=badge, poor=poor)
        for direction, edge in enumerate(FACES[face]):
            if edge.pair is None:
                column, row, _ = label_spot(MEDIUM, direction)
                worth = edge._replace(points=blank)
                canvas.write(x + column, y + row, edge_text(worth), edge_ink(worth))
        return
    spans = [(f"{'▸' if picked else ' '}{spot + 1:>2}", _surface(face)), *strip(face, grid.points)]
    canvas.spans(x, y, [(text, CHOSEN if picked else ink) for text, ink in spans])
