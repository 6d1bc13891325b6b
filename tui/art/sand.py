"""Sand that runs out, in a glass or along a bar."""

from functools import lru_cache
from math import ceil, pi, sin

from wordparty.tui.art.canvas import Canvas
from wordparty.tui.art.pixels import Pixels, draw_pixels
from wordparty.tui.look import Ink

_EIGHTHS = " ▏▎▍▌▋▊▉"


def draw_bar(canvas: Canvas, x: int, length: int, share: float, sand: str, poor: bool) -> None:
    whole, part = divmod(round(share * length * 8), 8)
    canvas.fill(x, 0, length, 1, Ink(on="panel"))
    canvas.fill(x, 0, whole, 1, Ink(sand, sand), "#" if poor else " ")
    if part and not poor:
        canvas.write(x + whole, 0, _EIGHTHS[part], Ink(sand))


def draw_glass(
    canvas: Canvas, top: int, rows: int, share: float, sand: str, falling: int | None, poor: bool
) -> None:
    """The stream flickers as `falling` counts up."""
    radius = max(2, min((canvas.width - 1) // 2, round(rows * 0.62)))
    if poor:
        _draw_outline(canvas, top, radius, rows, share, Ink(sand))
    else:
        draw_pixels(canvas, canvas.width // 2, top, _glass(radius, rows, share, sand, falling))


@lru_cache(8)
def _bulb(radius: int, depth: int) -> tuple[int, ...]:
    """How far the inside reaches from the middle on each row, from the neck outwards."""
    return tuple(
        round((radius - 2) * sin(pi / 2 * min(1.0, row / (depth * 0.7)))) for row in range(depth)
    )


def _glass(radius: int, rows: int, share: float, sand: str, falling: int | None) -> Pixels:
    bulb = _bulb(radius + 1 if radius < 5 else radius, max(1, rows - 1))
    inside = [(x, row) for row, reach in enumerate(bulb) for x in range(-reach, reach + 1)]
    pixels = {(x, y): "glass" for x in range(-radius, radius + 1) for y in (0, rows * 2 - 1)}
    for row, reach in enumerate(bulb):
        for x in (-reach - 1, reach + 1):
            pixels[x, rows - 1 - row] = pixels[x, rows + row] = "border"
    grains = round(len(inside) * 0.8)
    above = ceil(grains * share)
    # The sand dips in the middle above, and piles up in the middle below.
    for x, row in sorted(inside, key=lambda at: at[1] - abs(at[0]) * 0.3)[:above]:
        pixels[x, rows - 1 - row] = sand
    for x, row in sorted(inside, key=lambda at: abs(at[0]) * 0.5 - at[1])[: grains - above]:
        pixels[x, rows + row] = sand
    if above:
        # Only one cell of the stream flickers, which keeps a slow link quiet.
        for row in range(len(bulb)):
            if falling is None or row != 2 + falling % 2:
                pixels[0, rows + row] = sand
    return pixels


def _draw_outline(canvas: Canvas, top: int, radius: int, rows: int, share: float, ink: Ink) -> None:
    middle, depth = canvas.width // 2, max(1, (rows - 2) // 2)
    reaches = [min(row, radius - 1) for row in range(depth)]
    inside = [(x, row) for row, reach in enumerate(reaches) for x in range(-reach, reach + 1)]
    above = ceil(len(inside) * share)
    for y in (top, top + depth * 2 + 1):
        canvas.write(middle - radius, y, "=" * (radius * 2 + 1))
    for row, reach in enumerate(reaches):
        for y, walls in ((top + depth - row, "\\/"), (top + depth + 1 + row, "/\\")):
            for x, wall in zip(
                (-reach - 1, reach + 1), "||" if reach < row else walls, strict=True
            ):
                canvas.write(middle + x, y, wall)
    for x, row in inside[:above]:
        canvas.write(middle + x, top + depth - row, ":", ink)
    for x, row in inside[above:]:
        canvas.write(middle + x, top + depth + 1 + row, ":", ink)
