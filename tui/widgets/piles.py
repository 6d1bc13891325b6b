"""The words that each player has won, stacked up in front of them."""

from collections.abc import Sequence

from rich.cells import cell_len

from wordparty.core.fourwords.loose.stacks import Won
from wordparty.tui.look import BORDER, MUTED, Ink, seat_ink
from wordparty.tui.widgets.bench import chip
from wordparty.tui.widgets.canvas import Canvas, shorten

_FULL, _NARROW = 9, 5  # The width of a word with its points, and without.


def draw_piles(
    canvas: Canvas,
    names: Sequence[str],
    won: Sequence[Won],
    falling: float,
    player: int | None = None,
) -> None:
    """The newest word drops onto its pile as `falling` goes from 1 to 0."""
    room = min(canvas.width // len(names), 4 * _FULL)
    width = _FULL if room >= _FULL else _NARROW
    rows = floor = canvas.height - 2
    for seat, name in enumerate(names):
        left = (canvas.width - room * len(names)) // 2 + seat * room
        canvas.write(left, floor, "▔" * (room - 1), BORDER)
        label, ink = shorten(name, room - 1), seat_ink(seat)
        if seat == player:
            label, ink = f" {shorten(name, room - 3)} ", Ink("background", ink.colour, bold=True)
        canvas.write(left + (room - 1 - cell_len(label)) // 2, floor + 1, label, ink)
        pile = [entry for entry in won if entry.seat == seat]
        hidden = max(0, len(pile) - rows * max(1, room // width))
        columns = -(-(len(pile) - hidden) // rows)
        left += (room - columns * width) // 2
        for index, entry in enumerate(pile[hidden:]):
            x, y = left + index // rows * width, floor - 1 - index % rows
            if hidden and not index:
                canvas.write(x, y, f"+{hidden + 1}".center(width - 1), MUTED)
                continue
            y -= round(y * falling) if entry is won[-1] else 0
            join = entry.pairing.join
            x = canvas.spans(x, y, chip(join.word, " " * (width == _FULL)))
            if width == _FULL:
                canvas.write(x, y, f"{join.points:>2}", MUTED)
