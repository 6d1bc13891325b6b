"""Big letters, for the title, a mode's name and the winner."""

from functools import cache

from wordparty.tui.look import LIT, Ink, Look
from wordparty.tui.widgets.canvas import Canvas, shorten
from wordparty.tui.widgets.card_letters import big_letter
from wordparty.tui.widgets.pixels import Pixels, draw_pixels

_SIGNS = {
    "1": ".#. ##. .#. .#. ###",
    "2": "###. ...# .##. #... ####",
    "!": "# # # . #",
    "-": "... ... ### ... ...",
    "&": ".##.. .##.. ##..# #.##. .##.#",
}
_DOUBLE_FROM = 38  # Rows.
_CARD = (7,) * 9  # The width of each row of dots.
_HEXAGON = (5, 7, 7, 9, 9, 9, 7, 7, 5)
_PLAIN_TITLE = (
    ".---. .---. .---. .---.    ___   ___   ___   ___   ___ ",
    "| W | | O | | R | | D |   / P \\ / A \\ / R \\ / T \\ / Y \\",
    "'---' '---' '---' '---'   \\___/ \\___/ \\___/ \\___/ \\___/",
)


def draw_headline(canvas: Canvas, y: int, text: str, look: Look) -> int:
    """Centred, in big letters if the font and the room allow. Returns the row after it."""
    pixels: Pixels = {}
    width, big = 0, True
    for char in text.lower():
        letter = _letter(char, width, 0, "accent")
        big = big and (char == " " or bool(letter))
        pixels |= letter
        width = max((x for x, _ in letter), default=width + 1) + 2
    if not big or look.poor or width > canvas.width:
        canvas.centre(y, f"  {shorten(text, canvas.width - 4)}  ", LIT)
        return y + 1
    scale = 2 if width * 2 <= canvas.width and canvas.height >= _DOUBLE_FROM else 1
    draw_pixels(canvas, (canvas.width - (width - 1) * scale) // 2, y, pixels, scale)
    return y + 3 * scale


def headline_height(canvas: Canvas) -> int:
    """The most rows that a headline takes."""
    return 6 if canvas.height >= _DOUBLE_FROM else 3


def draw_title(canvas: Canvas, y: int, look: Look, scale: int = 1) -> int:
    """WORD on cards and PARTY on tiles. Returns the row after it."""
    if look.poor:
        for row, line in enumerate(_PLAIN_TITLE, y + 2):
            canvas.centre(row, line, Ink("accent", bold=True))
        return y + 7
    title = _title(scale)
    canvas.paste((canvas.width - title.width) // 2, y, title)
    return y + title.height


@cache
def _title(scale: int) -> Canvas:
    pixels: Pixels = {}
    for index, char in enumerate("wordparty"):
        top = 2 + index % 2 * 2
        if index < 4:
            x, shape, face = index * 8, _CARD, "card_face"
            ink = "card_mark" if index % 2 else "card_ink"
        else:
            x, shape, face = 33 + (index - 4) * 9, _HEXAGON, f"seat_{index - 4}"
            ink = "background"
        for row, width in enumerate(shape):
            indent = (max(shape) - width) // 2
            pixels |= {(x + indent + dx, top + row): face for dx in range(width)}
        pixels |= _letter(char, x + (max(shape) - 5) // 2, top + 2, ink)
    canvas = Canvas(78 * scale, 7 * scale)
    draw_pixels(canvas, 0, 0, pixels, scale)
    return canvas


def _letter(char: str, left: int, top: int, role: str) -> Pixels:
    rows = _SIGNS.get(char, "").split()
    dots = [(x, y) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "#"]
    if "a" <= char <= "z":
        dots = list(big_letter(char, role))
    indent = min((x for x, _ in dots), default=0)
    return {(left + x - indent, top + y): role for x, y in dots}
