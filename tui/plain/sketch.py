"""A drawing in characters."""

from wordparty.core.display.display import Display
from wordparty.core.display.strokes import dots
from wordparty.core.display.zones import Sketch
from wordparty.core.refusal import Refusal

_COLUMNS, _ROWS = 72, 19
_PENS = "#*o+x"


def sketch_lines(display: Display) -> list[str]:
    sketch = next((zone for zone in display.zones if isinstance(zone, Sketch)), None)
    if sketch is None or not sketch.strokes:
        raise Refusal("There is no drawing just now.")
    paper = [[" "] * _COLUMNS for _ in range(_ROWS)]
    for pen, points in sketch.strokes:
        for x, y in dots(points, (sketch.width, sketch.height), (_COLUMNS, _ROWS)):
            paper[y][x] = _PENS[pen % len(_PENS)]
    used = sorted({pen for pen, _ in sketch.strokes})
    key = ", ".join(f"{_PENS[pen % len(_PENS)]} is {sketch.pens[pen]}" for pen in used)
    edge = f"+{'-' * _COLUMNS}+"
    return [edge, *(f"|{''.join(row)}|" for row in paper), edge, f"{key}."]
