"""The base of every widget that draws itself: it sends the terminal only the rows that changed."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import groupby

from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from wordparty.tui.ascii import to_ascii
from wordparty.tui.look import Look
from wordparty.tui.widgets.canvas import Canvas

_DEFAULT_LOOK = Look()


class Painted(Widget):
    """Override `paint`, and call `repaint` after a change. It takes no CSS border or padding."""

    ALLOW_SELECT = False

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.auto_links = False
        self._canvas = Canvas(0, 0)
        self._strips: dict[int, Strip] = {}
        self._painted_look: Look | None = None
        self._stale = False

    @property
    def look(self) -> Look:
        return getattr(self.app, "look", _DEFAULT_LOOK)

    def paint(self, canvas: Canvas) -> None:
        """Draw everything on a blank canvas of the widget's size."""

    def repaint(self) -> None:
        """Paint again soon. Many calls in a row cost one painting."""
        if not self._stale:
            self._stale = True
            self.check_idle()

    def on_idle(self) -> None:
        if self._stale:
            self._stale = False
            self._refresh_changes()

    def render_lines(self, crop: Region) -> list[Strip]:
        # There is no border or padding to add, so Textual's own pass over each line is left out.
        canvas, look = self._canvas, self.look
        if self._painted_look is not look or (canvas.width, canvas.height) != self.outer_size:
            self._painted_look = look
            self._canvas = canvas = self._fresh_canvas()
            self._strips.clear()
        strips = [self._strips.get(y) or self.render_line(y) for y in crop.line_range]
        if crop.width == canvas.width:
            return strips
        return [strip.crop(crop.x, crop.right) for strip in strips]

    def render_line(self, y: int) -> Strip:
        canvas, look = self._canvas, self._painted_look
        if y >= canvas.height or look is None:
            return Strip.blank(canvas.width)
        chars, segments, start = canvas.chars[y], [], 0
        for ink, run in groupby(canvas.inks[y]):
            end = start + len(list(run))
            text = "".join(chars[start:end])
            segments.append(
                Segment(to_ascii(text) if look.ascii else text, look.style(ink, text.isspace()))
            )
            start = end
        strip = self._strips[y] = Strip(segments, canvas.width)
        return strip

    def on_click(self, event: events.Click) -> None:
        on_a_child = event.widget is not None and self in event.widget.ancestors
        offset = None if on_a_child else event.get_content_offset(self)
        if offset is not None and (click := self._canvas.target_at(*offset)):
            click()
            self.repaint()

    def _fresh_canvas(self) -> Canvas:
        canvas = Canvas(*self.outer_size)
        if canvas.width and canvas.height:
            self.paint(canvas)
        return canvas

    def _refresh_changes(self) -> None:
        old = self._canvas
        if not self.is_attached:
            return
        if not self.display or not old.width or (old.width, old.height) != self.outer_size:
            self._painted_look = None
            self.refresh()
            return
        new = self._canvas = self._fresh_canvas()
        changed = []
        for y in range(new.height):
            if end := max(
                _changed_to(new.chars[y], old.chars[y]), _changed_to(new.inks[y], old.inks[y])
            ):
                self._strips.pop(y, None)
                # Textual redraws a row from the widget's left edge, so only the end matters.
                changed.append(Region(0, y, end + (new.chars[y][end : end + 1] == [""]), 1))
        if changed:
            self.refresh(*changed)


def _changed_to(new: Sequence[object], old: Sequence[object]) -> int:
    """The column after the last that differs, or 0."""
    if new == old:
        return 0
    return bisect_left(range(len(new)), True, key=lambda column: new[column:] == old[column:])


class Sheet(Painted):
    """A widget that a function paints."""

    def __init__(self, painter: Callable[[Canvas], None], id: str) -> None:
        super().__init__(id=id)
        self._painter = painter

    def paint(self, canvas: Canvas) -> None:
        self._painter(canvas)
