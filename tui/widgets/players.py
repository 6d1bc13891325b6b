"""The other players across the top of the Bluff Words table, with the cards that they hold."""

from rich.cells import cell_len

from wordparty.core.bluff.view import BluffView
from wordparty.tui.look import MUTED, Ink, seat_ink
from wordparty.tui.widgets.canvas import Canvas, Span, shorten
from wordparty.tui.widgets.card_rows import Point


def draw_players(canvas: Canvas, view: BluffView, height: int, poor: bool) -> dict[int, Point]:
    """Returns where each player's cards are."""
    count = len(view.names)
    first = 0 if view.seat is None else view.seat + 1
    seats = [(first + step) % count for step in range(count - (view.seat is not None))]
    width, places = canvas.width // len(seats), {}
    for column, seat in enumerate(seats):
        hand = _hand(view, seat, poor, spaced=height > 1 and width > 17)
        room = width - 2 - (0 if height > 1 else 1 + sum(len(text) for text, _ in hand))
        name = (shorten(view.names[seat], room), seat_ink(seat))
        pile = (f"{view.pile_sizes[seat]} in the pile", MUTED)
        rows = [[name, (" ", MUTED), *hand]] if height == 1 else [[name], hand, [pile]][:height]
        for y, spans in enumerate(rows):
            length = sum(cell_len(text) for text, _ in spans)
            canvas.spans(column * width + (width - length) // 2, y, spans)
        places[seat] = column * width + width // 2, 0
    return places


def _hand(view: BluffView, seat: int, poor: bool, spaced: bool) -> list[Span]:
    if not view.hand_sizes[seat]:
        return [("no cards", MUTED)]
    if cards := view.hands[seat].upper():
        return [(f" {(' ' * spaced).join(cards)} ", Ink("card_ink", "card_face", bold=True))]
    back = "#" if poor else "█" if spaced else "▊"
    return [((" " * spaced).join(back * view.hand_sizes[seat]), Ink("card_back"))]
