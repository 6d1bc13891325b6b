"""What the zones that can scroll share."""

from collections.abc import Iterable, Iterator

from textual.content import Content

from wordparty.tui.art.canvas import Span
from wordparty.tui.look import Look
from wordparty.tui.phrases import inked
from wordparty.tui.widgets.layout import Shape

WHOLE = 30  # What it is worth to see all without scrolling.


def scrolling_shapes(width: int, height: int, most: int) -> Iterator[Shape]:
    """Its whole height, and lesser ones that are worth less."""
    height = max(1, height)
    for rows in range(min(2, height), min(height, most + 1)):
        yield Shape(width, rows, (WHOLE - 8) * (rows / min(height, most + 1)) ** 0.7)
    yield Shape(width, height, WHOLE)


def as_content(lines: Iterable[Iterable[Span]], look: Look) -> Content:
    return Content("\n").join(
        Content("").join(inked(text, ink, look) for text, ink in line) for line in lines
    )
