"""The stage of the placing games: the board, the hand, and a preview of what is typed."""

from functools import partial

from rich.cells import cell_len

from wordparty.core.fourwords.placing.aim import Aim
from wordparty.core.fourwords.placing.board import Cell, around, beside
from wordparty.core.fourwords.placing.table import HAND_SIZE, Pass, Spot, Table
from wordparty.core.fourwords.state import WordView
from wordparty.core.fourwords.tiles.faces import faces_of, tile_of
from wordparty.core.game import AnyGame
from wordparty.tui.look import MUTED
from wordparty.tui.stages.fourwords import FourWordsStage
from wordparty.tui.stages.placing_camera import PANS, Camera
from wordparty.tui.stages.placing_caption import caption
from wordparty.tui.stages.placing_pick import Picking
from wordparty.tui.stages.stage import Controls, Shortcut
from wordparty.tui.widgets.board_pieces import fold_lines, table_pieces
from wordparty.tui.widgets.canvas import Canvas
from wordparty.tui.widgets.hex_tile import largest_size
from wordparty.tui.widgets.hives import draw_hives
from wordparty.tui.widgets.tile_hand import draw_hand, hand_size
from wordparty.tui.widgets.tween import Tween

_LANDING_SECONDS, _LANDING_ROWS = 0.3, 3


class PlacingStage(FourWordsStage[Table]):
    HELP = """\
Type a word, and your tile moves to where that word scores most.
Type two or three, with spaces, to make them all with one tile.
Enter      play it
Tab        another way to place it; with no word, the next open place
1 2 3      choose a tile, or click one of its faces
← → ↑ ↓    turn and flip it; click a place to move it, again to turn it
F2         put a word that the dictionary lacks to the table
F3         see the whole board; - and + zoom; in Bee Hive, the next hive
F4         pass
F5         look around with the arrows
F6         Doubles: pass and swap the tile. The Spread: turn the centre
F7         Doubles and The Spread: pass and offer to end the game"""

    def __init__(self, game: AnyGame, view: WordView[Table], controls: Controls) -> None:
        super().__init__(game, view, controls)
        self.aim: Aim | None = None  # Only on this seat's turn.
        self._picking = Picking(controls, self.send)
        self._camera = Camera(self)
        self._landing = Tween(self)
        self._looking = False  # Whether the arrows move the board rather than the tile.
        self._hive: int | None = None  # The hive that the player has asked to see.
        self._table = view.table
        self._over = False

    def show(self, view: WordView[Table]) -> None:
        super().show(view)
        table, before = view.table, self._table
        if table is None:
            return
        self._table = table
        if before is None or before.number != table.number:
            self._camera.follow()
            self._looking, self._hive = False, None
        over = not view.status.waiting and table.phase != "rest"
        if over != self._over:
            self._over = self._camera.shows_all = over
        if before and table.latest and table.latest != before.latest:
            self._landing.start(_LANDING_SECONDS)
        if "place" not in view.status.open:
            self.aim = None
        elif self.aim is None or self.aim.table != table:
            self.aim = Aim(table, view.spent, self.controls.typed)

    def on_typed(self, text: str) -> None:
        if self.aim:
            before = self.aim.words
            self.aim.type(text)
            if self.aim.words != before or self._looking or self._hive is not None:
                self._look_at_aim()
                self.repaint()

    def shows_last_edit(self) -> bool:
        """Only a whole word moves the tile, and then `on_typed` repaints."""
        return self.aim is None

    def table_placeholder(self, table: Table) -> str:
        if "pick" in self.view.status.open:
            return "tile numbers, or just Enter"
        if not self.aim:
            return ""
        return (
            "two words, with a space between them"
            if table.fewest_words > 1
            else "a four-letter word"
        )

    def paint_table(self, canvas: Canvas, table: Table) -> None:
        if "pick" in self.view.status.open:
            self._picking.paint(canvas, table, self.look.poor)
            return
        board = Canvas(canvas.width - self._paint_hand(canvas, table), canvas.height - 1)
        self._paint_board(board, table)
        canvas.paste(0, 0, board)
        spans = caption(table, self.view.names, self.aim)
        length = sum(cell_len(text) for text, _ in spans)
        canvas.spans(max(1, (board.width - length) // 2), canvas.height - 1, spans)

    def table_shortcuts(self, table: Table) -> list[Shortcut]:
        if "pick" in self.view.status.open:
            return self._picking.shortcuts(table)
        if self._looking or not self.aim:
            return self._camera_keys(table)
        # The footer drops its last keys, and seeing the board matters more than turning by hand.
        see, *others = self._camera_keys(table)
        keys = [*self._move_keys(self.aim, table), see, *self._hand_keys(self.aim, table), *others]
        if table.may_stop:
            stop = partial(self.controls.act, Pass(table.number, stop=True))
            label, place = ("agree to stop", 1) if table.stopping else ("offer to stop", len(keys))
            keys.insert(place, Shortcut("f7", label, stop))
        return keys

    def _paint_hand(self, canvas: Canvas, table: Table) -> int:
        """Returns the width that it takes."""
        seat, names = self.view.seat, self.view.names
        defending = table.phase == "defend" and table.faces
        if (seat is None and table.phase == "pick") or not (table.hand or defending):
            return 0
        owner = table.mover if seat is None else seat
        single = table.hand_size == 1
        rows: list[tuple[int, ...]] = [faces_of(tile) for tile in table.hand]
        title = ("Your tile" if seat is not None else f"{names[owner]}'s tile") + "s" * (not single)
        stack = table.held[owner] - len(table.hand)
        foot = f"{stack} more" if stack else ""
        if defending:
            rows, title, foot = [table.faces], "The hive, flipped", f"beat {table.to_beat}"
        elif single:
            rows = [(face,) for faces in rows for face in faces]
        size, width = hand_size(
            *((1, 2) if single else (2, HAND_SIZE)), canvas.width, canvas.height
        )
        if defending:
            size = largest_size(width - 4, canvas.height // 2)
        panel = Canvas(width, min(canvas.height - 1, len(rows) * (size.height + 1) + 3))
        chosen = self.aim.pose.face if self.aim and self.aim.pose else None
        take = self._take if self.aim else None
        draw_hand(panel, rows, size, (title, foot), chosen, take, self.look.poor)
        canvas.paste(canvas.width - width, (canvas.height - 1 - panel.height) // 2, panel)
        return width + 1

    def _paint_board(self, canvas: Canvas, table: Table) -> None:
        if table.phase == "pick" and (table.hives or not table.board):
            canvas.centre(canvas.height // 2, "The hives are being chosen", MUTED)
            return
        names, lift = self.view.names, self._landing.between(_LANDING_ROWS, 0)
        pieces = table_pieces(table, names, self.aim, self._choose, lift)
        if table.hives:
            focus = self._hive_in_sight(table)
            draw_hives(canvas, table, names, pieces, focus, self._look_at, self.look)
            return
        moved = fold_lines(table, pieces) if table.lines else {}
        foci = [[moved.get(cell, cell) for cell in cells] for cells in self._foci(table)]
        self._camera.paint(canvas, pieces, foci, sparse=table.lines)

    def _foci(self, table: Table) -> list[list[Cell]]:
        latest = [table.latest.cell if table.latest else table.board[0].cell]
        spots = [spot.cell for spot in table.spots]
        spots += [beside(s.cell, s.anchor) for s in table.spots if s.anchor is not None]
        if self.aim and self.aim.pose:
            cell = self.aim.pose.spot.cell
            here = [cell, *(beside(cell, side) for side in self.aim.met)]
            return [spots + latest, spots + here, here]
        own_line = table.lines and self.aim
        return [spots + latest, spots if own_line else latest]

    def _hive_in_sight(self, table: Table) -> int:
        cells = [spot.cell for spot in table.spots[:1]]
        if self.aim and self.aim.pose:
            cells.insert(0, self.aim.pose.spot.cell)
        elif table.latest and not self.aim:
            cells.insert(0, table.latest.cell)
        owners = (
            seat
            for cell in cells
            for seat, hive in enumerate(table.hives)
            if cell in (hive.cell, *around(hive.cell))
        )
        return next(owners, table.mover) if self._hive is None else self._hive

    def _move_keys(self, aim: Aim, table: Table) -> list[Shortcut]:
        key = self._by_hand_key
        keys = [Shortcut("enter", "play", self._play)]
        tab = "other way" if aim.ways else "place"
        keys.append(key("tab", tab * (len(aim.ways or table.spots) > 1), partial(aim.step, 1)))
        keys.append(Shortcut("f4", "pass", partial(self.controls.act, Pass(table.number))))
        if aim.placement:
            keys.append(self.appeal_shortcut(partial(self._play, appeal=True)))
        if table.may_swap:
            keys.append(Shortcut("f6", "swap tile" * (not aim.words), partial(self._swap, aim)))
        if table.spots[0].pivots:
            keys.append(key("f6", "turn centre", partial(aim.turn_anchor)))
        return keys

    def _hand_keys(self, aim: Aim, table: Table) -> list[Shortcut]:
        key, keys = self._by_hand_key, []
        tiles = table.hand if len(table.faces) > 2 else ()
        for at, tile in enumerate(tiles):
            take = partial(aim.take, *faces_of(tile))
            keys.append(key(str(at + 1), "tile" * (at == 0), take, f"1-{len(tiles)}"))
        return [
            *keys,
            key("right", "turn", partial(aim.turn, 1), "←→"),
            key("left", "", partial(aim.turn, -1)),
            key("up", "flip" * (len(table.faces) > 1), partial(aim.flip), "↑↓"),
            key("down", "", partial(aim.flip)),
            key("shift+tab", "", partial(aim.step, -1)),
        ]

    def _by_hand_key(
        self, name: str, label: str, change: partial[None], shown_as: str = ""
    ) -> Shortcut:
        return Shortcut(name, label, partial(self._by_hand, change), shown_as)

    def _camera_keys(self, table: Table) -> list[Shortcut]:
        camera = self._camera
        if table.hives:
            return [Shortcut("f3", "next hive", partial(self._next_hive, table))]
        keys = [Shortcut("f3", "close up" if camera.shows_all else "see all", camera.toggle_all)]
        if self.aim:
            keys.append(
                Shortcut("f5", "back to my tile" if self._looking else "look around", self._look)
            )
        if self._looking or not self.aim:
            for way in PANS:
                label = "look around" * (way == "right")
                keys.append(Shortcut(way, label, partial(camera.pan, way), "←↑↓→"))
        return [
            *keys,
            Shortcut("minus", "zoom", partial(camera.zoom, -1), "-+"),
            Shortcut("plus", "", partial(camera.zoom, 1)),
            Shortcut("equals_sign", "", partial(camera.zoom, 1)),
        ]

    def _play(self, appeal: bool = False) -> None:
        if self.aim:
            self.send(partial(self.aim.move, self.controls.typed, appeal))

    def _swap(self, aim: Aim) -> None:
        if aim.pose:
            self.controls.act(Pass(aim.table.number, tile_of(aim.pose.face)))
        else:
            self.controls.tell("Choose the tile to swap first, with 1, 2 or 3.", problem=True)

    def _by_hand(self, change: partial[None]) -> None:
        change()
        self._follow_aim()

    def _take(self, face: int) -> None:
        if self.aim:
            self._by_hand(partial(self.aim.take, face))

    def _choose(self, spot: Spot) -> None:
        if aim := self.aim:
            again = aim.pose and aim.pose.spot == spot
            self._by_hand(partial(aim.turn, 1) if again else partial(aim.go_to, spot))

    def _follow_aim(self) -> None:
        self._look_at_aim()
        self.controls.refresh_keys()

    def _look_at_aim(self) -> None:
        self._camera.follow()
        self._looking, self._hive = False, None

    def _look(self) -> None:
        self._looking = not self._looking

    def _look_at(self, seat: int) -> None:
        self._hive = seat

    def _next_hive(self, table: Table) -> None:
        live = [seat for seat, hive in enumerate(table.hives) if not hive.out]
        later = (seat for seat in live if seat > self._hive_in_sight(table))
        self._hive = next(later, live[0])


STAGE = PlacingStage
