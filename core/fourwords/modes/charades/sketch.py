"""The sketch pad of Charades. Strokes are lines on a fixed grid, so any screen can scale them."""

from msgspec import Struct

from wordparty.core.refusal import Refusal

PAD_WIDTH, PAD_HEIGHT = 240, 128
PENS = ("black", "red", "blue", "green", "brown")
MOST_POINTS = 1500

Point = tuple[int, int]


class Stroke(Struct, frozen=True, array_like=True):
    pen: int
    points: tuple[Point, ...]


Sketch = tuple[Stroke, ...]


def point_count(sketch: Sketch) -> int:
    return sum(len(stroke.points) for stroke in sketch)


def redrawn(sketch: Sketch, keep: int, strokes: Sketch) -> Sketch:
    """Keep the first strokes and add others, which is also how to undo and to wipe."""
    if not 0 <= keep <= len(sketch):
        raise Refusal("The sketch has changed since. Draw that again.")
    if point_count(sketch[:keep] + strokes) > MOST_POINTS:
        raise Refusal("The pad is full. Undo a line, or wipe it.")
    for stroke in strokes:
        on_pad = all(0 <= x < PAD_WIDTH and 0 <= y < PAD_HEIGHT for x, y in stroke.points)
        if not (stroke.points and on_pad and 0 <= stroke.pen < len(PENS)):
            raise Refusal("That line is not on the pad.")
    return sketch[:keep] + strokes
