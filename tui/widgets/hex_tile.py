"""Draws one hexagonal tile on a canvas, in sizes that all fit together edge to edge.

Each cell belongs to one tile alone. The quarter blocks along two touching edges leave a seam of
half a column between them.
"""

from functools import lru_cache
from typing import NamedTuple

from wordparty.core.fourwords.tiles.faces import DIRECTIONS, Edge, edge_towards, is_white, tile_of
from wordparty.tui.look import BORDER, LIT, Ink
from wordparty.tui.widgets.canvas import Canvas
from wordparty.tui.widgets.card_letters import big_letter
from wordparty.tui.widgets.pixels import Pixels, draw_pixels


class TileSize(NamedTuple):
    width: int
    height: int

    def indent(self, row: int) -> int:
        half = self.height // 2
        return half - 1 - row if row < half else row - half

    def step(self, direction: int) -> tuple[int, int]:
        """How far away the tile that touches this side is drawn."""
        across, half = self.width - self.indent(0), self.height // 2
        return across * (0, 1, 1, 0, -1, -1)[direction], half * (-2, -1, 1, 2, 1, -1)[direction]

    @property
    def lettered(self) -> bool:
        return self.height >= 4


TINY = TileSize(5, 2)  # Too small for letters.
SMALL = TileSize(11, 4)
MEDIUM = TileSize(15, 6)
LARGE = TileSize(19, 8)
HUGE = TileSize(23, 10)
SIZES = (SMALL, MEDIUM, LARGE, HUGE)
GIANT = TileSize(37, 18)  # Its pairs are in big letters, which need colour and block characters.

_GIANT_SPOTS = ((13, 1), (21, 5), (21, 9), (13, 13), (5, 9), (5, 5))
_BIG_SIGNS = {"_": [(x, 4) for x in range(5)], "·": [(2, 2)]}

# The upper left, upper right, lower left and lower right ends of a row.
_ENDS = "▟▙▜▛"
_OUTLINE = "/\\\\/"

Sprite = tuple[tuple[int, list[str], list[Ink]], ...]


def largest_size(
    width: int, height: int, across: int = 1, down: float = 1, gap: int = 1
) -> TileSize:
    """The largest size of which so many tiles fit side by side and one above another."""
    fitting = (
        size
        for size in reversed(SIZES)
        if across * (size.width + gap) - gap <= width and down * size.height <= height
    )
    return next(fitting, SMALL)


def edge_text(edge: Edge, roomy: bool = False) -> str:
    return f"{edge.label if edge.pair else '··'}{' ' * roomy}{edge.points}"


def edge_ink(edge: Edge) -> Ink:
    colour = "white" if edge.white else "gray"
    return Ink(f"{colour}_{edge.points}", f"tile_{colour}", bold=edge.pair is not None)


def pair_pixels(pair: str, colour: str, left: int = 0, top: int = 0) -> Pixels:
    """Two big letters, 11 dots by 5."""
    return {
        (left + 6 * at + x, top + y): colour
        for at, letter in enumerate(pair)
        for x, y in _BIG_SIGNS.get(letter) or big_letter(letter, colour)
    }


def draw_tile(
    canvas: Canvas,
    x: int,
    y: int,
    size: TileSize,
    face: int,
    turn: int = 0,
    *,
    lit: tuple[int, ...] = (),
    mark: str = "",
    rim: str = "",
    badge: str = "",
    covered: bool = False,
    faded: bool = False,
    seam: bool = False,
    poor: bool = False,
) -> None:
    """Draw a face with its top left corner at (x, y).

    `lit` holds the directions whose edges glow. `mark` is up to three narrow characters for the
    middle. `rim` is a colour role for the outline, and for the mark unless it has a `badge` role.
    A `covered` tile shows only its colour, and a `faded` one has faint letters. A `seam` parts it
    from a tile of its colour below. Pass `look.poor` as `poor`.
    """
    if -size.width < x < canvas.width and -size.height < y <= canvas.height:
        sprite = _tile(size, face, turn, lit, mark, rim, badge or rim, covered, faded, seam, poor)
        _stamp(canvas, x, y, sprite)
        if poor:
            _draw_lid(canvas, x, y, size, Ink(rim or "text"))


def draw_place(
    canvas: Canvas,
    x: int,
    y: int,
    size: TileSize,
    ink: Ink = BORDER,
    mark: str = "",
    *,
    filled: bool = False,
) -> None:
    """Draw a place where a tile could lie: dotted, or as a shadow, which needs full colour."""
    if -size.width < x < canvas.width and -size.height < y < canvas.height:
        _stamp(canvas, x, y, (_shadow if filled else _place)(size, ink, mark))


def label_spot(size: TileSize, direction: int) -> tuple[int, int, int]:
    """The column, row and width of an edge's text within its tile."""
    width = 4 if size.height >= 8 else 3
    top = 1 if size.height >= 8 else 0
    side = {4: 1, 6: 1, 8: 2, 10: 3}[size.height]
    row = (top, side, -1 - side, -1 - top, -1 - side, side)[direction] % size.height
    left = size.indent(row) + (2 if size.height >= 6 else 1)
    right, middle = size.width - left - width, (size.width - width + 1) // 2
    return (middle, right, right, middle, left, left)[direction], row, width


@lru_cache(1024)
def _tile(
    size: TileSize,
    face: int,
    turn: int,
    lit: tuple[int, ...],
    mark: str,
    rim: str,
    badge: str,
    covered: bool,
    faded: bool,
    seam: bool,
    poor: bool,
) -> Sprite:
    colour = "white" if is_white(tile_of(face)) else "gray"
    surface = f"tile_{colour}"
    sheet = Canvas(size.width, size.height, surface)
    last = size.height - 1
    underlined = poor or seam or bool(rim)
    if underlined or 3 in lit:
        line = f"{colour}_ink" if poor else "highlight" if 3 in lit else rim or "background"
        sheet.write(0, last, ("_" if poor else "▁") * size.width, Ink(line))
    if not poor and size.lettered and (rim or 0 in lit):
        sheet.write(0, 0, "▔" * size.width, Ink("highlight" if 0 in lit else rim))
    for row in range(size.height):
        lower, left = row > last // 2, size.indent(row)
        for end, column in enumerate((left, size.width - 1 - left)):
            glows = ((5, 1), (4, 2))[lower][end] in lit
            if poor:
                ink = LIT if glows else Ink(f"{colour}_ink", surface)
            else:
                ink = Ink("highlight" if glows else rim or surface, "background")
            sheet.write(column, row, (_OUTLINE if poor else _ENDS)[2 * lower + end], ink)
    # Without colour a white tile is in reverse video, and so is whatever glows on it.
    notched = poor and colour == "white"
    if size.lettered and not covered:
        glow = Ink("highlight", "background", bold=True) if notched else LIT
        for direction in DIRECTIONS:
            edge = edge_towards(face, turn, direction)
            other = glow if direction in lit else Ink(f"{colour}_line") if faded else None
            if size == GIANT:
                _write_big_edge(sheet, edge, direction, direction in lit)
            else:
                _write_edge(sheet, size, edge, direction, other, underlined)
    if mark:
        ink = Ink("background", badge, bold=True) if badge else Ink(f"{colour}_1")
        if badge and notched:
            ink = Ink(badge, "background", bold=True)
        if size.height >= 6 and badge:
            mark = f" {mark} "
        sheet.centre(last // 2, mark, ink)
    return _cut_out(sheet, size)


def _write_edge(
    sheet: Canvas, size: TileSize, edge: Edge, direction: int, ink: Ink | None, underlined: bool
) -> None:
    """`ink` takes the place of the edge's own colours."""
    column, row, width = label_spot(size, direction)
    text, points = edge_text(edge, width == 4), edge_ink(edge)
    letters = points._replace(colour="white_ink" if edge.white else "gray_ink")
    if ink:
        letters = points = ink
    elif edge.pair is None:
        letters = points
    # The bottom row has no room for the seam under its letters, so they are underlined.
    seam = underlined and row == size.height - 1
    sheet.write(column, row, text[:2], letters._replace(underline=seam))
    sheet.write(column + 2, row, text[2:], points._replace(bold=False, underline=seam))


def _write_big_edge(sheet: Canvas, edge: Edge, direction: int, lit: bool) -> None:
    x, y = _GIANT_SPOTS[direction]
    points = LIT if lit else edge_ink(edge)
    letters = ("white_ink" if edge.white else "gray_ink") if edge.pair else points.colour
    if lit:
        sheet.fill(x - 1, y, 13, 4, LIT)
    draw_pixels(sheet, x, y, pair_pixels(edge.pair or "··", LIT.colour if lit else letters, top=1))
    worth = f"{edge.label} {edge.points}"
    sheet.write(x + (12 - len(worth)) // 2, y + 3, worth, points)


@lru_cache(128)
def _place(size: TileSize, ink: Ink, mark: str) -> Sprite:
    sheet = Canvas(size.width, size.height)
    for row in range(size.height):
        left = size.indent(row)
        ends = (left + 1, size.width - 2 - left)
        flat = row in (0, size.height - 1)
        for column in range(ends[0], ends[1] + 1, 2) if flat else ends:
            sheet.write(column, row, "·", ink)
    sheet.centre((size.height - 1) // 2, mark, ink)
    return _cut_out(sheet, size)


@lru_cache(128)
def _shadow(size: TileSize, ink: Ink, mark: str) -> Sprite:
    sheet = Canvas(size.width, size.height, "panel")
    sheet.write(0, size.height - 1, "▁" * size.width, Ink("background"))
    for row in range(size.height):
        left, lower = size.indent(row), row >= size.height // 2
        for end, column in enumerate((left, size.width - 1 - left)):
            sheet.write(column, row, _ENDS[2 * lower + end], Ink("panel", "background"))
    sheet.centre((size.height - 1) // 2, mark, ink)
    return _cut_out(sheet, size)


def _cut_out(sheet: Canvas, size: TileSize) -> Sprite:
    indents = (size.indent(row) for row in range(size.height))
    return tuple(
        (left, chars[left : size.width - left], inks[left : size.width - left])
        for left, chars, inks in zip(indents, sheet.chars, sheet.inks, strict=True)
    )


def _stamp(canvas: Canvas, x: int, y: int, sprite: Sprite) -> None:
    for row, (indent, chars, inks) in enumerate(sprite, y):
        start = x + indent
        left, right = max(start, 0), min(start + len(chars), canvas.width)
        if 0 <= row < canvas.height and left < right:
            canvas.chars[row][left:right] = chars[left - start : right - start]
            canvas.inks[row][left:right] = inks[left - start : right - start]


def _draw_lid(canvas: Canvas, x: int, y: int, size: TileSize, ink: Ink) -> None:
    """An outline's top edge lies in the row above, where that is free."""
    left = size.indent(0) + 1
    start, end = max(x + left, 0), max(x + size.width - left, 0)
    if 0 < y <= canvas.height and set(canvas.chars[y - 1][start:end]) <= {" ", "·"}:
        canvas.write(start, y - 1, "_" * (end - start), ink)
