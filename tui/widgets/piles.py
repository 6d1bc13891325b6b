"""The words that each player has won, stacked up in front of them."""

from collections.abc import Sequence
from math import ceil

from rich.cells import cell_len

from wordparty.core.fourwords.tiles.stacks import Won
from wordparty.tui.look import BORDER, MUTED, Ink, seat_ink
from wordparty.tui.widgets.bench import chip
from wordparty.tui.widgets.canvas import Canvas, shorten

_WORD, _TIGHT_WORD = 9, 7  # The width of a word with its points, with margins and without.
_MOST_COLUMNS = 4


def draw_piles(
    canvas: Canvas,
    names: Sequence[str],
    won: Sequence[Won],
    falling: float,
    player: int | None = None,
) -> None:
    """The newest word drops onto its pile as `falling` goes from 1 to 0."""
    shelves = 1 if len(names) * _TIGHT_WORD <= canvas.width else 2
    across, height = ceil(len(names) / shelves), canvas.height // shelves
    room = min(canvas.width // across, _MOST_COLUMNS * _WORD)
    for seat, name in enumerate(names):
        shelf, column = divmod(seat, across)
        place, ink = Canvas(room, height), seat_ink(seat)
        label = shorten(name, room - 1)
        if seat == player:
            label, ink = label.center(min(len(label) + 2, room - 1)), _filled(ink)
        place.write((room - 1 - cell_len(label)) // 2, height - 1, label, ink)
        pile = [entry for entry in won if entry.seat == seat]
        floor = height - 1
        if shelves == 1 or not pile:
            floor -= 1
            place.write(0, floor, ("▔" if shelves == 1 else "▁") * (room - 1), BORDER)
        _draw_pile(place, floor, pile, falling if pile and pile[-1] is won[-1] else 0)
        left = (canvas.width - room * min(across, len(names) - shelf * across)) // 2
        canvas.paste(left + column * room, shelf * height, place)


def _filled(ink: Ink) -> Ink:
    return Ink("background", ink.colour, bold=True)


def _draw_pile(canvas: Canvas, floor: int, pile: Sequence[Won], falling: float) -> None:
    """The oldest words of a pile that is too tall become a count."""
    rows, (width, pad) = max(1, floor), (_WORD, " ") if canvas.width >= _WORD else (_TIGHT_WORD, "")
    hidden = max(0, len(pile) - rows * max(1, canvas.width // width))
    left = (canvas.width - ceil((len(pile) - hidden) / rows) * width) // 2
    for index, entry in enumerate(pile[hidden:]):
        x, y = left + index // rows * width, floor - 1 - index % rows
        if hidden and not index:
            canvas.write(x, y, f"{hidden + 1} more", MUTED)
            continue
        y -= round(y * falling) if entry is pile[-1] else 0
        join = entry.pairing.join
        canvas.spans(x, y, (*chip(join.word, pad), (f"{join.points:>2}", MUTED)))
