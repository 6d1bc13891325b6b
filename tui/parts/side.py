"""What a wide window has room for beside the game: scores, the log, how to play, the sand."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from textual import getters
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive, var
from textual.strip import Strip
from textual.style import Style

from wordparty.core.display.display import Display, LogLine
from wordparty.tui.art.canvas import Span, spans_of, width_of, wrap
from wordparty.tui.look import ACCENT, MUTED, TEXT, Look, look_of
from wordparty.tui.parts.scores import ScoreList
from wordparty.tui.widgets.blank import Blank
from wordparty.tui.widgets.still import Still
from wordparty.tui.widgets.text.scrolling import as_content
from wordparty.tui.widgets.timer import SandTimer

_LINES_SHOWN = 40
_GUIDE_UNTIL = 8  # Lines of the log. Then the log needs its room.


class Point(NamedTuple):
    mark: Span
    text: tuple[Span, ...]


class Points(Still):
    """A list whose text wraps beside its marks, not under them. Only rows in sight are drawn."""

    points: reactive[tuple[Point, ...]] = reactive((), layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(_rows(self.points, width))

    def render_line(self, y: int) -> Strip:
        rows = _rows(self.points, self.size.width)
        return _strip(tuple(rows[y] if y < len(rows) else ()), look_of(self), self.visual_style)


class TableLog(VerticalScroll, can_focus=False):
    lines: var[tuple[LogLine, ...]] = var((), init=False)
    text = getters.query_one(Points)
    virtual_size = var(Size())  # It follows from a layout, so it needs no second one.

    def compose(self) -> ComposeResult:
        yield Points()

    def on_mount(self) -> None:
        self.border_title = "At the table"

    def watch_lines(self) -> None:
        self.text.points = tuple(
            each for line in self.lines[-_LINES_SHOWN:] for each in _told(line)
        )
        self.anchor()


class Guide(Points):
    def on_mount(self) -> None:
        self.border_title = "How to play"

    def show(self, steps: tuple[str, ...]) -> None:
        numbered = enumerate(steps, 1)
        self.points = tuple(Point((f"{at}. ", ACCENT), ((step, TEXT),)) for at, step in numbered)


class Side(Vertical, Blank):
    def __init__(self) -> None:
        super().__init__()
        self.scores, self.table_log = ScoreList(), TableLog()
        self.guide, self.glass = Guide(), SandTimer("glass")

    def compose(self) -> ComposeResult:
        yield from (self.scores, self.table_log, self.guide, self.glass)

    def show(self, display: Display, with_guide: bool) -> None:
        self.scores.scores, self.table_log.lines = display.scores, display.log
        self.scores.display = bool(display.scores)
        if self.scores.border_title != display.scores_title:
            self.scores.border_title = Content(display.scores_title)
        self.guide.show(display.guide)
        self.guide.display = with_guide and bool(display.guide) and len(display.log) < _GUIDE_UNTIL


@lru_cache(256)
def wrapped(point: Point, columns: int) -> list[list[Span]]:
    indent = width_of([point.mark])
    first, *rest = wrap(point.text, columns - indent)
    return [[point.mark, *first], *([(" " * indent, TEXT), *row] for row in rest)]


@lru_cache(8)
def _rows(points: tuple[Point, ...], columns: int) -> list[list[Span]]:
    return [row for point in points for row in wrapped(point, columns)]


@lru_cache(256)
def _strip(row: tuple[Span, ...], look: Look, beneath: Style) -> Strip:
    """Each new line moves all the others up, and so paints them again."""
    return Strip(as_content([row], look).render_segments(beneath))


def bullet(line: LogLine) -> Span:
    return ("» ", ACCENT) if line.chat else ("• ", MUTED)


def _told(line: LogLine) -> Iterator[Point]:
    yield Point(bullet(line), tuple(spans_of(line.text)))
    if line.meaning:
        yield Point(("  ", TEXT), ((line.meaning, MUTED),))
