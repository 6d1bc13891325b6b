"""A drawing on white paper, two dots to a cell."""

from functools import lru_cache

from textual.geometry import Size

from wordparty.core.display.strokes import dots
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
    return tuple(dots(stroke[1], pad, (paper.width, 2 * paper.height)))
