"""A few tiles side by side, which light up as a word is typed and turn over when they change."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from wordparty.core.fourwords.tiles.faces import FACES, colour_name, flipped, tile_of
from wordparty.core.fourwords.tiles.pairing import Pairing
from wordparty.tui.look import MUTED, Ink
from wordparty.tui.widgets.canvas import Canvas, Span
from wordparty.tui.widgets.hex_tile import GIANT, TileSize, draw_tile, largest_size

_GAP = 3


class Place(NamedTuple):
    face: int
    label: Span
    mark: str = ""
    rim: str = ""
    lit: tuple[int, ...] = ()
    height: int = 1  # Of its stack.
    was: int | None = None  # What lay here a moment ago: its other face, or a tile now taken.


def lit_edges(face: int, spot: int, typed: str, made: Pairing | None) -> tuple[int, ...]:
    """The word's own edge once it is whole, and until then each pair typed so far."""
    if made:
        return tuple(edge for at, edge in zip(made.spots, made.edges, strict=True) if at == spot)
    halves = {True: typed[:2], False: typed[2:4]}
    return tuple(i for i, edge in enumerate(FACES[face]) if edge.pair == halves[edge.white])


def stack_label(height: int) -> Span:
    return f" {height} left ", MUTED


def draw_row(
    canvas: Canvas,
    places: Sequence[Place],
    turned: float,
    poor: bool,
    click: Callable[[int], object] | None = None,
) -> None:
    size = largest_size(canvas.width - 2, canvas.height - 1, len(places), gap=_GAP)
    if (
        not poor
        and len(places) * (GIANT.width + 2) <= canvas.width
        and canvas.height > GIANT.height + 2
    ):
        size = GIANT
    spare = canvas.width - len(places) * size.width
    gap = min((spare - 2) // max(1, len(places) - 1), size.width // 3)
    y = (canvas.height - size.height - 1) // 2
    for spot, place in enumerate(places):
        x = (spare - gap * (len(places) - 1)) // 2 + spot * (size.width + gap)
        _draw_layers(canvas, x, y + size.height, size, place, poor)
        if place.was == flipped(place.face) and turned < 1:
            _draw_turning(
                canvas, x, y, size, place.was if turned < 0.5 else place.face, turned, poor
            )
        else:
            draw_tile(
                canvas,
                x,
                y,
                size,
                place.face,
                lit=place.lit,
                mark=place.mark,
                rim=place.rim,
                badge="accent",
                poor=poor,
            )
        text, ink = place.label
        canvas.write(x + (size.width - len(text) + 1) // 2, y + size.height, text, ink)
        if place.was is not None and tile_of(place.was) != tile_of(place.face) and turned < 1:
            slid = y + round(turned**2 * (canvas.height - y))
            draw_tile(canvas, x, slid, size, place.was, rim="accent", covered=True, poor=poor)
        if click:
            canvas.target(x, y, size.width, size.height + 1, partial(click, spot))


def _draw_layers(canvas: Canvas, x: int, y: int, size: TileSize, place: Place, poor: bool) -> None:
    """The edges of the tiles beneath the top one."""
    if place.height > 1:
        indent, ink = size.indent(0), Ink(f"{colour_name(tile_of(place.face))}_line")
        line = "=" if poor else "═" if place.height > 2 else "─"
        canvas.write(x + indent, y, line * (size.width - 2 * indent), ink)


def _draw_turning(
    canvas: Canvas, x: int, y: int, size: TileSize, face: int, turned: float, poor: bool
) -> None:
    whole = Canvas(size.width, size.height)
    draw_tile(whole, 0, 0, size, face, covered=True, poor=poor)
    width = max(1, round(size.width * abs(1 - 2 * turned)))
    left = x + (size.width - width) // 2
    for column in range(width):
        source = round((column + 0.5) * size.width / width - 0.5)
        for row in range(size.height):
            canvas.write(left + column, y + row, whole.chars[row][source], whole.inks[row][source])
