"""One Bluff Words card, drawn at any of its sizes."""

from functools import lru_cache
from typing import Literal, NamedTuple

from wordparty.core.bluff.deck import points
from wordparty.core.words.spelling import WILD
from wordparty.tui.look import Ink
from wordparty.tui.widgets.canvas import Canvas
from wordparty.tui.widgets.card_letters import big_letter
from wordparty.tui.widgets.pixels import draw_pixels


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
SIZES = (GIANT, HUGE, GRAND, LARGE, MEDIUM, SMALL, CHIP)


class Card(NamedTuple):
    letter: str = ""  # On a back, the private reminder.
    marks: int = 0
    side: Literal["face", "back", "missing"] = "face"
    number: str = ""  # The key that picks a face-down card.
    wild: bool = False
    lit: bool = False
    edge: str = ""  # A colour's role for the rim, such as that of the seat that moved it.


def face(card: str, marks: str, stands_for: str = "") -> Card:
    wild = card == WILD
    return Card(stands_for if wild and stands_for else card, points(card, marks), wild=wild)


@lru_cache(512)
def draw_card(card: Card, size: CardSize, poor: bool) -> Canvas:
    canvas = Canvas(size.width, size.height)
    surface = {"face": "card_face", "back": "card_back", "missing": "bad"}[card.side]
    surface = "highlight" if card.lit and card.side == "face" else surface
    rim = int(size.height >= MEDIUM.height)
    canvas.fill(0, rim, size.width, size.height - 2 * rim, Ink(on=surface))
    inside = Canvas(size.width - 2 * (rim and poor), size.height - 2 * rim, surface)
    if card.side == "back":
        _draw_back(inside, card)
    else:
        _draw_face(inside, card, poor)
    if card.edge and not rim and not card.number:
        # With no room for a rim, the last row takes its colour.
        band = Ink("background", card.edge, bold=True)
        inside.write(0, size.height - 1, "".join(inside.chars[-1]), band)
    if rim and poor:
        _draw_outline(canvas, card)
    elif rim:
        _draw_rim(canvas, surface, card.edge)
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


def _draw_face(canvas: Canvas, card: Card, poor: bool) -> None:
    colour = "background" if card.side == "missing" else "card_wild" if card.wild else "card_ink"
    letter, ink, bottom = card.letter.upper(), Ink(colour, bold=True), canvas.height - 1
    marks = "!" * card.marks if card.marks <= canvas.width else f"!x{card.marks}"
    if card.wild:
        marks = "any" if letter == WILD else WILD
    canvas.centre(bottom, "✗" if card.side == "missing" else marks, _mark_ink(card, ink))
    if canvas.height >= GIANT.height - 2:
        canvas.write(1, 0, letter, ink)
        text, dot = ("██", ink) if poor else ("  ", Ink(on=colour))
        for x, y in big_letter(card.letter, colour):
            canvas.write((canvas.width - 10) // 2 + x * 2, 2 + y, text, dot)
    elif canvas.height >= GRAND.height - 2 and not poor:
        canvas.write(1, 0, letter, ink)
        dots = big_letter(card.letter, colour)
        draw_pixels(canvas, (canvas.width - 5) // 2, bottom // 2 - 1, dots)
    else:
        canvas.centre(bottom // 2, letter, ink)


def _mark_ink(card: Card, letter_ink: Ink) -> Ink:
    return Ink("card_mark", bold=True) if card.marks else letter_ink._replace(bold=False)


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


def _draw_outline(canvas: Canvas, card: Card) -> None:
    canvas.fill(0, 0, canvas.width, canvas.height, Ink(on="background"))
    canvas.box(0, 0, canvas.width, canvas.height, Ink(card.edge or "card_edge"))
    if card.lit or card.edge:
        for y in (0, canvas.height - 1):
            canvas.write(1, y, "#" * (canvas.width - 2), Ink(card.edge or "highlight"))
