"""The word being made, on its two tiles with its sum, and such a word written small."""

from wordparty.core.fourwords.tiles.faces import colour_name, tile_of
from wordparty.core.fourwords.tiles.pairing import Pairing
from wordparty.tui.look import GOOD, MUTED, TEXT, Ink
from wordparty.tui.widgets.canvas import Canvas, Span, shorten
from wordparty.tui.widgets.word_tiles import Half, draw_word, halves_of, word_size

ON_WHITE = Ink("white_ink", "tile_white", bold=True)
ON_GRAY = Ink("gray_ink", "tile_gray", bold=True)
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
    """Fills the canvas, from 27 by 7 cells up. A blank's letters are faint."""
    first, second = (
        Half(made.join.word[2 * at : 2 * at + 2], colour_name(tile_of(face)), faint=pair is None)
        for at, (face, (pair, _)) in enumerate(zip(made.faces, made.join.parts, strict=True))
    )
    _draw(canvas, caption, (first, second), (made.join.sum_text(), sum_ink), poor, apart)


def draw_unfinished(canvas: Canvas, letters: str, poor: bool) -> None:
    """The letters typed so far, with an example of a whole word."""
    caption = "A WHITE start and a gray end", TEXT
    example = "A blank ·· is any two letters" if letters else "Such as HI 4 + ll 2 = HILL 6"
    _draw(canvas, caption, halves_of(letters), (example, MUTED), poor)


def draw_unmade(canvas: Canvas, word: str, caption: Span, poor: bool) -> None:
    """A word that took no tiles."""
    _draw(canvas, caption, halves_of(word), ("", MUTED), poor)


def _draw(
    canvas: Canvas,
    above: Span,
    halves: tuple[Half, Half],
    below: Span,
    poor: bool,
    apart: float = 0.0,
) -> None:
    _, height = word_size(canvas.width, canvas.height - _TEXT_ROWS, poor)
    gap = int(canvas.height >= height + 2 * _TEXT_ROWS)
    y = 1 + (canvas.height - height - _TEXT_ROWS + 1) // 2
    draw_word(canvas, y, height, halves, poor, apart)
    for row, (text, ink) in ((y - 1 - gap, above), (y + height + gap * (height > 5), below)):
        canvas.centre(row, shorten(text, canvas.width), ink)
