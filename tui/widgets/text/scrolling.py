"""What the zones that can scroll share."""

from collections.abc import Iterable, Iterator

from textual.content import Content

from wordparty.tui.art.canvas import Span
from wordparty.tui.look import Look
from wordparty.tui.phrases import inked
from wordparty.tui.widgets.layout import Shape

_WHOLE, _ROW = 30, 7  # What it is worth to see all, and what each hidden row costs.


def scrolling_shapes(width: int, height: int, most: int, least: int = 2) -> Iterator[Shape]:
    """Its whole height, and lesser ones that are worth less."""
    height = max(1, height)
    for rows in range(min(least, height), min(height, most + 1)):
        yield Shape(width, rows, _WHOLE - 6 - _ROW * (min(height, most + 1) - rows))
    yield Shape(width, height, _WHOLE)


def as_content(lines: Iterable[Iterable[Span]], look: Look) -> Content:
    return Content("\n").join(
        Content("").join(inked(text, ink, look) for text, ink in line) for line in lines
    )
