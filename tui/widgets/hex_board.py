"""Draws a board of touching hexagons, and decides which part of it is in sight."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from wordparty.core.fourwords.placing.board import Cell, beside
from wordparty.core.fourwords.tiles.faces import is_white, tile_of
from wordparty.tui.look import ACCENT, BORDER, MUTED, Ink, Look
from wordparty.tui.widgets.canvas import Canvas, Click
from wordparty.tui.widgets.hex_tile import SIZES, TINY, TileSize, draw_place, draw_tile
from wordparty.tui.widgets.pixels import Pixels, draw_pixels

DOT = TileSize(2, 1)  # A dot for each tile, so that the longest chain can be seen whole.
ZOOMS = (DOT, TINY, *SIZES)


class Piece(NamedTuple):
    """What is drawn on a cell: a tile, an open place (no face), or a count of folded tiles."""

    face: int | None = None
    turn: int = 0
    lit: tuple[int, ...] = ()
    mark: str = ""
    rim: str = ""
    badge: str = ""
    lift: int = 0  # Rows above its place, while it lands.
    faded: bool = False
    click: Click | None = None


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def fits(self, width: int, height: int) -> bool:
        return self.right - self.left <= width and self.bottom - self.top <= height


def corner(cell: Cell, size: TileSize) -> tuple[int, int]:
    """The top left of a cell's tile, from that of the centre's."""
    column, row = cell
    across = size.width if size is DOT else size.step(1)[0]
    return column * across, size.height * (2 * row + column) // 2


def box_of(cells: Iterable[Cell], size: TileSize) -> Box:
    xs, ys = zip(*(corner(cell, size) for cell in cells), strict=True)
    return Box(min(xs), min(ys), max(xs) + size.width, max(ys) + size.height)


def largest_zoom(
    cells: Iterable[Cell], width: int, height: int, zooms: tuple[TileSize, ...]
) -> TileSize:
    cells = list(cells)
    return next((z for z in reversed(zooms) if box_of(cells, z).fits(width, height)), zooms[0])


def frame(whole: Box, focus: Box, width: int, height: int) -> tuple[int, int]:
    """The top left of a window that centres the focus, but wastes no room beyond the board."""

    def along(start: int, end: int, focus_start: int, focus_end: int, room: int) -> int:
        if end - start <= room:
            return (start + end - room + 1) // 2
        return min(max((focus_start + focus_end - room + 1) // 2, start), end - room)

    return (
        along(whole.left, whole.right, focus.left, focus.right, width),
        along(whole.top, whole.bottom, focus.top, focus.bottom, height),
    )


def draw_board(
    canvas: Canvas,
    pieces: Mapping[Cell, Piece],
    size: TileSize,
    window: tuple[int, int],
    look: Look,
) -> None:
    """Later pieces lie on top. `window` is the point of the board at the canvas's top left."""
    poor = look.poor
    filled = look.colours in ("full", "256") and not poor
    dots: Pixels = {}
    for cell, piece in pieces.items():
        x, y = corner(cell, size)
        x, y = x - window[0], y - window[1]
        if not (-size.width < x < canvas.width and -size.height < y <= canvas.height):
            continue
        if size is DOT:
            _draw_dot(canvas, dots, x, y, cell, piece, poor)
        elif piece.face is None:
            ink = Ink(piece.rim, bold=True) if piece.rim else BORDER
            mark = piece.mark if size.lettered else piece.mark.partition(" ")[0]
            draw_place(canvas, x, y, size, ink, mark, filled=filled)
        else:
            below = pieces.get(beside(cell, 3), piece._replace(face=None)).face
            draw_tile(
                canvas,
                x,
                y - piece.lift,
                size,
                piece.face,
                piece.turn,
                lit=piece.lit,
                mark=piece.mark,
                rim=piece.rim,
                badge=piece.badge,
                faded=piece.faded,
                seam=below is not None
                and is_white(tile_of(below)) == is_white(tile_of(piece.face)),
                poor=poor,
            )
        if piece.click:
            inset = size.indent(0) // 2 + size.lettered
            canvas.target(x + inset, y, size.width - 2 * inset, size.height, piece.click)
    draw_pixels(canvas, 0, 0, dots)


def draw_overflow(
    canvas: Canvas, whole: Box, window: tuple[int, int], pan: Mapping[str, Click]
) -> None:
    """An arrow on each side where the board goes on. A click on it pans."""
    left, top = window
    x, y = canvas.width - 3, canvas.height // 2
    arrows = (
        (whole.top < top, x, 0, " ▲ ", "up"),
        (whole.bottom > top + canvas.height, x, canvas.height - 1, " ▼ ", "down"),
        (whole.left < left, 0, y, "◀ ", "left"),
        (whole.right > left + canvas.width, canvas.width - 2, y, " ▶", "right"),
    )
    for hidden, column, row, arrow, way in arrows:
        if hidden:
            canvas.write(column, row, arrow, MUTED._replace(on="background"), pan[way])


def _draw_dot(
    canvas: Canvas, dots: Pixels, x: int, y: int, cell: Cell, piece: Piece, poor: bool
) -> None:
    """Odd columns lie half a row lower, so their tiles are gathered as `dots` to draw at once."""
    if piece.face is None:
        return
    white = is_white(tile_of(piece.face))
    if poor:
        canvas.write(
            x, y, "*" if piece.rim else "O" if white else "o", ACCENT if piece.rim else MUTED
        )
    else:
        colour = piece.rim or ("tile_white" if white else "tile_gray")
        top = 2 * y + cell[0] % 2
        dots.update({(x + across, top + down): colour for across in (0, 1) for down in (0, 1)})
