"""The one way to animate: a value that runs from 0 to 1 while its widget repaints."""

from collections.abc import Callable
from time import monotonic

from textual.timer import Timer

from wordparty.tui.widgets.painted import Painted

_FRAME_SECONDS = {"full": 1 / 30, "less": 1 / 8}


class Tween:
    """It rests at 1, with no timer. With motion off it never leaves 1."""

    def __init__(self, widget: Painted) -> None:
        self.value = 1.0
        self._widget = widget
        self._timer: Timer | None = None

    @property
    def running(self) -> bool:
        return self.value < 1

    @property
    def eased(self) -> float:
        """The value, fast at first and gentle at the end."""
        return 1 - (1 - self.value) ** 3

    def between(self, start: float, end: float) -> int:
        return round(start + (end - start) * self.eased)

    def start(self, seconds: float, then: Callable[[], None] | None = None) -> None:
        self.finish()
        motion = self._widget.look.motion
        if motion == "off" or seconds <= 0:
            if then:
                then()
            return
        began = monotonic()

        def step() -> None:
            self.value = min(1.0, (monotonic() - began) / seconds)
            self._widget.repaint()
            if not self.running:
                self.finish()
                if then:
                    then()

        self.value = 0.0
        self._timer = self._widget.set_interval(_FRAME_SECONDS[motion], step)

    def finish(self) -> None:
        """Jump to the end. A waiting `then` is dropped."""
        if self._timer:
            self._timer.stop()
        self._timer, self.value = None, 1.0
        self._widget.repaint()
