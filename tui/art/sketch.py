"""A drawing on white paper, two dots to a cell."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from textual.geometry import Size

from wordparty.core.display.zones import Stroke
from wordparty.tui.art.canvas import Canvas
from wordparty.tui.art.pixels import draw_pixels
from wordparty.tui.look import Ink

PAPER = "tile_white"
_PENS = ("white_ink", "white_5", "white_2", "white_3", "white_4")


def pen_colour(pen: int) -> str:
    return _PENS[pen % len(_PENS)]


def draw_sketch(strokes: tuple[Stroke, ...], pad: Size, paper: Size, poor: bool) -> Canvas:
    """The strokes' points lie within `pad`, and the picture has the size `paper`."""
    canvas = Canvas(*paper, PAPER)
    pixels = {dot: pen_colour(each[0]) for each in strokes for dot in _dots(each, pad, paper)}
    if poor:
        for (x, y), colour in pixels.items():
            canvas.write(x, y // 2, "#", Ink(colour))
    else:
        draw_pixels(canvas, 0, 0, pixels)
    return canvas


@lru_cache(512)
def _dots(stroke: Stroke, pad: Size, paper: Size) -> tuple[tuple[int, int], ...]:
    corners = [
        (x * paper.width // pad.width, y * 2 * paper.height // pad.height) for x, y in stroke[1]
    ]
    return (*corners[:1], *(dot for ends in pairwise(corners) for dot in _line(*ends)))


def _line(start: tuple[int, int], end: tuple[int, int]) -> Iterator[tuple[int, int]]:
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down))
    for step in range(1, steps + 1):
        yield x + round(across * step / steps), y + round(down * step / steps)
