"""The stage of The Chosen One: the 50 tiles, the growing stack, and the steady hand."""

from functools import partial
from time import monotonic

from wordparty.core.fourwords.calls import Pass
from wordparty.core.fourwords.modes.chosen_one.steady_hand import Wobble
from wordparty.core.fourwords.modes.chosen_one.table import (
    MOST_CHOSEN_POINTS,
    ChosenTable,
    Cover,
    Round,
    Steady,
    check_word,
    covering,
    opening,
)
from wordparty.core.fourwords.state import WordView
from wordparty.core.fourwords.tiles.joins import read_word
from wordparty.core.fourwords.tiles.pairing import Pairing
from wordparty.core.game import AnyGame
from wordparty.core.refusal import Refusal
from wordparty.tui.look import ACCENT, BAD, CHOSEN, MUTED, STRONG, seat_ink
from wordparty.tui.plain.chosen_one import typed_steady, word_move
from wordparty.tui.stages.flat_tiles import PICKING_HELP, FlatTilesStage, Phrase, halves, sentence
from wordparty.tui.stages.stage import Controls, Shortcut
from wordparty.tui.widgets.bench import chip
from wordparty.tui.widgets.canvas import Canvas, Span
from wordparty.tui.widgets.tower import SLAB, draw_gauge, draw_slab, draw_tower
from wordparty.tui.widgets.tween import Tween

_GAUGE = 51


class ChosenOneStage(FlatTilesStage[ChosenTable]):
    HELP = (
        "To open, type a word and two tiles, such as: hill 12 37. The first tile\n"
        "becomes The Chosen One, and Tab swaps them. After that, type a word and\n"
        "one tile: hint 33. Then lay it: press Enter while the marker is safe.\n"
        f"{PICKING_HELP}"
    )

    def __init__(self, game: AnyGame, view: WordView[ChosenTable], controls: Controls) -> None:
        super().__init__(game, view, controls)
        self._seen: ChosenTable | None = None
        self._swing, self._crash = Tween(self), Tween(self)
        self._fallen: Round | None = None
        self._swing_began: float | None = None
        self._swung = 0.0  # As last drawn: a key press is judged by what the player saw.

    def show(self, view: WordView[ChosenTable]) -> None:
        super().show(view)
        old, new = self._seen, view.table
        if new is None:
            return
        self._seen = new
        if old and len(old.out) < len(new.out):
            self._fallen = old.round
            self._crash.start(1.2)
        elif old and old.turn != new.turn:
            self.landing.start(0.6)
        if old and old.turn != new.turn and old.player == view.seat:
            self.controls.retype("")  # What was typed as time ran out is of no use next turn.
        if "steady" not in view.status.open:
            self._swing_began = None
            self._swing.finish()
        elif self._swing_began is None:
            self._swing_began, self._swung = monotonic(), 0.0
            self._keep_swinging()

    def paint_table(self, canvas: Canvas, table: ChosenTable) -> None:
        if self._crash.running and self._fallen and not self.controls.typed:
            floor = self._paint_stack(canvas, self._fallen, self._crash.value)
            canvas.centre(floor + 2, f"Crash! {self.view.names[table.out[-1]]} is out", BAD)
        elif table.wobble and "steady" in self.view.status.open:
            self._paint_steady(canvas, table, table.wobble)
        else:
            self.paint_spread(canvas, table, table.spread, table.round.taken if table.round else ())

    def headings(self, table: ChosenTable) -> tuple[list[Phrase], list[Phrase]]:
        out: list[Phrase] = [[(f" {self.view.names[seat]} is out", BAD)] for seat in table.out]
        if table.round is None:
            if not self.view.status.waiting:
                return [], out
            rule = f"The first tile's pair ({MOST_CHOSEN_POINTS} points at most) is The Chosen One."
            return sentence("A new round starts with any word.", STRONG), sentence(rule) + out
        pair = table.round.chosen.pair
        shape = f" {pair.label} _ _ " if pair.white else f" _ _ {pair.label} "
        chosen: list[Phrase] = [
            [("★ The Chosen One", ACCENT)],
            [(shape, CHOSEN)],
            [(f"{pair.points} points", MUTED)],
        ]
        return chosen + out, [[("Stack", STRONG)], *map(chip, table.round.words)]

    def sought(self, table: ChosenTable) -> tuple[str, str]:
        start, end = halves(self.typed.word)
        if table.round is None:
            return start, end
        try:
            check_word(table.round, start + end)
        except Refusal:
            return "", ""
        return ("", end) if table.round.chosen.pair.white else (start, "")

    def attempt(self, table: ChosenTable) -> Pairing:
        word = read_word(self.typed.word)
        if table.round:
            check_word(table.round, word)
        move = word_move(table, self.typed, False)
        if isinstance(move, Cover):
            assert table.round
            return covering(table.spread, table.round, move.spot, word)
        return opening(table.spread, move.spots, word)[1]

    def latest(self, table: ChosenTable) -> tuple[Pairing, Span] | None:
        playing = table.round or table.last
        if playing is None:
            return None
        laid, verb = (table.held, "holds") if table.held else (playing.stack[-1], "made")
        return laid.pairing, (f"{self.view.names[laid.seat]} {verb}", seat_ink(laid.seat))

    def tiles_needed(self, table: ChosenTable) -> int:
        return 1 if table.round else 2

    def paint_aside(self, canvas: Canvas, table: ChosenTable) -> None:
        if playing := table.round:
            floor = min(canvas.height - 1, max(len(self.view.names) + 1, canvas.height * 2 // 3))
            draw_tower(canvas, floor, playing, self.view.names)

    def table_shortcuts(self, table: ChosenTable) -> list[Shortcut]:
        actions, text = self.view.status.open, self.controls.typed
        if table.wobble and "steady" in actions:
            by_digits = partial(self.send, partial(typed_steady, table.turn, table.wobble, text))
            lay = partial(self._let_go, table.turn, table.wobble) if self._swings else by_digits
            return [Shortcut("enter", "lay the tile", lay)]
        if not actions:
            return []
        play, appeal = (
            partial(self.send, partial(word_move, table, self.typed, a)) for a in (False, True)
        )
        keys = [Shortcut("enter", "play", play)]
        if "open" in actions and len(self.typed.spots) == 2:
            keys.append(Shortcut("tab", "swap the tiles", self._swap))
        keys += [self.appeal_shortcut(appeal)] * bool(self.typed.spots)
        return [*keys, Shortcut("f4", "pass", partial(self.controls.act, Pass(table.turn)))]

    def table_placeholder(self, table: ChosenTable) -> str:
        hints = {
            "open": "a four-letter word, then the numbers of its two tiles",
            "cover": "a four-letter word, then the number of its other tile",
            "steady": "press Enter" if self._swings else "the digits, last one first",
        }
        return next((hints[action] for action in self.view.status.open if action in hints), "")

    @property
    def _swings(self) -> bool:
        """Less motion usually means a slow link, over which timing would be unfair."""
        return self.look.motion == "full"

    def _keep_swinging(self) -> None:
        if self._swings and self._swing_began is not None:
            self._swing.start(60, self._keep_swinging)

    def _paint_stack(self, canvas: Canvas, playing: Round, fallen: float = 0.0) -> int:
        scale = _scale(canvas, playing)
        floor = (canvas.height + scale * (len(playing.stack) + 2)) // 2 - 2
        draw_tower(canvas, floor, playing, self.view.names, scale, fallen)
        return floor

    def _paint_steady(self, canvas: Canvas, table: ChosenTable, wobble: Wobble) -> None:
        assert table.round and table.held
        floor, marker = self._paint_stack(canvas, table.round), 0.5
        scale = _scale(canvas, table.round)
        if self._swings and self._swing_began is not None:
            self._swung = monotonic() - self._swing_began
            marker = wobble.marker(self._swung)
            draw_gauge(canvas, floor + 2, _GAUGE + 20 * (scale - 1), wobble, marker)
            let_go = partial(self._let_go, table.turn, wobble)
            canvas.target(0, 0, canvas.width, canvas.height, let_go)
        else:
            canvas.centre(floor + 2, f"  {'  '.join(wobble.digits)}  ", CHOSEN)
            canvas.centre(floor + 3, "Type these digits backwards. One slip topples it!", MUTED)
        # The tile overhangs the stack by half just where the safe zone ends.
        x = (canvas.width - SLAB * scale) // 2 + round((marker - 0.5) * SLAB * scale / wobble.safe)
        draw_slab(canvas, x, floor - scale * wobble.height, table.round, table.held, scale)

    def _let_go(self, turn: int, wobble: Wobble) -> None:
        if wobble.begun(self._swung):
            self.controls.act(Steady(turn, wobble.is_safe(wobble.marker(self._swung))))

    def _swap(self) -> None:
        self.controls.retype(f"{self.typed._replace(spots=self.typed.spots[::-1])} ")


def _scale(canvas: Canvas, playing: Round) -> int:
    return max(1, min(3, (canvas.height - 6) // (len(playing.stack) + 2), canvas.width // 40))


STAGE = ChosenOneStage
