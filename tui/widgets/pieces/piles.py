"""What lies in front of each player: cards held face down, or the words that they have won."""

from collections.abc import Iterator
from math import ceil

from rich.cells import cell_len
from textual.geometry import Size

from wordparty.core.display.zones import Pile, Piles
from wordparty.tui.art.canvas import Canvas, Span, shorten, spans_of, width_of
from wordparty.tui.look import BORDER, MUTED, Ink, seat_ink
from wordparty.tui.widgets.drawn_zone import DrawnZone
from wordparty.tui.widgets.layout import Shape
from wordparty.tui.widgets.motion import Motion

_WORD = 8  # The width of a word with its points.
_MOST_COLUMNS = 4
_FALL_SECONDS = 0.5


class HeldCards(DrawnZone[Piles, int]):
    """On one row, or on two or three."""

    GROWS = "across"
    SHARES_BAND = HAS_FRAME = False

    def forms(self, room: Size) -> Iterator[tuple[Shape, int]]:
        for rows, worth in ((1, 10), (2, 14), (3, 16)):
            yield Shape(room.width, rows, worth), rows

    def draw(self, canvas: Canvas, form: int) -> None:
        width = canvas.width // max(1, len(self.zone.piles))
        for column, pile in enumerate(self.zone.piles):
            hand = self._hand(pile, spaced=form > 1 and width > 17)
            if form == 1 and width_of(hand) + 5 > width:
                hand = [(str(pile.backs), MUTED)]
            room = width - 1 - (0 if form > 1 else 1 + width_of(hand))
            name = shorten(pile.name, room), seat_ink(pile.seat)
            lines = [[name], hand, [(shorten(pile.note, width - 1), MUTED)]][:form]
            for y, spans in enumerate(lines if form > 1 else [[name, (" ", MUTED), *hand]]):
                canvas.spans(column * width + (width - width_of(spans)) // 2, y, spans)
            middle = column * width + width // 2, 0
            self.surroundings.last_seen[pile.seat] = self.content_region.offset + middle

    def _hand(self, pile: Pile, spaced: bool) -> list[Span]:
        gap = " " if spaced else ""
        if pile.letters:
            return [(f" {gap.join(pile.letters)} ", Ink("card_ink", "card_face", bold=True))]
        back = "#" if self.look.poor else "█" if spaced else "▊"
        return [(gap.join(back * pile.backs), Ink("card_back")) if pile.backs else ("none", MUTED)]


class WordPiles(DrawnZone[Piles, int]):
    """On one shelf or two. The newest word drops onto its pile."""

    GROWS = "across"
    HAS_FRAME = False

    def __init__(self) -> None:
        super().__init__()
        self._fall = Motion(self)
        self._growing: set[int] = set()

    def changed(self, before: Piles) -> None:
        had = {pile.seat: len(pile.words) for pile in before.piles}
        if seats := {p.seat for p in self.zone.piles if len(p.words) > had.get(p.seat, 0)}:
            self._growing = seats
            self._fall.start(_FALL_SECONDS)

    def forms(self, room: Size) -> Iterator[tuple[Shape, int]]:
        for shelves in (1, 2):
            across = ceil(len(self.zone.piles) / shelves)
            for rows, worth in ((2, 0), (3, 6), (5, 11), (7, 14), (10, 18)):
                if rows <= max(5, room.height // 4):
                    yield Shape(across * _WORD, shelves * rows, worth - shelves), shelves

    def draw(self, canvas: Canvas, form: int) -> None:
        piles = self.zone.piles
        across, height = max(1, ceil(len(piles) / form)), canvas.height // form
        width = min(canvas.width // across, _MOST_COLUMNS * _WORD)
        for at, pile in enumerate(piles):
            shelf, column = divmod(at, across)
            left = (canvas.width - width * min(across, len(piles) - shelf * across)) // 2
            self._draw_pile(place := Canvas(width, height), pile)
            canvas.paste(left + column * width, shelf * height, place)

    def _draw_pile(self, canvas: Canvas, pile: Pile) -> None:
        """The oldest words of a pile that is too tall become a count."""
        name, ink, floor = (
            shorten(pile.name, canvas.width - 1),
            seat_ink(pile.seat),
            canvas.height - 1,
        )
        if pile.moving:
            name = name.center(min(len(name) + 2, canvas.width - 1))
            ink = Ink("background", ink.colour, bold=True)
        canvas.write((canvas.width - 1 - cell_len(name)) // 2, floor, name, ink)
        if canvas.height > 3 or not pile.words:
            floor -= 1
            canvas.write(0, floor, "▔" * (canvas.width - 1), BORDER)
        rows = max(1, floor)
        shown = pile.words[-rows * max(1, canvas.width // _WORD) :]
        hidden = len(pile.words) - len(shown)
        left = (canvas.width - ceil(len(shown) / rows) * _WORD + 1) // 2
        for at, word in enumerate(shown):
            x, y = left + at // rows * _WORD, floor - 1 - at % rows
            if at == len(shown) - 1:
                y = self._fall.between(0, y) if pile.seat in self._growing else y
            elif hidden and not at:
                canvas.write(x, y, f"{hidden + 1} more", MUTED)
                continue
            canvas.spans(x, y, spans_of(word))
