"""Pictures made of square dots, two to a cell."""

from wordparty.tui.look import Ink
from wordparty.tui.widgets.canvas import Canvas

Pixels = dict[tuple[int, int], str]  # A colour's role at each (x, y).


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
