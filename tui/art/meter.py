"""So many out of so many, on one line."""

from wordparty.core.display.zones import Meter
from wordparty.tui.art.canvas import Span
from wordparty.tui.look import BORDER, MUTED, Ink
from wordparty.tui.phrases import stress_ink

_MOST_PIPS = 8


def meter_width(meter: Meter, bar_width: int) -> int:
    return meter.most if _in_pips(meter) else bar_width


def meter_spans(meter: Meter, width: int = 10, ink: Ink | None = None) -> list[Span]:
    """Pips where they are few, else a bar of this width."""
    ink = ink or stress_ink(meter.stress)
    value = min(max(meter.value, 0), meter.most)
    if _in_pips(meter):
        return [("●" * value, ink), ("○" * (meter.most - value), MUTED)]
    full = max(value > 0, round(width * value / meter.most))
    return [("▇" * full, ink), ("·" * (width - full), BORDER)]


def _in_pips(meter: Meter) -> bool:
    return meter.most <= _MOST_PIPS and not meter.bar
