"""Which part of the board is in sight. It follows the play unless the player has moved it."""

from collections.abc import Mapping, Sequence
from functools import partial

from wordparty.core.fourwords.placing.board import Cell
from wordparty.tui.widgets.canvas import Canvas
from wordparty.tui.widgets.hex_board import (
    ZOOMS,
    Box,
    Piece,
    box_of,
    draw_board,
    draw_overflow,
    frame,
    largest_zoom,
)
from wordparty.tui.widgets.hex_tile import SIZES, SMALL, TileSize, largest_size
from wordparty.tui.widgets.painted import Painted
from wordparty.tui.widgets.tween import Tween

PANS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_GLIDE_SECONDS = 0.25
# How many tiles should be in sight before they grow. Thin lines need more to make sense.
_TILES_ACROSS, _TILES_DOWN, _SPARSE_TILES_DOWN = 4, 5.3, 8


class Camera:
    def __init__(self, stage: Painted) -> None:
        self.shows_all = False
        self._stage = stage
        self._zoom: TileSize | None = None
        self._pan = (0, 0)
        self._size = SMALL
        self._glide = Tween(stage)
        self._room = (0, 0)
        self._from = self._to = (0, 0)

    def follow(self) -> None:
        self._pan = (0, 0)

    def pan(self, way: str) -> None:
        across, down = PANS[way]
        self._pan = (
            self._pan[0] + across * self._size.width,
            self._pan[1] + down * max(2, self._size.height),
        )

    def zoom(self, by: int) -> None:
        self._zoom = ZOOMS[min(max(ZOOMS.index(self._size) + by, 0), len(ZOOMS) - 1)]
        self.shows_all = False
        self.follow()

    def toggle_all(self) -> None:
        self.shows_all, self._zoom = not self.shows_all, None
        self.follow()

    def paint(
        self,
        canvas: Canvas,
        pieces: Mapping[Cell, Piece],
        foci: Sequence[Sequence[Cell]],
        sparse: bool,
    ) -> None:
        """`foci` are the groups of cells worth seeing, the most wanted first."""
        width, height = canvas.width, canvas.height
        wanted, down = (foci[-1], _SPARSE_TILES_DOWN) if sparse else (foci[0], _TILES_DOWN)
        most = largest_size(width, height, _TILES_ACROSS, down, gap=-1)
        if self.shows_all:
            size = largest_zoom(pieces, width, height, ZOOMS)
        else:
            size = self._zoom or largest_zoom(wanted, width, height, SIZES[: SIZES.index(most) + 1])
        boxes = [box_of(cells, size) for cells in foci]
        whole = box_of(pieces, size)
        focus = next((box for box in boxes if box.fits(width, height)), boxes[-1])
        # A board of thin lines is mostly empty, so there the focus keeps away from the edge.
        room = whole if whole.fits(width, height) or not sparse else _padded(whole, size)
        left, top = frame(room, focus, width, height)
        self._pan = (
            _within(self._pan[0], whole.left - left, whole.right - width - left),
            _within(self._pan[1], whole.top - top, whole.bottom - height - top),
        )
        window = self._glide_to((left + self._pan[0], top + self._pan[1]), size, (width, height))
        draw_board(canvas, pieces, size, window, self._stage.look)
        draw_overflow(canvas, whole, self._to, {way: partial(self.pan, way) for way in PANS})

    def _glide_to(
        self, window: tuple[int, int], size: TileSize, room: tuple[int, int]
    ) -> tuple[int, int]:
        if (size, room) != (self._size, self._room):
            self._size, self._room, self._from, self._to = size, room, window, window
        elif window != self._to:
            self._from, self._to = self._gliding(), window
            self._glide.start(_GLIDE_SECONDS)
        return self._gliding()

    def _gliding(self) -> tuple[int, int]:
        (x, y), (to_x, to_y) = self._from, self._to
        return self._glide.between(x, to_x), self._glide.between(y, to_y)


def _padded(box: Box, size: TileSize) -> Box:
    across, down = size.width // 2, size.height // 2
    return Box(box.left - across, box.top - down, box.right + across, box.bottom + down)


def _within(pan: int, least: int, most: int) -> int:
    return min(max(pan, min(least, 0)), max(most, 0))
