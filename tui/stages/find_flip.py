"""Find & Flip's stage: four stacks, the word being made, and each player's pile."""

from functools import partial

from wordparty.core.fourwords.calls import Pass
from wordparty.core.fourwords.modes.find_flip.game import FindFlipTable, Flip, Take
from wordparty.core.fourwords.state import WordView
from wordparty.core.fourwords.tiles.faces import flipped
from wordparty.core.fourwords.tiles.pairing import Pairing
from wordparty.core.fourwords.tiles.stacks import ANY_TWO, STACKS
from wordparty.core.game import AnyGame
from wordparty.tui.look import ACCENT, CHOSEN, seat_ink
from wordparty.tui.stages.few_tiles import FewTilesStage
from wordparty.tui.stages.stage import Controls, Shortcut
from wordparty.tui.widgets.canvas import Canvas, Span
from wordparty.tui.widgets.piles import draw_piles
from wordparty.tui.widgets.tile_row import Place, draw_row, lit_edges, stack_label


class FindFlipStage(FewTilesStage[FindFlipTable]):
    HELP = (
        "Type a word. Its pairs light up, and you see its score before Enter.\n"
        "The number beside a pair is its points. A blank, ··, is any two letters.\n"
        "If other stacks make the word for the same score, Tab takes those.\n"
        "To flip, press two stacks' numbers or click them."
    )

    def __init__(self, game: AnyGame, view: WordView[FindFlipTable], controls: Controls) -> None:
        super().__init__(game, view, controls)
        self._shown: FindFlipTable | None = None
        self._were: tuple[int, ...] = ()
        self._way = 0
        self._first_flip: int | None = None

    def show(self, view: WordView[FindFlipTable]) -> None:
        super().show(view)
        old, new = self._shown, view.table
        if new is None:
            return
        self._shown = new
        if old is None or old.tops != new.tops:
            self._were, self._first_flip = old.tops if old else (), None
            self.turning.start(0.5)
        if old and old.turn != new.turn and old.player == view.seat:
            self.controls.retype("")  # Time ran out, and the word no longer fits the tiles.
        if old and len(old.won) < len(new.won):
            self.landing.start(0.6)

    def on_typed(self, text: str) -> None:
        self._way = 0

    def paint_tiles(self, canvas: Canvas, table: FindFlipTable) -> None:
        made, flipping = self.preview(table), "flip" in self.view.status.open
        places = []
        for spot, face in enumerate(table.tops):
            chosen = spot == self._first_flip if flipping else bool(made and spot in made.spots)
            label = stack_label(table.heights[spot])
            if flipping:
                label = (" to flip ", CHOSEN) if chosen else (f" press {spot + 1} ", ACCENT)
            places.append(
                Place(
                    face,
                    label,
                    mark=str(spot + 1) * flipping,
                    rim="accent" * chosen,
                    lit=() if flipping else lit_edges(face, spot, self.word, made),
                    height=table.heights[spot],
                    was=self._were[spot] if self._were else flipped(face),
                )
            )
        if places:
            click = partial(self._choose, table) if flipping else None
            draw_row(canvas, places, self.turning.value, self.look.poor, click)

    def latest(self, table: FindFlipTable) -> tuple[Pairing, Span] | None:
        if not table.won:
            return None
        won = table.won[-1]
        return won.pairing, (f"{self.view.names[won.seat]} took", seat_ink(won.seat))

    def paint_players(self, canvas: Canvas, table: FindFlipTable) -> None:
        draw_piles(canvas, self.view.names, table.won, 1 - self.landing.value**2, table.player)

    def table_shortcuts(self, table: FindFlipTable) -> list[Shortcut]:
        actions = self.view.status.open
        if "flip" in actions:
            label = "flip two tiles" if self._first_flip is None else "and one more"
            return [
                Shortcut(str(at + 1), "" if at else label, partial(self._choose, table, at), "1-4")
                for at in STACKS
            ]
        if "take" not in actions:
            return []
        keys = [Shortcut("enter", "take", partial(self._take, table, False))]
        if len(self.ways(table.tops, ANY_TWO)) > 1:
            keys.append(Shortcut("tab", "other tiles", self._next_way))
        if self.preview(table):
            keys.append(self.appeal_shortcut(partial(self._take, table, True)))
        return [*keys, Shortcut("f4", "pass", partial(self.controls.act, Pass(table.turn)))]

    def table_placeholder(self, table: FindFlipTable) -> str:
        actions = self.view.status.open
        if "flip" in actions:
            return "press 1, 2, 3 or 4, or click a tile" if self._first_flip is None else "one more"
        return "a four-letter word" * ("take" in actions)

    def preview(self, table: FindFlipTable) -> Pairing | None:
        ways = self.ways(table.tops, ANY_TWO)
        return ways[self._way % len(ways)] if ways and "flip" not in self.view.status.open else None

    def _next_way(self) -> None:
        self._way += 1

    def _take(self, table: FindFlipTable, appeal: bool) -> None:
        made = self.preview(table)
        self.controls.act(Take(table.turn, self.word, made.spots if made else None, appeal=appeal))

    def _choose(self, table: FindFlipTable, spot: int) -> None:
        first, self._first_flip = self._first_flip, None
        if first is None:
            self._first_flip = spot
        elif first != spot:
            self.controls.act(Flip(table.turn, (first, spot)))
        self.controls.refresh_keys()


STAGE = FindFlipStage
