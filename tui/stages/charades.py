"""The stage of Charades: the secret word, the pad or the actor, the hands, and the outcome."""

from collections.abc import Callable
from functools import partial

from textual import events

from wordparty.core.fourwords.calls import Pass
from wordparty.core.fourwords.flat_tiles import Make, pick_up
from wordparty.core.fourwords.modes.charades.sketch import PAD_HEIGHT, PAD_WIDTH, PENS, Point
from wordparty.core.fourwords.modes.charades.table import (
    Again,
    CharadesTable,
    Choose,
    Clue,
    Draw,
    Guess,
    Raise,
)
from wordparty.core.fourwords.state import WordView
from wordparty.core.fourwords.tiles.pairing import Pairing
from wordparty.core.game import Action, AnyGame
from wordparty.tui.look import CHOSEN, GOOD, MUTED, STRONG, TEXT, Ink
from wordparty.tui.stages.flat_tiles import PICKING_HELP, FlatTilesStage, Phrase, halves
from wordparty.tui.stages.stage import Controls, Shortcut
from wordparty.tui.widgets import charades_pages as pages
from wordparty.tui.widgets.bench import chip
from wordparty.tui.widgets.canvas import Canvas, wrap
from wordparty.tui.widgets.flat_tiles import Room
from wordparty.tui.widgets.sketch_pad import PAPER, PEN_COLOURS, Pen, draw_sketch

_SIDE = 25
_SEND_EVERY = 0.1  # Seconds. The host saves each part of a sketch that it is sent.
_MOVES = {
    "up": (0, -1),
    "down": (0, 1),
    "left": (-1, 0),
    "right": (1, 0),
    "home": (-1, -1),
    "end": (-1, 1),
    "pageup": (1, -1),
    "pagedown": (1, 1),
}


class CharadesStage(FlatTilesStage[CharadesTable]):
    HELP = (
        "Acting: draw with the mouse, or move the pen with the arrows and put it\n"
        "down or up with Tab. Home, End, PgUp and PgDn go diagonally.\n"
        "Type a clue and press Enter to show it to everyone. Bots need one.\n"
        "Guessing: Tab raises your hand at once. Entering a guess raises it too.\n"
        f"{PICKING_HELP}"
    )

    def __init__(self, game: AnyGame, view: WordView[CharadesTable], controls: Controls) -> None:
        super().__init__(game, view, controls)
        self._pen = Pen()
        self._pad = Room(0, 0, 0, 0)
        self._seen: tuple[int, bool] | None = None
        self._unsent = self._dragging = False

    def show(self, view: WordView[CharadesTable]) -> None:
        super().show(view)
        table = view.table
        if table is None or (seen := (table.turn, table.phase == "make")) == self._seen:
            return
        if self._seen:
            self.landing.start(0.6)
            self.controls.retype("")
        self._seen, self._pen = seen, Pen(table.sketch)

    def paint_table(self, canvas: Canvas, table: CharadesTable) -> None:
        names = self.view.names
        if table.phase in ("act", "guess"):
            self._paint_act(canvas, table)
        elif "make" in self.view.status.open:
            self.paint_spread(canvas, table, table.spread)
        elif table.phase == "make":
            pages.draw_all_in(canvas, table, names, self.look)
        elif table.last:
            pages.draw_curtain(canvas, table.last, names, self.look, 1 - self.landing.eased)
        else:
            pages.draw_opening(canvas, self.look)

    def headings(self, table: CharadesTable) -> tuple[list[Phrase], list[Phrase]]:
        words = [answer.word for answer in table.answers if answer.word]
        right = f"{words.count(table.word or '')} of {len(self.view.names) - 1} guessed it."
        wrong = [[(word.upper(), MUTED)] for word in dict.fromkeys(words) if word != table.word]
        guesses: list[Phrase] = [[(right, GOOD if table.word in words else TEXT)]]
        guesses += [[("Other guesses:", MUTED)], *wrong] if wrong else []
        return [[("Your word", STRONG)], chip(table.word or "")], guesses

    def sought(self, table: CharadesTable) -> tuple[str, str]:
        return halves(table.word or "")

    def attempt(self, table: CharadesTable) -> Pairing:
        return pick_up(table.spread, self.typed.two_spots(), table.word or "")

    def table_shortcuts(self, table: CharadesTable) -> list[Shortcut]:
        actions, turn, typed = self.view.status.open, table.turn, self.controls.typed

        def key(name: str, label: str, action: Action) -> Shortcut:
            return Shortcut(name, label, partial(self.controls.act, action))

        if "choose" in actions:
            keep = self.appeal_shortcut(partial(self.controls.act, Choose(turn, typed, True)))
            keys = [key("enter", "act it", Choose(turn, typed)), *[keep] * bool(typed)]
            return [*keys, key("f4", "pass", Pass(turn))]
        if "make" in actions:
            make = Shortcut("enter", "make it", partial(self.send, partial(self._make, table)))
            return [make, key("f4", "use two blanks", Pass(turn))]
        if "draw" in actions:
            clue = [key("enter", "give the clue", Clue(turn, typed))]
            return clue if typed else self._pen_keys()
        if "guess" not in actions:
            return []
        keys = [key("enter", "guess", Guess(turn, typed))]
        for name, label, action in (
            ("tab", "hand up", Raise(turn)),
            ("f3", "once more", Again(turn)),
        ):
            if action.tag in actions:
                keys.append(Shortcut(name, label, partial(self.controls.stream, action)))
        return [*keys, key("f4", "no idea", Pass(turn))]

    def table_placeholder(self, table: CharadesTable) -> str:
        hints = {
            "choose": "your secret word: keep the screen to yourself",
            "make": "two tile numbers, such as 12 37",
            "clue": "a clue for everyone"
            + ": bots need one" * (len(table.people) < len(self.view.names)),
            "guess": "your guess",
        }
        return next((hints[action] for action in self.view.status.open if action in hints), "")

    def on_mouse_down(self, event: events.MouseDown) -> None:
        x, y = self._on_pad(event)
        if "draw" in self.view.status.open and 0 <= x < PAD_WIDTH and 0 <= y < PAD_HEIGHT:
            self._dragging = True
            self.capture_mouse()
            self._pen.lift()
            self._pen.move_to(x, y)
            self._use_pen(self._pen.lower)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._dragging:
            self._use_pen(partial(self._pen.move_to, *self._on_pad(event)))

    def on_mouse_up(self) -> None:
        if self._dragging:
            self._dragging = False
            self.release_mouse()
            self._use_pen(self._pen.lift)

    def _on_pad(self, event: events.MouseEvent) -> Point:
        x, y, width, height = self._pad
        return (
            int((event.x - x + 0.5) * PAD_WIDTH // max(1, width)),
            int((event.y - y + 0.5) * PAD_HEIGHT // max(1, height)),
        )

    def _paint_act(self, canvas: Canvas, table: CharadesTable) -> None:
        view, drawing = self.view, "draw" in self.view.status.open
        height = min(canvas.height - 3, (canvas.width - _SIDE - 3) * PAD_HEIGHT // PAD_WIDTH // 2)
        width = 2 * height * PAD_WIDTH // PAD_HEIGHT
        left, top = (canvas.width - width - _SIDE - 1) // 2, (canvas.height - height - 3) // 2 + 1
        self._pad = Room(left, top, width, height)
        hands = Canvas(_SIDE, height + 2)
        pages.draw_hands(hands, table, view.names)
        canvas.paste(left + width + 1, top, hands)
        sketch = self._pen.sketch if drawing else table.sketch
        if table.word:
            canvas.spans(left, top - 1, [("The secret word ", TEXT), *chip(table.word)])
        if sketch or drawing:
            canvas.paste(left, top, draw_sketch(sketch, width, height, self.look.poor))
            lines = [line for clue in table.clues for line in wrap(clue.text, width)]
            for row, line in enumerate(lines[-2:], top + height):
                canvas.write(left, row, line, STRONG)
            if not sketch:
                pages.draw_pad_invitation(canvas, self._pad)
        else:
            performer = Canvas(width, height)
            pages.draw_performer(performer, table, view.names[table.actor], self.look.poor)
            canvas.paste(left, top, performer)
        if drawing:
            pen = self._pen
            ink = Ink(PEN_COLOURS[pen.colour], PAPER, bold=True)
            canvas.right(left + width, top - 1, f" {PENS[pen.colour]} pen ", ink)
            x, y = pen.at[0] * width // PAD_WIDTH, pen.at[1] * height // PAD_HEIGHT
            canvas.write(left + x, top + y, "●" if pen.down else "+", CHOSEN if pen.down else ink)

    def _pen_keys(self) -> list[Shortcut]:
        pen = self._pen

        def key(name: str, label: str, use: Callable[[], None], shown_as: str = "") -> Shortcut:
            return Shortcut(name, label, partial(self._use_pen, use), shown_as)

        return [
            key("tab", "lift the pen" if pen.down else "pen down", pen.toggle),
            *(
                key(name, "move" * (name == "up"), partial(pen.step, *step), "←↑↓→")
                for name, step in _MOVES.items()
            ),
            key("f3", "pen colour", pen.next_colour),
            key("f5", "undo a line", pen.undo),
            key("f6", "wipe", pen.wipe),
        ]

    def _use_pen(self, use: Callable[[], None]) -> None:
        use()
        self.controls.refresh_keys()
        if self._pen.full:
            self.controls.tell("The pad is full. Undo a line, or wipe it.", problem=True)
        if not self._unsent:
            self._unsent = True
            self.set_timer(_SEND_EVERY, self._share_sketch)

    def _share_sketch(self) -> None:
        self._unsent, table = False, self.view.table
        if table and "draw" in self.view.status.open and self._pen.needs_sharing(table.sketch):
            self.controls.stream(Draw(table.turn, *self._pen.share(table.sketch)))

    def _make(self, table: CharadesTable) -> Make:
        return Make(table.turn, table.word or "", self.typed.two_spots())


STAGE = CharadesStage
