"""Everyone's score, on one row that holds ten players in 80 columns, or as a list."""

from collections.abc import Sequence

from msgspec import Struct
from rich.cells import cell_len, set_cell_size

from wordparty.tui.look import ACCENT, MUTED, STRONG, WARNING, seat_ink
from wordparty.tui.widgets.canvas import Canvas, Span, shorten


class Score(Struct, frozen=True):
    seat: int
    name: str
    points: int
    waited_for: bool = False
    mine: bool = False
    away: bool = False
    note: str = ""  # Such as "bot" or "more time".


def draw_score_row(canvas: Canvas, y: int, scores: Sequence[Score]) -> None:
    """Notes go first when room is short, then the ends of the names."""
    tries = [(40, True, 3), (40, False, 3), *((width, False, 1) for width in range(12, 0, -1))]
    for name_width, notes, gap in tries:
        entries = [_entry(score, name_width, notes) for score in scores]
        width = sum(cell_len(text) for entry in entries for text, _ in entry)
        if width + (gap - 1) * len(entries) <= canvas.width:
            break
    x = 0
    for entry in entries:
        x = canvas.spans(x, y, entry) + gap - 1


def draw_score_list(canvas: Canvas, x: int, y: int, width: int, scores: Sequence[Score]) -> None:
    for row, score in enumerate(scores, y):
        marker, name, _, (note, note_ink) = _entry(score, width - 6, True)
        end = canvas.spans(x, row, (marker, name))
        start = canvas.right(x + width, row, str(score.points), STRONG)
        canvas.write(end, row, shorten(note, start - end - 1), note_ink)


def _entry(score: Score, name_width: int, notes: bool) -> tuple[Span, Span, Span, Span]:
    name = set_cell_size(score.name, name_width).rstrip()
    note = ", ".join(filter(None, ("you" * score.mine, "away" * score.away, score.note)))
    ink = seat_ink(None if score.away else score.seat)._replace(underline=score.mine)
    return (
        ("▸" if score.waited_for else " ", ACCENT),
        (name, ink),
        (f" {score.points}", STRONG),
        (f" ({note})" if notes and note else "?" * score.away, WARNING if score.away else MUTED),
    )
