"""The countdown, as a sand glass or as a bar. Neither does any work while it is not running."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil, pi, sin

from textual.timer import Timer as Ticker

from wordparty.core.view import Timer
from wordparty.tui.look import BAD, STRONG, Ink
from wordparty.tui.widgets.canvas import Canvas
from wordparty.tui.widgets.painted import Painted
from wordparty.tui.widgets.pixels import Pixels, draw_pixels

LAST_SECONDS = 10
_TICK_SECONDS = {"full": 1 / 3, "less": 0.5, "off": 0.5}
_TALL_GLASS = 16  # Rows. A taller one moves its sand once a second, to send less.
_EIGHTHS = " ▏▎▍▌▋▊▉"


class _Countdown(Painted):
    def __init__(self, now: Callable[[], float], *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._now = now
        self._timer: Timer | None = None
        self._ticker: Ticker | None = None
        self._drawn: object = None

    def show(self, timer: Timer | None) -> None:
        self._timer = timer
        self.repaint()
        if timer and not self._ticker:
            self._ticker = self.set_interval(_TICK_SECONDS[self.look.motion], self._tick)

    def on_show(self) -> None:
        self.show(self._timer)

    def paint(self, canvas: Canvas) -> None:
        if self._timer:
            left = self._left(self._timer)
            seconds = ceil(left)
            low = seconds <= LAST_SECONDS
            clock = f"{seconds // 60}:{seconds % 60:02}" + ("!" if low else " ")
            share = min(1.0, left / self._timer.length) if self._timer.length else 0.0
            self.draw(canvas, share, "sand_low" if low else "sand", clock, BAD if low else STRONG)

    def draw(self, canvas: Canvas, share: float, sand: str, clock: str, ink: Ink) -> None:
        raise NotImplementedError

    def _left(self, timer: Timer) -> float:
        left = timer.left(self._now())
        return left if self.look.motion == "full" else ceil(left)

    def _tick(self) -> None:
        left = self._left(self._timer) if self._timer else 0
        if left != self._drawn:
            self._drawn = left
            self.repaint()
        shown = all(node.display for node in self.ancestors_with_self)
        if self._ticker and not (left and shown):
            self._ticker.stop()
            self._ticker = None


class SandBar(_Countdown):
    def draw(self, canvas: Canvas, share: float, sand: str, clock: str, ink: Ink) -> None:
        canvas.write(1, 0, clock, ink)
        start, length = 7, canvas.width - 8
        whole, part = divmod(round(share * length * 8), 8)
        canvas.fill(start, 0, length, 1, Ink(on="panel"))
        canvas.fill(start, 0, whole, 1, Ink(sand, sand), "#" if self.look.poor else " ")
        if part and not self.look.poor:
            canvas.write(start + whole, 0, _EIGHTHS[part], Ink(sand))


class SandGlass(_Countdown):
    """Fills its room, from 9 by 7 cells up. The seconds take the last row."""

    def draw(self, canvas: Canvas, share: float, sand: str, clock: str, ink: Ink) -> None:
        rows = min(canvas.height - 1, canvas.width)
        radius = max(2, min((canvas.width - 1) // 2, round(rows * 0.62)))
        top = (canvas.height - 1 - rows) // 2
        if self.look.poor:
            _draw_outline(canvas, top, radius, rows, share, Ink(sand))
        else:
            falling = (
                int(self._now() / _TICK_SECONDS["full"]) if self.look.motion == "full" else None
            )
            if rows > _TALL_GLASS and self._timer:
                share = min(1.0, ceil(share * self._timer.length) / self._timer.length)
            draw_pixels(canvas, canvas.width // 2, top, _glass(radius, rows, share, sand, falling))
        canvas.write(canvas.width // 2 - 2, top + rows, clock, ink)


@lru_cache(8)
def _bulb(radius: int, depth: int) -> tuple[int, ...]:
    """How far the inside reaches from the middle on each row, from the neck outwards."""
    return tuple(
        round((radius - 2) * sin(pi / 2 * min(1.0, row / (depth * 0.7)))) for row in range(depth)
    )


def _glass(radius: int, rows: int, share: float, sand: str, falling: int | None) -> Pixels:
    bulb = _bulb(radius + 1 if radius < 5 else radius, max(1, rows - 1))
    inside = [(x, row) for row, reach in enumerate(bulb) for x in range(-reach, reach + 1)]
    pixels = {(x, y): "glass" for x in range(-radius, radius + 1) for y in (0, rows * 2 - 1)}
    for row, reach in enumerate(bulb):
        for x in (-reach - 1, reach + 1):
            pixels[x, rows - 1 - row] = pixels[x, rows + row] = "border"
    grains = round(len(inside) * 0.8)
    above = ceil(grains * share)
    # The sand dips in the middle above, and piles up in the middle below.
    for x, row in sorted(inside, key=lambda at: at[1] - abs(at[0]) * 0.3)[:above]:
        pixels[x, rows - 1 - row] = sand
    for x, row in sorted(inside, key=lambda at: abs(at[0]) * 0.5 - at[1])[: grains - above]:
        pixels[x, rows + row] = sand
    if above:
        # Only one cell of the stream flickers, which keeps a slow link quiet.
        for row in range(len(bulb)):
            if falling is None or row != 2 + falling % 2:
                pixels[0, rows + row] = sand
    return pixels


def _draw_outline(canvas: Canvas, top: int, radius: int, rows: int, share: float, ink: Ink) -> None:
    middle, depth = canvas.width // 2, max(1, (rows - 2) // 2)
    reaches = [min(row, radius - 1) for row in range(depth)]
    inside = [(x, row) for row, reach in enumerate(reaches) for x in range(-reach, reach + 1)]
    above = ceil(len(inside) * share)
    for y in (top, top + depth * 2 + 1):
        canvas.write(middle - radius, y, "=" * (radius * 2 + 1))
    for row, reach in enumerate(reaches):
        for y, walls in ((top + depth - row, "\\/"), (top + depth + 1 + row, "/\\")):
            for x, wall in zip(
                (-reach - 1, reach + 1), "||" if reach < row else walls, strict=True
            ):
                canvas.write(middle + x, y, wall)
    for x, row in inside[:above]:
        canvas.write(middle + x, top + depth - row, ":", ink)
    for x, row in inside[above:]:
        canvas.write(middle + x, top + depth + 1 + row, ":", ink)
