"""Many tiles laid flat, the white ones on the left and the gray on the right.

In a small window each is a numbered strip, and in the smallest the two colours take turns.
"""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import ClassVar, NamedTuple

from textual.geometry import Size
from textual.reactive import var

from wordparty.core.display.pieces import Tile
from wordparty.core.display.zones import Spread
from wordparty.tui.art.canvas import Canvas
from wordparty.tui.art.strip import DEAR, strip, strip_width
from wordparty.tui.art.tile import MEDIUM, TileSize, draw_place, draw_tile
from wordparty.tui.look import BORDER, CHOSEN, MUTED
from wordparty.tui.widgets.drawn_zone import CONTROL, DrawnZone, draw_control
from wordparty.tui.widgets.layout import Shape

_HEADS = {True: "WHITE starts a word", False: "gray ends it"}


class _Grid(NamedTuple):
    columns: int  # For one colour.
    cell: Size
    size: TileSize | None = None  # Else strips.
    points: bool = False
    paged: bool = False


class TileSpread(DrawnZone[Spread, _Grid]):
    KEYS: ClassVar = dict.fromkeys(("pageup", "pagedown", "shift+left", "shift+right"), "flip")
    GROWS = "both"

    white = var(True, init=False)  # The colour in sight, where only one fits.

    def changed(self, before: Spread) -> None:
        """A word needs one of each colour, so a first pick brings up the other."""
        was, now = ([tile for tile in zone.tiles if tile.chosen] for zone in (before, self.zone))
        if len(now) == 1 and not was:
            self.white = not now[0].white

    def watch_white(self) -> None:
        self.repaint()

    def action_flip(self) -> None:
        self.white = not self.white

    def action_show_colour(self, white: bool) -> None:
        self.white = white

    def forms(self, room: Size) -> Iterator[tuple[Shape, _Grid]]:
        most = max(len(self._tiles(white)) for white in _HEADS)
        for columns in range(1, 7):
            rows = ceil(most / columns)
            cell = Size(MEDIUM.width, MEDIUM.height + 1)
            shape = Shape(2 * columns * cell.width + 2, rows * cell.height + MEDIUM.height // 2, 56)
            yield shape, _Grid(columns, cell, MEDIUM)
            for points in (False, True):
                cell = Size(strip_width(points) + 4, 1)
                grid, worth = _Grid(columns, cell, points=points), 25 + 12 * points
                yield Shape(2 * columns * cell.width - 1, rows + 1, worth), grid
                yield (
                    Shape(columns * cell.width - 1, rows + 1, worth - 40),
                    grid._replace(paged=True),
                )

    def draw(self, canvas: Canvas, form: _Grid) -> None:
        colours = [self.white] if form.paged else list(_HEADS)
        rows = ceil(max(len(self._tiles(white)) for white in _HEADS) / form.columns)
        stagger, half = form.cell.height // 2, form.columns * form.cell.width + bool(form.size)
        # Near the top, so that the tiles stay under the mouse as the zones beneath them change.
        top = int(canvas.height > 1 + rows * form.cell.height + stagger)
        left = max(0, (canvas.width - len(colours) * half + 1) // 2)
        for side, white in enumerate(colours):
            x = left + side * (half + bool(form.size))
            canvas.write(x + 1, top, "" if form.paged else _HEADS[white], MUTED)
            for at, tile in enumerate(self._tiles(white)):
                column, row = divmod(at, rows)
                y = top + 1 + row * form.cell.height + column % 2 * stagger
                self._draw_tile(canvas, x + column * form.cell.width, y, tile, form)
        if form.paged:
            x = left
            for white, head in _HEADS.items():
                ink = CHOSEN if white == self.white else CONTROL
                x = draw_control(canvas, x, top, head, f"show_colour({white})", ink) + 1
            canvas.write(x, top, "PgDn shows the other", MUTED)
        elif not form.size and half >= 36:
            canvas.right(left + 2 * half - 2, top, "Each has a blank too", MUTED)
        if not (form.size or form.points) and len(self._tiles(True)) % rows:
            x = left + (form.columns - 1) * form.cell.width + 1
            x = canvas.write(x, top + rows, "underlined", MUTED._replace(underline=True))
            canvas.write(x, top + rows, f": {DEAR}+ pts", MUTED)

    def _draw_tile(self, canvas: Canvas, x: int, y: int, tile: Tile, form: _Grid) -> None:
        if tile.faded and form.size:
            draw_place(canvas, x, y, form.size)
        elif tile.faded:
            canvas.write(x, y, f"{tile.mark:>3} taken", BORDER)
        elif form.size:
            draw_tile(canvas, x, y, form.size, tile, self.look.poor)
        else:
            label = f"{'▸' if tile.chosen else ' '}{tile.mark:>2}"
            canvas.spans(x, y, strip(tile, form.points, label))
        if tile.tap:
            width, height = form.size or (form.cell.width - 1, 1)
            canvas.target(x, y, width, height, tile.id)

    def _tiles(self, white: bool) -> Sequence[Tile]:
        return [tile for tile in self.zone.tiles if tile.white == white]
