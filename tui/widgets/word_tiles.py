"""A four-letter word in big letters, on two tiles that meet in the middle."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from wordparty.core.fourwords.tiles.faces import GRAY_TILES, WHITE_TILES, faces_of
from wordparty.tui.look import Ink
from wordparty.tui.widgets.canvas import Canvas
from wordparty.tui.widgets.hex_tile import SMALL, draw_tile, pair_pixels
from wordparty.tui.widgets.pixels import draw_pixels

_WIDTH, _HEIGHT = 16, 9  # Of one half, in dots.


class Half(NamedTuple):
    letters: str  # Up to two. A missing one shows as a line to write on.
    colour: str
    faint: bool = False


def halves_of(word: str) -> tuple[Half, Half]:
    """For a word, or the start of one, that has no tiles yet."""
    return Half(word[:2], "white"), Half(word[2:4], "gray")


def word_size(width: int, height: int, poor: bool) -> tuple[int, int]:
    """The room that the largest pair of tiles to fit would take."""
    sizes = ((2 * _WIDTH * scale, (_HEIGHT * scale + 1) // 2) for scale in (2, 1))
    fitting = (size for size in sizes if size[0] <= width and size[1] <= height and not poor)
    return next(fitting, (2 * SMALL.width, SMALL.height + poor))


def draw_word(
    canvas: Canvas, y: int, height: int, halves: tuple[Half, Half], poor: bool, apart: float = 0.0
) -> None:
    """Centred. The tiles slide together as `apart` falls to 0."""
    width, _ = word_size(canvas.width, height, poor)
    middle, gap = canvas.width // 2, round(apart * width / 4)
    for side, half in enumerate(halves):
        x = middle + gap if side else middle - width // 2 - gap
        if scale := width // (2 * _WIDTH):
            canvas.paste(x, y, _big_half(half, bool(side), scale))
            continue
        white = half.colour == "white"
        face = faces_of((WHITE_TILES if white else GRAY_TILES)[0])[0]
        draw_tile(canvas, x, y + poor, SMALL, face, covered=True, poor=poor)
        letters = " ".join(half.letters.upper().ljust(2, "_"))
        canvas.write(x + 4, y + poor + 1, letters, Ink(f"{half.colour}_ink", bold=True))


@lru_cache(128)
def _big_half(half: Half, right: bool, scale: int) -> Canvas:
    """Pointed at its outer end. Until it has a letter, it is only a shadow."""
    width, height = _WIDTH * scale, _HEIGHT * scale
    surface = f"tile_{half.colour}" if half.letters else "panel"
    ink = f"{half.colour}_{'line' if half.faint else 'ink'}" if half.letters else "border"
    pixels = {
        (width - 1 - x if right else x, y): surface
        for y in range(height)
        for x in range(abs(2 * y + 1 - height) // 2, width)
    }
    canvas = Canvas(width, (height + 1) // 2)
    letters = pair_pixels(half.letters.ljust(2, "_"), ink, 1 if right else 4, 2)
    for (x, y), role in letters.items():
        pixels |= {
            (x * scale + dx, y * scale + dy): role for dx, dy in product(range(scale), repeat=2)
        }
    draw_pixels(canvas, 0, 0, pixels)
    return canvas
