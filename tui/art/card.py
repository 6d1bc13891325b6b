"""One card, drawn at any of its sizes."""

from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from wordparty.core.display.pieces import Card
from wordparty.core.words.spelling import fold
from wordparty.tui.art.canvas import Canvas
from wordparty.tui.art.font import big_letter
from wordparty.tui.art.pixels import draw_pixels
from wordparty.tui.look import Ink, seat_ink


class CardSize(NamedTuple):
    width: int
    height: int
    row_gap: int = 0  # The larger cards have half a row of air above and below.

    @property
    def across(self) -> int:
        return self.width + 1

    @property
    def down(self) -> int:
        return self.height + self.row_gap


GIANT, HUGE, GRAND = CardSize(17, 12), CardSize(11, 9), CardSize(9, 7)
LARGE, MEDIUM = CardSize(7, 6), CardSize(5, 4)
SMALL, CHIP = CardSize(3, 2, 1), CardSize(3, 1)

# The big letters have no accents, so one is written above. The corner shows any other.
_ACCENTS = {"\u0300": "`", "\u0301": "´", "\u0302": "^", "\u0303": "~~~", "\u0308": "o o"}


@lru_cache(512)
def draw_card(card: Card, size: CardSize, poor: bool) -> Canvas:
    canvas, edge = Canvas(size.width, size.height), _edge(card)
    surface = {"face": "card_face", "back": "card_back", "missing": "bad"}[card.side]
    surface = "highlight" if card.lit and card.side == "face" else surface
    rim = int(size.height >= MEDIUM.height)
    canvas.fill(0, rim, size.width, size.height - 2 * rim, Ink(on=surface))
    inside = Canvas(size.width - 2 * (rim and poor), size.height - 2 * rim, surface)
    if card.side == "back":
        _draw_back(inside, card)
    else:
        _draw_face(inside, card, poor)
    if edge and not rim and not card.number:
        # With no room for a rim, the last row takes its colour.
        band = Ink("background", edge, bold=True)
        inside.write(0, size.height - 1, "".join(inside.chars[-1]), band)
    if rim and poor:
        _draw_outline(canvas, edge, card.lit)
    elif rim:
        _draw_rim(canvas, surface, edge)
    elif poor and card.lit and card.side == "face":
        inside.write(0, 0, "▸", Ink("card_ink"))
    canvas.paste((size.width - inside.width) // 2, rim, inside)
    if card.side == "face" and card.number:
        tag = card.number.center(size.width) if rim else card.number
        canvas.write(0, 0, tag, Ink("card_pattern", "card_back", bold=True))
    return canvas


def turning(front: Canvas, behind: Canvas, progress: float) -> Canvas:
    """A card part of the way through turning over: it narrows to an edge and widens again."""
    side = front if progress < 0.5 else behind
    width = 1 + 2 * round(abs(1 - 2 * progress) * (side.width // 2))
    narrow, canvas = Canvas(width, side.height), Canvas(side.width, side.height)
    narrow.paste((width - side.width) // 2, 0, side)
    canvas.paste((side.width - width) // 2, 0, narrow)
    return canvas


def _edge(card: Card) -> str:
    """The role of its rim's colour, if it has one."""
    if card.side == "face" and card.number:
        return "card_back"
    return "good" if card.good else "" if card.whose is None else seat_ink(card.whose).colour


def _draw_face(canvas: Canvas, card: Card, poor: bool) -> None:
    colour = "background" if card.side == "missing" else "card_wild" if card.wild else "card_ink"
    letter, ink, bottom = card.letter.upper(), Ink(colour, bold=True), canvas.height - 1
    plain, accent = fold(letter), _ACCENTS.get(normalize("NFD", letter)[1:], "")
    points = card.points or 0
    marks = "!" * points if points <= canvas.width else f"!x{points}"
    if card.wild:
        marks = "any" if letter == "?" else "?"
    if bottom:
        canvas.centre(bottom, "✗" if card.side == "missing" else marks, _mark_ink(card, ink))
    if canvas.height >= GIANT.height - 2:
        canvas.write(1, 0, letter, ink)
        canvas.centre(1, accent, ink)
        text, dot = ("██", ink) if poor else ("  ", Ink(on=colour))
        for x, y in big_letter(plain, colour):
            canvas.write((canvas.width - 10) // 2 + x * 2, 2 + y, text, dot)
    elif canvas.height >= GRAND.height - 2 and not poor:
        canvas.write(1, 0, letter, ink)
        dots = big_letter(plain, colour)
        draw_pixels(canvas, (canvas.width - 5) // 2, bottom // 2 - 1, dots)
        canvas.centre(bottom // 2 - 2, accent, ink)
    else:
        canvas.centre(bottom // 2, letter, ink)


def _mark_ink(card: Card, letter_ink: Ink) -> Ink:
    return Ink("card_mark", bold=True) if card.points else letter_ink._replace(bold=False)


def _draw_back(canvas: Canvas, card: Card) -> None:
    pattern, ink, bottom = Ink("card_pattern"), Ink("card_pattern", bold=True), canvas.height - 1
    for y in range(canvas.height):
        canvas.centre(y, (" ·" * canvas.width)[y % 2 :][: canvas.width], pattern)
    label = f"▸{card.number}◂" if card.lit else f" {card.number} " if card.number else ""
    canvas.centre(bottom // 2, label, ink)
    if card.letter and bottom:
        canvas.centre(bottom, f"({card.letter.upper()})".center(canvas.width), ink)
    elif card.letter:
        canvas.centre(0, f"{card.number}:{card.letter.upper()}", ink)


def _draw_rim(canvas: Canvas, surface: str, edge: str) -> None:
    bottom = canvas.height - 1
    canvas.write(0, 0, "▄" * canvas.width, Ink(edge or surface))
    canvas.write(0, bottom, "▀" * canvas.width, Ink(edge or surface))


def _draw_outline(canvas: Canvas, edge: str, lit: bool) -> None:
    canvas.fill(0, 0, canvas.width, canvas.height, Ink(on="background"))
    canvas.box(0, 0, canvas.width, canvas.height, Ink(edge or "card_edge"))
    if lit or edge:
        for y in (0, canvas.height - 1):
            canvas.write(1, y, ("#" if lit else "=") * (canvas.width - 2), Ink(edge or "highlight"))
