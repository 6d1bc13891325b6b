"""All the tiles that a player was dealt, numbered, for picking a hand."""

from collections.abc import Callable, Sequence
from functools import partial

from wordparty.core.fourwords.tiles.faces import faces_of
from wordparty.tui.look import CHOSEN, MUTED, STRONG
from wordparty.tui.widgets.canvas import Canvas
from wordparty.tui.widgets.flat_tiles import strip
from wordparty.tui.widgets.hex_tile import SIZES, TileSize, draw_tile

_LABEL_WIDTH = 5
_FACE_WIDTH = 16  # Five pairs, without their points.
_STRIP_WIDTH = _LABEL_WIDTH + 2 * _FACE_WIDTH + 1


def draw_picker(
    canvas: Canvas,
    tiles: Sequence[int],
    chosen: Sequence[int],
    hive: int | None,
    toggle: Callable[[int], None],
    poor: bool,
) -> None:
    """Hexagons where they all fit, and one-line strips where not. `hive` is a face."""
    size = next((s for s in reversed(SIZES[:3]) if _room(canvas, s) >= len(tiles)), None)
    width, height = (_pair_width(size), size.height + 1) if size else (_STRIP_WIDTH + 1, 1)
    rows = -(-len(tiles) // max(1, canvas.width // width))
    columns = -(-len(tiles) // rows)
    if not size and 2 * rows <= canvas.height:
        height = 2
    left, top = (canvas.width - columns * width) // 2, (canvas.height - rows * height + 1) // 2
    for column in range(columns if top else 0):
        step = size.width + 1 if size else _FACE_WIDTH + 1
        for side, head in enumerate(("front", "back")):
            x = left + column * width + _LABEL_WIDTH + side * step + (2 if size else 1)
            canvas.write(x, top - 1, head, MUTED)
    for at, tile in enumerate(tiles):
        row, column = divmod(at, columns) if size else divmod(at, rows)[::-1]
        x, y = left + column * width, top + row * height
        label = f"{'★' if hive in faces_of(tile) else '✓' if tile in chosen else ' '}{at + 1:2} "
        canvas.write(
            x,
            y + (size.height // 2 - 1 if size else 0),
            label,
            CHOSEN if tile in chosen else STRONG,
        )
        for side, face in enumerate(faces_of(tile)):
            if size:
                rim, mark = "accent" * (tile in chosen), "★" * (face == hive)
                column = x + _LABEL_WIDTH - 1 + side * (size.width + 1)
                draw_tile(canvas, column, y, size, face, rim=rim, mark=mark, poor=poor)
            else:
                column = x + _LABEL_WIDTH + side * (_FACE_WIDTH + 1)
                canvas.spans(column, y, strip(face, points=False))
                canvas.write(column - 1, y, "▸" * (face == hive), CHOSEN)
        canvas.target(x, y, width - 1, size.height if size else 1, partial(toggle, tile))
    if not tiles:
        canvas.centre(canvas.height // 2, "The players are picking their tiles", MUTED)


def _pair_width(size: TileSize) -> int:
    return _LABEL_WIDTH + 1 + 2 * size.width


def _room(canvas: Canvas, size: TileSize) -> int:
    return (canvas.width // _pair_width(size)) * ((canvas.height + 1) // (size.height + 1))
