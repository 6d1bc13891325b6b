"""Pictures made of square dots, two to a cell."""

from collections.abc import Iterable

from wordparty.tui.art.canvas import Canvas
from wordparty.tui.look import Ink

Pixels = dict[tuple[int, int], str]  # A colour's role at each (x, y).


def sprite(rows: Iterable[str], role: str, left: int = 0, top: int = 0) -> Pixels:
    """A dot for each "#"."""
    return {
        (x, y): role
        for y, row in enumerate(rows, top)
        for x, dot in enumerate(row, left)
        if dot == "#"
    }


def draw_pixels(canvas: Canvas, left: int, top: int, pixels: Pixels, scale: int = 1) -> None:
    if scale > 1:
        steps = [(dx, dy) for dx in range(scale) for dy in range(scale)]
        pixels = {
            (x * scale + dx, y * scale + dy): role
            for (x, y), role in pixels.items()
            for dx, dy in steps
        }
    for x, row in {(x, y // 2) for x, y in pixels}:
        upper, lower = pixels.get((x, row * 2), ""), pixels.get((x, row * 2 + 1), "")
        if upper == lower:
            canvas.dot(left + x, top + row, " ", Ink(on=upper))
        elif upper:
            canvas.dot(left + x, top + row, "▀", Ink(upper, lower))
        else:
            canvas.dot(left + x, top + row, "▄", Ink(lower))
