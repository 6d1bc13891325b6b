"""The sign before a row."""

from wordparty.core.display.zones import Row
from wordparty.tui.art.canvas import Span
from wordparty.tui.look import ACCENT, BAD, GOOD, MUTED

_MARKS = {
    "waiting": ("○ ", MUTED),
    "yes": ("✓ ", GOOD),
    "no": ("✗ ", BAD),
    "star": ("★ ", ACCENT),
}


def mark_of(row: Row) -> list[Span]:
    if row.mark:
        return [_MARKS[row.mark]]
    return [("▸ ", ACCENT)] if row.chosen else []
