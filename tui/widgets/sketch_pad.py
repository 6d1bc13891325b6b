"""Charades' sketch pad: the picture, and the pen that the actor moves by keys or mouse."""

from functools import lru_cache

from wordparty.core.fourwords.modes.charades.sketch import (
    MOST_POINTS,
    PAD_HEIGHT,
    PAD_WIDTH,
    PENS,
    Point,
    Sketch,
    Stroke,
    dots,
    point_count,
)
from wordparty.tui.look import Ink
from wordparty.tui.widgets.canvas import Canvas
from wordparty.tui.widgets.pixels import draw_pixels

PAPER = "tile_white"
PEN_COLOURS = ("white_ink", "white_5", "white_2", "white_3", "white_4")
_KEY_STEP = 8


@lru_cache(4)
def draw_sketch(sketch: Sketch, width: int, height: int, poor: bool) -> Canvas:
    """Two dots to a cell, one above the other."""
    pens = {dot: stroke.pen for stroke in sketch for dot in _dots(stroke, width, height * 2)}
    pixels = {dot: PEN_COLOURS[pen] for dot, pen in pens.items()}
    canvas = Canvas(width, height, PAPER)
    if poor:
        for (x, y), colour in pixels.items():
            canvas.write(x, y // 2, "#", Ink(colour))
    else:
        draw_pixels(canvas, 0, 0, pixels)
    return canvas


@lru_cache(512)
def _dots(stroke: Stroke, width: int, height: int) -> tuple[Point, ...]:
    return tuple(dots(stroke, width, height))


class Pen:
    """The actor's own copy of the sketch, which runs ahead of the host's."""

    def __init__(self, sketch: Sketch = ()) -> None:
        self.sketch = self._sent = sketch
        self.at: Point = (PAD_WIDTH // 2, PAD_HEIGHT // 2)
        self.colour = 0
        self.down = False

    @property
    def full(self) -> bool:
        return point_count(self.sketch) >= MOST_POINTS

    def lower(self) -> None:
        if not self.full:
            self.down = True
            self.sketch += (Stroke(self.colour, (self.at,)),)

    def lift(self) -> None:
        self.down = False

    def toggle(self) -> None:
        (self.lift if self.down else self.lower)()

    def move_to(self, x: int, y: int) -> None:
        to = (min(max(x, 0), PAD_WIDTH - 1), min(max(y, 0), PAD_HEIGHT - 1))
        if self.down and to != self.at and not self.full:
            *earlier, last = self.sketch
            self.sketch = (*earlier, Stroke(last.pen, (*last.points, to)))
        self.at = to

    def step(self, across: int, down: int) -> None:
        self.move_to(self.at[0] + across * _KEY_STEP, self.at[1] + down * _KEY_STEP)

    def next_colour(self) -> None:
        self.colour = (self.colour + 1) % len(PENS)
        if self.down:
            self.lift()
            self.lower()

    def undo(self) -> None:
        self.sketch, self.down = self.sketch[:-1], False

    def wipe(self) -> None:
        self.sketch, self.down = (), False

    def needs_sharing(self, shared: Sketch) -> bool:
        return not self.sketch == shared == self._sent

    def share(self, shared: Sketch) -> tuple[int, Sketch]:
        """How many of the host's strokes to keep, and those to add."""
        self._sent = self.sketch
        pairs = zip(shared, self.sketch, strict=False)
        keep = next(
            (index for index, (theirs, ours) in enumerate(pairs) if theirs != ours),
            min(len(shared), len(self.sketch)),
        )
        return keep, self.sketch[keep:]
