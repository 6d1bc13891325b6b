"""The base of every widget that draws itself: it sends the terminal only the rows that changed."""

from collections.abc import Callable
from itertools import groupby

from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from wordparty.tui.look import Look
from wordparty.tui.widgets.canvas import Canvas

_DEFAULT_LOOK = Look()


class Painted(Widget):
    """Override `paint`, and call `repaint` after a change. Resizes and themes need no call."""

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
            self._stale = self.call_later(self._refresh_changes)

    def render_lines(self, crop: Region) -> list[Strip]:
        canvas = self._canvas
        if self._painted_look is not self.look or (canvas.width, canvas.height) != self.size:
            self._painted_look = self.look
            self._canvas = self._fresh_canvas()
            self._strips.clear()
            self._styles_cache.clear()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        canvas = self._canvas
        if y >= canvas.height:
            return Strip.blank(canvas.width)
        if y not in self._strips:
            chars, style = canvas.chars[y], self.look.style
            segments, start = [], 0
            for ink, run in groupby(canvas.inks[y]):
                end = start + len(list(run))
                segments.append(Segment("".join(chars[start:end]), style(ink)))
                start = end
            self._strips[y] = Strip(segments, canvas.width)
        return self._strips[y]

    def on_click(self, event: events.Click) -> None:
        on_a_child = event.widget is not None and self in event.widget.ancestors
        offset = None if on_a_child else event.get_content_offset(self)
        if offset is not None and (click := self._canvas.target_at(*offset)):
            click()
            self.repaint()

    def _fresh_canvas(self) -> Canvas:
        canvas = Canvas(*self.size)
        if canvas.width and canvas.height:
            self.paint(canvas)
        return canvas

    def _refresh_changes(self) -> None:
        self._stale = False
        old = self._canvas
        if not self.is_attached or not old.width or (old.width, old.height) != self.size:
            self._painted_look = None
            self.refresh()
            return
        new = self._canvas = self._fresh_canvas()
        changed = []
        for y in range(new.height):
            chars, inks, old_chars, old_inks = new.chars[y], new.inks[y], old.chars[y], old.inks[y]
            if chars != old_chars or inks != old_inks:
                # Textual redraws a row from the widget's left edge, so only the end matters.
                end = new.width
                while chars[end - 1] == old_chars[end - 1] and inks[end - 1] == old_inks[end - 1]:
                    end -= 1
                if end < new.width and not chars[end]:
                    end += 1
                self._strips.pop(y, None)
                changed.append(Region(0, y, end, 1))
        if changed:
            self.refresh(*changed)


class Sheet(Painted):
    """A widget that a function paints."""

    def __init__(self, painter: Callable[[Canvas], None], id: str) -> None:
        super().__init__(id=id)
        self._painter = painter

    def paint(self, canvas: Canvas) -> None:
        self._painter(canvas)
