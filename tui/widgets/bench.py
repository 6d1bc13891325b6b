"""Two tiles turned so that they meet in a word, and such a word written small."""

from wordparty.core.fourwords.joins import Join
from wordparty.core.fourwords.loose.pairing import Pairing
from wordparty.tui.look import GOOD, LIT, MUTED, TEXT, Ink
from wordparty.tui.widgets.canvas import Canvas, Span, shorten
from wordparty.tui.widgets.hex_tile import SIZES, SMALL, TileSize, draw_tile, label_spot

ON_WHITE = Ink("white_ink", "tile_white", bold=True)
ON_GRAY = Ink("gray_ink", "tile_gray", bold=True)
_LOWER_RIGHT, _UPPER_LEFT = 2, 5
_TEXT_ROWS = 2


def chip(word: str, pad: str = " ") -> list[Span]:
    return [(pad + word[:2].upper(), ON_WHITE), (word[2:] + pad, ON_GRAY)]


def draw_bench(
    canvas: Canvas,
    made: Pairing,
    caption: Span,
    *,
    poor: bool,
    apart: float = 0.0,
    sum_ink: Ink = GOOD,
) -> None:
    """Fills the canvas, from 21 by 8 cells up. The tiles slide together as `apart` falls to 0."""
    size = next((size for size in reversed(SIZES) if _fits(size, canvas)), SMALL)
    across, down = size.step(_LOWER_RIGHT)
    x = (canvas.width - size.width - across) // 2
    y = 1 + (canvas.height - size.height - down - _TEXT_ROWS) // 2
    canvas.centre(y - 1, shorten(caption[0], canvas.width), caption[1])
    gap = round(apart * size.width / 2)
    places = ((x - gap, y, _LOWER_RIGHT), (x + across + gap, y + down, _UPPER_LEFT))
    halves = (made.join.word[:2].upper(), made.join.word[2:])
    for index, (left, top, side) in enumerate(places):
        # Only the word shows, so that nobody takes these tiles for ones in play.
        draw_tile(canvas, left, top, size, made.faces[index], lit=(side,), covered=True, poor=poor)
        column, row, width = label_spot(size, side)
        label = f"{halves[index]}{made.join.parts[index][1]:>{width - 2}}"
        canvas.write(left + column, top + row, label, LIT)
    canvas.centre(y + size.height + down, sum_line(made.join, canvas.width), sum_ink)


def draw_how_to_join(canvas: Canvas) -> None:
    """What the bench shows until there is a word."""
    x, y = (canvas.width - 24) // 2, (canvas.height - 5) // 2
    canvas.write(x, y, "START + end, such as", MUTED)
    canvas.spans(x, y + 2, ((" HI 4 ", ON_WHITE), (" ll 2 ", ON_GRAY), (" = HILL 6", TEXT)))
    canvas.spans(x, y + 4, ((" ·· ", ON_WHITE), (" is any two letters", MUTED)))


def sum_line(join: Join, width: int) -> str:
    text = join.sum_text()
    return text if len(text) <= width else text.replace("blank", "··")


def _fits(size: TileSize, canvas: Canvas) -> bool:
    across, down = size.step(_LOWER_RIGHT)
    return size.width + across <= canvas.width and size.height + down + _TEXT_ROWS <= canvas.height
