"""Which part of a board is in sight. It follows the play, unless the player has moved it."""

from collections.abc import Sequence

from textual.geometry import Offset, Region, Size, clamp

from wordparty.core.display.pieces import Cell
from wordparty.core.display.zones import Board
from wordparty.tui.art.board import ZOOMS, box_of
from wordparty.tui.art.tile import SIZES, SMALL, TileSize

# How many tiles should be in sight before they grow. Thin lines need more to make sense.
_TILES_ACROSS, _TILES_DOWN, _SPARSE_TILES_DOWN = 4, 5.3, 8


class Camera:
    def __init__(self) -> None:
        self.size = SMALL
        self.shows_all = False
        self._zoom: TileSize | None = None
        self._pan = Offset()

    def follow(self) -> None:
        self._pan = Offset()

    def pan(self, by: Offset) -> None:
        self._pan += by

    def zoom(self, by: int) -> None:
        self.size = self._zoom = ZOOMS[clamp(ZOOMS.index(self.size) + by, 0, len(ZOOMS) - 1)]
        self.shows_all = False
        self.follow()

    def toggle_all(self) -> None:
        self.shows_all, self._zoom = not self.shows_all, None
        self.follow()

    def frame(self, board: Board, room: Size) -> tuple[TileSize, Offset]:
        """The size of the tiles, and the point of the board at the room's top left."""
        cells = [each.cell for each in board.hexes]
        groups = board.focus or (cells,)
        if self.shows_all:
            size = largest_zoom(cells, room, ZOOMS)
        else:
            wanted = groups[-1] if board.sparse else groups[0]
            size = self._zoom or largest_zoom(wanted, room, _sensible(room, board.sparse))
        whole, boxes = box_of(cells, size), [box_of(group, size) for group in groups]
        focus = next((box for box in boxes if _fits(box, room)), boxes[-1])
        bounds = whole
        if board.sparse and not _fits(whole, room):
            # Such a board is mostly empty, so the focus keeps away from the edge.
            bounds = whole.grow((size.height // 2, size.width // 2) * 2)
        x, y = window_on(bounds, focus, room)
        self.size, self._pan = (
            size,
            Offset(
                clamp(self._pan.x, min(0, whole.x - x), max(0, whole.right - room.width - x)),
                clamp(self._pan.y, min(0, whole.y - y), max(0, whole.bottom - room.height - y)),
            ),
        )
        return size, self._pan + Offset(x, y)


def largest_zoom(cells: Sequence[Cell], room: Size, zooms: Sequence[TileSize]) -> TileSize:
    return next((zoom for zoom in reversed(zooms) if _fits(box_of(cells, zoom), room)), zooms[0])


def window_on(whole: Region, focus: Region, room: Size) -> Offset:
    """The top left of a window that centres the focus, but wastes no room beyond the board."""

    def along(start: int, end: int, focus_start: int, focus_end: int, length: int) -> int:
        if end - start <= length:
            return (start + end - length + 1) // 2
        return clamp((focus_start + focus_end - length + 1) // 2, start, end - length)

    return Offset(
        along(*whole.column_span, *focus.column_span, room.width),
        along(*whole.line_span, *focus.line_span, room.height),
    )


def _sensible(room: Size, sparse: bool) -> list[TileSize]:
    down = _SPARSE_TILES_DOWN if sparse else _TILES_DOWN
    return [
        size
        for size in SIZES
        if size == SMALL
        or (_TILES_ACROSS * (size.width - 1) < room.width and down * size.height <= room.height)
    ]


def _fits(box: Region, room: Size) -> bool:
    return box.width <= room.width and box.height <= room.height
