"""Bee Hive's board: every hive side by side, or where they do not fit, one beside a list of all."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from rich.cells import cell_len

from wordparty.core.fourwords.placing.board import CENTRE, Cell, around, by_cell, free_sides
from wordparty.core.fourwords.placing.table import FATAL_SIDES, Hive, Table
from wordparty.tui.look import ACCENT, BAD, GOOD, MUTED, WARNING, Look, seat_ink
from wordparty.tui.widgets.canvas import Canvas, Span, shorten
from wordparty.tui.widgets.hex_board import Piece, box_of, draw_board, frame, largest_zoom
from wordparty.tui.widgets.hex_tile import SIZES, TileSize, edge_ink, edge_text

_LIST_WIDTH = 20
_TALL = 25
_FLOWER = (CENTRE, *around(CENTRE))


def draw_hives(
    canvas: Canvas,
    table: Table,
    names: Sequence[str],
    pieces: Mapping[Cell, Piece],
    focus: int,
    look_at: Callable[[int], None],
    look: Look,
) -> None:
    """`focus` is the seat whose hive is shown if only one fits."""
    live = [seat for seat, hive in enumerate(table.hives) if not hive.out or seat == focus]
    if grid := _grid(len(live), canvas.width, canvas.height):
        size, columns = grid
        flower, rows = box_of(_FLOWER, size), -(-len(live) // columns)
        width, height = canvas.width // columns, canvas.height // rows
        needed = min(height, flower.bottom - flower.top + 2)
        for at, seat in enumerate(live):
            row, column = divmod(at, columns)
            spare = columns - len(live[row * columns : (row + 1) * columns])
            x, y = column * width + spare * width // 2, row * height + (height - needed) // 2
            canvas.paste(x, y, _flower(table, names, seat, pieces, size, width, needed, look))
        return
    # The list goes above the hive where there is height to spare, and otherwise beside it.
    columns = max(1, canvas.width // _LIST_WIDTH) if canvas.height >= _TALL else 1
    top = 3 * -(-len(table.hives) // columns) if columns > 1 else 0
    left = 0 if top else _LIST_WIDTH
    listing = Canvas(left or canvas.width, top or canvas.height)
    _draw_list(listing, table, names, focus, look_at)
    canvas.paste(0, 0, listing)
    width, room = canvas.width - left, canvas.height - top
    size = largest_zoom(_FLOWER, width, room - 1, SIZES)
    height = min(room, 3 * size.height + 2)
    shown = _flower(table, names, focus, pieces, size, width, height, look)
    canvas.paste(left, top + (room - height) // 2, shown)


def _grid(count: int, width: int, height: int) -> tuple[TileSize, int] | None:
    for size in reversed(SIZES):
        for columns in range(count, 0, -1):
            rows = -(-count // columns)
            if box_of(_FLOWER, size).fits(width // columns - 1, height // rows - 1):
                return size, -(-count // rows)
    return None


def _flower(
    table: Table,
    names: Sequence[str],
    seat: int,
    pieces: Mapping[Cell, Piece],
    size: TileSize,
    width: int,
    height: int,
    look: Look,
) -> Canvas:
    hive, canvas = table.hives[seat], Canvas(width, height)
    cells = [hive.cell, *around(hive.cell)]
    shown = {cell: Piece() for cell in cells if cell not in pieces}
    shown |= {cell: piece for cell, piece in pieces.items() if cell in cells}
    box = box_of(cells, size)
    left, _ = frame(box, box, width, height)
    draw_board(canvas, shown, size, (left, box.bottom - height), look)
    title = [
        (shorten(names[seat], 14) + "'s hive ", seat_ink(seat)),
        *_danger(hive, table.own_hive),
    ]
    canvas.spans((width - sum(cell_len(text) for text, _ in title)) // 2, 0, title)
    return canvas


def _danger(hive: Hive, own_hive: bool) -> list[Span]:
    if hive.out:
        return [("out", BAD)]
    near = GOOD if own_hive else BAD
    ink = near if hive.sides >= FATAL_SIDES - 1 else WARNING
    return [("●" * hive.sides, ink), ("○" * (FATAL_SIDES - hive.sides), MUTED)]


def _draw_list(
    canvas: Canvas, table: Table, names: Sequence[str], focus: int, look_at: Callable[[int], None]
) -> None:
    """Each hive's danger, over the pairs on its free sides."""
    tiles = by_cell(table.board)
    columns = min(len(table.hives), max(1, canvas.width // _LIST_WIDTH))
    rows = -(-len(table.hives) // columns)
    pitch = 3 if 3 * rows - 1 <= canvas.height else 2
    left = (canvas.width - columns * _LIST_WIDTH) // 2
    top = max(0, (canvas.height - pitch * rows + 1) // 2)
    for seat, hive in enumerate(table.hives):
        x, y = left + seat % columns * _LIST_WIDTH, top + seat // columns * pitch
        canvas.write(x, y, "▸" if seat == focus else " ", ACCENT)
        canvas.write(x + 1, y, shorten(names[seat], 11), MUTED if hive.out else seat_ink(seat))
        canvas.spans(x + 13, y, _danger(hive, table.own_hive))
        if not hive.out and hive.cell in tiles:
            edges = (tiles[hive.cell].edge(side) for side in free_sides(tiles, hive.cell))
            pairs = ((f"{edge_text(edge)[:2]} ", edge_ink(edge)) for edge in edges)
            canvas.spans(x + 1, y + 1, pairs)
            canvas.target(x, y, _LIST_WIDTH, 2, partial(look_at, seat))
