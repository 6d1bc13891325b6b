"""A player's tiles beside the board, each with both of its faces."""

from collections.abc import Callable, Sequence
from functools import partial

from wordparty.tui.look import ACCENT, BORDER, CHOSEN, MUTED
from wordparty.tui.widgets.canvas import Canvas
from wordparty.tui.widgets.hex_tile import TileSize, draw_tile, largest_size

Rows = Sequence[Sequence[int]]  # Faces, as they stand in the panel.
_MARGIN = 2


def hand_size(across: int, down: int, width: int, height: int) -> tuple[TileSize, int]:
    """The size of the tiles and the width of their panel, on a stage of this size."""
    share = width // 5 if across == 1 else width // 4
    size = largest_size(share, height - 1 - down, across, down)
    return size, across * (size.width + 1) - 1 + 2 * _MARGIN


def draw_hand(
    canvas: Canvas,
    rows: Rows,
    size: TileSize,
    titles: tuple[str, str],
    chosen: int | None,
    take: Callable[[int], None] | None,
    poor: bool,
) -> None:
    """`titles` go on the panel's top and bottom. `take` is given while a face can be chosen."""
    canvas.box(0, 0, canvas.width, canvas.height, ACCENT if take else BORDER, titles[0])
    if titles[1]:
        canvas.right(canvas.width - 2, canvas.height - 1, f" {titles[1]} ", MUTED)
    pitch = size.height + 1
    y = max(1, (canvas.height - pitch * len(rows) + 1) // 2)
    for number, faces in enumerate(rows, 1):
        left = (canvas.width - len(faces) * (size.width + 1) + 1) // 2
        for at, face in enumerate(faces):
            x = left + at * (size.width + 1)
            draw_tile(canvas, x, y, size, face, rim="accent" * (face == chosen), poor=poor)
            if face == chosen:
                canvas.write(x + size.width // 2, y + size.height // 2 - 1, "•", CHOSEN)
            if take:
                canvas.target(x, y, size.width, size.height, partial(take, face))
        if len(faces) > 1:
            canvas.write(canvas.width // 2, y, str(number), ACCENT if take else MUTED)
        elif number < len(rows):
            canvas.centre(y + size.height, "or, flipped", MUTED)
        y += pitch
