"""The stage of Party Style and Flip Find Fast: the cover, the countdown, the race, the result."""

from functools import partial
from math import ceil

from textual.timer import Timer as Ticker

from wordparty.core.fourwords.calls import Pass
from wordparty.core.fourwords.racing.race import COUNTDOWN_SECONDS, Call, RaceTable, Ready
from wordparty.core.fourwords.state import WordView
from wordparty.core.fourwords.tiles.faces import is_white, tile_of
from wordparty.core.fourwords.tiles.joins import WORD_LENGTH
from wordparty.core.fourwords.tiles.pairing import Pairing
from wordparty.core.game import AnyGame
from wordparty.tui.look import ACCENT, BORDER, STRONG, seat_ink
from wordparty.tui.stages.few_tiles import FewTilesStage
from wordparty.tui.stages.stage import Controls, Shortcut
from wordparty.tui.widgets import race_cover
from wordparty.tui.widgets.canvas import Canvas, Span, shorten
from wordparty.tui.widgets.flat_tiles import strip
from wordparty.tui.widgets.piles import draw_piles
from wordparty.tui.widgets.tile_row import Place, draw_row, lit_edges, stack_label

_STRIP_WIDTH = 17
_NAME_WIDTH = 9
_LONGEST_LANE = 84


class RaceStage(FewTilesStage[RaceTable]):
    HELP = (
        "Press Enter when you are ready. When the tiles show, type a word and\n"
        "press Enter. A slow connection is allowed for, so the quicker player wins.\n"
        "The number beside a pair is its points. A blank, ··, is any two letters.\n"
        "F4 gives up a race, so that nobody waits for you. You can still call."
    )

    def __init__(self, game: AnyGame, view: WordView[RaceTable], controls: Controls) -> None:
        super().__init__(game, view, controls)
        self._seen: tuple[int, str] | None = None
        self._ticker: Ticker | None = None

    def show(self, view: WordView[RaceTable]) -> None:
        super().show(view)
        if (
            view.table is None
            or (seen := (view.table.race.turn, view.table.race.phase)) == self._seen
        ):
            return
        joined, self._seen = self._seen is None, seen
        if self._ticker:
            self._ticker.stop()
        self._ticker = self.set_interval(0.1, self.repaint) if seen[1] == "countdown" else None
        # The tiles get no animation as they show: it would cost time in the race.
        if seen[1] == "ready" and not joined:
            self.landing.start(0.6)
        elif self.controls.typed and not joined:
            self.controls.retype("")

    def shows_timer(self) -> bool:
        table = self.view.table
        return super().shows_timer() or (table is not None and not self.hurries(table))

    def hurries(self, table: RaceTable) -> bool:
        return table.race.phase == "open"

    def paint_tiles(self, canvas: Canvas, table: RaceTable) -> None:
        view = self.view
        if table.showing:
            draw_row(canvas, self._places(table), 1, self.look.poor)
            return
        race_cover.draw_paper(canvas)
        if table.race.phase == "countdown" and view.status.timer:
            left = ceil(view.status.timer.left(self.controls.now()))
            race_cover.draw_count(canvas, min(max(left, 1), COUNTDOWN_SECONDS), self.look.poor)
            return
        race_cover.draw_results(canvas, table.last, view.names, self.look)
        race_cover.draw_ready(canvas, view.names, table.race.done)
        if "ready" in view.status.open:
            canvas.target(0, 0, canvas.width, canvas.height, partial(self._ready, table))

    def latest(self, table: RaceTable) -> tuple[Pairing, Span] | None:
        last, call, verb = table.last, table.race.leader, "leads"
        if table.race.phase == "ready" and last and last.winner is not None:
            call, verb = last.calls[last.winner], "won"
        if call is None:
            return None
        return call.pairing, (f"{self.view.names[call.seat]} {verb}", seat_ink(call.seat))

    def paint_players(self, canvas: Canvas, table: RaceTable) -> None:
        if table.heights:
            fresh = table.last is not None and table.last.winner is not None
            draw_piles(canvas, self.view.names, table.won, fresh * (1 - self.landing.value**2))
            return
        names = self.view.names
        columns = 1 if len(names) <= canvas.height else 2
        rows, width = ceil(len(names) / columns), min(canvas.width // columns, _LONGEST_LANE)
        left = (canvas.width - columns * width) // 2
        pitch = 2 if 2 * rows <= canvas.height else 1
        top = (canvas.height - (rows - 1) * pitch) // 2
        for seat in range(len(names)):
            x, y = left + seat // rows * width, top + seat % rows * pitch
            self._draw_runner(canvas, x + 1, y, width - 2, table, seat)

    def table_shortcuts(self, table: RaceTable) -> list[Shortcut]:
        actions = self.view.status.open
        if "call" in actions:
            keys = [Shortcut("enter", "call", partial(self._call, table, False))]
            if self.preview(table):
                keys.append(self.appeal_shortcut(partial(self._call, table, True)))
            give_up = Shortcut("f4", "give up", partial(self.controls.act, Pass(table.race.turn)))
            return keys + [give_up] * ("pass" in actions)
        return [Shortcut("enter", "ready", partial(self._ready, table))] * ("ready" in actions)

    def table_placeholder(self, table: RaceTable) -> str:
        actions = self.view.status.open
        return "a four-letter word" if "call" in actions else "press Enter" * ("ready" in actions)

    def _places(self, table: RaceTable) -> list[Place]:
        seat, leader, made = self.view.seat, table.race.leader, self.preview(table)
        if table.heights:
            labels = dict(enumerate(map(stack_label, table.heights)))
        else:
            labels = {0: ("the centre", STRONG)}
            labels |= {} if seat is None else {seat + 1: ("your tile", ACCENT)}
            # The start of a word is read on the left.
            if not is_white(tile_of(table.showing[0])):
                labels = dict(reversed(labels.items()))
        places = []
        for spot, label in labels.items():
            face, rim = table.showing[spot], ""
            if made and spot in made.spots:
                rim = "accent"
            elif leader and not made and spot in leader.pairing.spots:
                rim = seat_ink(leader.seat).colour
            lit, height = lit_edges(face, spot, self.word, made), (table.heights or {spot: 1})[spot]
            places.append(Place(face, label, rim=rim, lit=lit, height=height))
        return places

    def _draw_runner(
        self, canvas: Canvas, x: int, y: int, width: int, table: RaceTable, seat: int
    ) -> None:
        """A player's way to the winning score, and their tile where there is room."""
        score, ink = self.view.status.scores[seat], seat_ink(seat)
        canvas.write(x, y, shorten(self.view.names[seat], _NAME_WIDTH - 1), ink)
        tiles = width > 40 or self.view.seat is None
        length = width - _NAME_WIDTH - _STRIP_WIDTH * tiles - 5
        if length > 0:
            done = min(length, max(0, score) * length // table.target)
            track = (("━" * done + "●", ink), ("·" * (length - done), BORDER), (f"{score:>3}", ink))
            canvas.spans(x + _NAME_WIDTH, y, track)
        if tiles and table.showing:
            canvas.spans(x + width - _STRIP_WIDTH + 1, y, strip(table.showing[seat + 1], False))

    def preview(self, table: RaceTable) -> Pairing | None:
        seat = self.view.seat
        return (
            None
            if seat is None
            else next(iter(self.ways(table.showing, table.choices(seat))), None)
        )

    def _call(self, table: RaceTable, appeal: bool) -> None:
        self.controls.act(Call(table.race.turn, self.word, appeal=appeal))

    def _ready(self, table: RaceTable) -> None:
        """A word that was still being typed as the race ended is sent, to show how close it was."""
        word, last, seat = self.word, table.last, self.view.seat
        self.controls.retype("")
        if len(word) == WORD_LENGTH and last and all(call.seat != seat for call in last.calls):
            self.controls.act(Call(table.called_turn, word))
        else:
            self.controls.act(Ready(table.race.turn))


STAGE = RaceStage
