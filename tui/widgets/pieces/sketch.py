"""The sketch pad. Whoever may draw does so with the mouse, or with the arrows and Tab."""

from collections.abc import Iterator
from math import log
from typing import ClassVar

from textual import events
from textual.geometry import Offset, Region, Size
from textual.reactive import var
from textual.widgets import Input

from wordparty.core.display.inputs import Draw
from wordparty.core.display.zones import Sketch, Stroke
from wordparty.tui.art.canvas import Canvas
from wordparty.tui.art.sketch import PAPER, draw_sketch, pen_colour
from wordparty.tui.look import CHOSEN, MUTED, WARNING, Ink
from wordparty.tui.widgets.drawn_zone import ARROWS, DrawnZone, draw_control
from wordparty.tui.widgets.layout import Shape

_KEY_STEP = 8  # Points of the pad.
_DIAGONALS = {"home": (-1, -1), "pageup": (1, -1), "end": (-1, 1), "pagedown": (1, 1)}


class SketchPad(DrawnZone[Sketch, None]):
    KEYS: ClassVar = {
        **{key: f"step({x}, {y})" for key, (x, y) in (ARROWS | _DIAGONALS).items()},
        "tab": "toggle_pen",
        "f3": "next_pen",
        "f5": "undo",
        "ctrl+z": "undo",
        "f6": "wipe",
    }
    GROWS = "both"

    pen = var(0, init=False)
    pen_down = var(False, init=False)

    def __init__(self) -> None:
        super().__init__()
        self._own: tuple[Stroke, ...] | None = None  # It runs ahead of the Display's.
        self._pen_at: Offset | None = None
        self._paper = Region()

    @property
    def strokes(self) -> tuple[Stroke, ...]:
        return self._own if self._own is not None and self.zone.most_points else self.zone.strokes

    @property
    def pad(self) -> Size:
        return Size(self.zone.width, self.zone.height)

    @property
    def pen_at(self) -> Offset:
        middle = Offset(self.zone.width // 2, self.zone.height // 2)
        return middle if self._pen_at is None else self._pen_at

    @property
    def full(self) -> bool:
        return sum(len(points) for _, points in self.strokes) >= self.zone.most_points

    def take_key(self, key: str) -> bool:
        typing = isinstance(field := self.app.focused, Input) and field.value
        return bool(self.zone.most_points and not typing) and super().take_key(key)

    def forms(self, room: Size) -> Iterator[tuple[Shape, None]]:
        tools = bool(self.zone.most_points)
        for rows in range(4, max(5, room.height + 1), 1 + room.height // 20):
            width = max(self._width_for(rows), 40 if tools else 0)
            yield Shape(width, rows + tools, 40 * log(rows)), None

    def draw(self, canvas: Canvas, form: None) -> None:
        tools = bool(self.zone.most_points)
        rows = max(
            1, min(canvas.height - tools, canvas.width * self.pad.height // self.pad.width // 2)
        )
        paper = Size(self._width_for(rows), rows)
        x, y = (canvas.width - paper.width) // 2, (canvas.height - tools - rows) // 2
        self._paper = Region(x, y, *paper)
        canvas.paste(x, y, draw_sketch(self.strokes, self.pad, paper, self.look.poor))
        if tools:
            self._draw_tools(canvas, min(x, max(0, canvas.width - 40)), y + rows)
            x += self.pen_at.x * paper.width // self.pad.width
            y += self.pen_at.y * paper.height // self.pad.height
            ink = CHOSEN if self.pen_down else Ink(pen_colour(self.pen), PAPER, bold=True)
            canvas.write(x, y, "●" if self.pen_down else "+", ink)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        at = event.get_content_offset_capture(self)
        if self.zone.most_points and self._paper.contains_point(at):
            self.capture_mouse()
            self._pen_at = self._on_pad(at)
            self._lower()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self:
            self._move_to(self._on_pad(event.get_content_offset_capture(self)))

    def on_mouse_up(self) -> None:
        if self.app.mouse_captured is self:
            self.release_mouse()
            self.pen_down = False

    def on_unmount(self) -> None:
        self.release_mouse()

    def watch_pen_down(self) -> None:
        self.repaint()

    def action_step(self, across: int, down: int) -> None:
        self._move_to((self.pen_at + Offset(across, down) * _KEY_STEP).clamp(*self.pad))

    def action_toggle_pen(self) -> None:
        if self.pen_down:
            self.pen_down = False
        else:
            self._lower()

    def action_next_pen(self) -> None:
        self.pen = (self.pen + 1) % len(self.zone.pens)
        if self.pen_down:
            self._lower()
        self.repaint()

    def action_undo(self) -> None:
        self.pen_down = False
        self._redraw(self.strokes[:-1])

    def action_wipe(self) -> None:
        self.pen_down = False
        self._redraw(())

    def _draw_tools(self, canvas: Canvas, x: int, y: int) -> None:
        x = draw_control(canvas, x, y, f"Pen: {self.zone.pens[self.pen]:5}", "next_pen") + 1
        x = draw_control(canvas, x, y, "Undo", "undo") + 1
        x = draw_control(canvas, x, y, "Wipe", "wipe") + 1
        hint = f"Tab: pen {'up' if self.pen_down else 'down'}"
        longer = f"{hint} · arrows move it"
        if self.full:
            canvas.write(x, y, "The pad is full", WARNING)
        else:
            canvas.write(x, y, longer if x + len(longer) <= canvas.width else hint, MUTED)

    def _width_for(self, rows: int) -> int:
        return 2 * rows * self.pad.width // self.pad.height

    def _on_pad(self, at: Offset) -> Offset:
        """The point in the middle of a cell."""
        (x, y), paper, pad = at - self._paper.offset, self._paper, self.pad
        across, down = (x + 0.5) * pad.width / paper.width, (y + 0.5) * pad.height / paper.height
        return Offset(int(across), int(down)).clamp(*pad)

    def _lower(self) -> None:
        self.pen_down = not self.full
        if self.pen_down:
            self._redraw((*self.strokes, (self.pen, ((self.pen_at.x, self.pen_at.y),))))

    def _move_to(self, to: Offset) -> None:
        if self.pen_down and to != self.pen_at and self.strokes and not self.full:
            *earlier, (pen, points) = self.strokes
            self._redraw((*earlier, (pen, (*points, (to.x, to.y)))))
        self._pen_at = to
        self.repaint()

    def _redraw(self, strokes: tuple[Stroke, ...]) -> None:
        self._own = strokes
        self.act(Draw(strokes))
        self.repaint()
