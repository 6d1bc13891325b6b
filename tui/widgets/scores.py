"""Everyone's score, on one row that holds ten players in 80 columns, or as a list."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from rich.cells import cell_len, set_cell_size

from wordparty.tui.look import ACCENT, MUTED, STRONG, WARNING, seat_ink
from wordparty.tui.widgets.canvas import Canvas, Span, shorten

_Notes = Literal["all", "news", "none"]


class Score(Struct, frozen=True):
    seat: int
    name: str
    points: int
    waited_for: bool = False
    mine: bool = False
    away: bool = False
    note: str = ""  # Such as "bot" or "more time".


def draw_score_row(canvas: Canvas, y: int, scores: Sequence[Score]) -> None:
    """When room is short, "you" and "bot" go first, then the ends of names, then other notes."""
    tries: list[tuple[int, _Notes, int]] = [(40, "all", 3), (40, "news", 3), (40, "news", 2)]
    tries += [(width, "news", 2) for width in range(12, 5, -1)]
    tries += [(width, "none", 1) for width in range(16, 0, -1)]
    for name_width, notes, gap in tries:
        entries = [_entry(score, name_width, notes) for score in scores]
        width = sum(cell_len(text) for entry in entries for text, _ in entry)
        if width + (gap - 1) * len(entries) <= canvas.width:
            break
    x = 0
    for entry in entries:
        x = canvas.spans(x, y, entry) + gap - 1


def draw_score_list(canvas: Canvas, x: int, y: int, width: int, scores: Sequence[Score]) -> int:
    """A long note gets a row of its own. Returns the row after the list."""
    for score in scores:
        marker, name, _, (note, note_ink) = _entry(score, width - 6, "all")
        end = canvas.spans(x, y, (marker, name))
        start = canvas.right(x + width, y, str(score.points), STRONG)
        if end + cell_len(note) >= start:
            end, y = x + 1, y + 1
        canvas.write(end, y, shorten(note, x + width - end), note_ink)
        y += 1
    return y


def _entry(score: Score, name_width: int, notes: _Notes) -> tuple[Span, Span, Span, Span]:
    name = set_cell_size(score.name, name_width).rstrip()
    parts = ["you" * score.mine, "away" * score.away, score.note]
    dropped = {"all": (), "news": ("you", "bot"), "none": parts}[notes]
    note = ", ".join(part for part in parts if part and part not in dropped)
    ink = seat_ink(None if score.away else score.seat)._replace(underline=score.mine)
    return (
        ("▸" if score.waited_for else " ", ACCENT),
        (name, ink),
        (f" {score.points}", STRONG),
        (f" ({note})" if note else "?" * score.away, WARNING if score.away else MUTED),
    )
