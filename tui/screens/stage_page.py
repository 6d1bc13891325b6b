"""A stage with the frame around it: title, scores, log, prompt, text field, timer and footer.

It knows no table. Play, replays and lessons each say where a move goes and what the clock reads.
"""

from collections.abc import Callable, Mapping, Sequence
from time import monotonic

from textual import events
from textual.app import ComposeResult
from textual.widget import Widget

from wordparty.core.game import Action, AnyGame
from wordparty.core.table.view import Line
from wordparty.core.view import Timer, View
from wordparty.tui.look import ACCENT, BORDER, LIT, MUTED, TEXT, Ink
from wordparty.tui.screens.help import Help
from wordparty.tui.screens.page import Page, draw_heading
from wordparty.tui.stages.stage import load_stage
from wordparty.tui.widgets.canvas import Canvas, shorten, wrap
from wordparty.tui.widgets.field import Field
from wordparty.tui.widgets.footer import Shortcut, draw_footer
from wordparty.tui.widgets.log import Row, draw_rows, line_rows, log_rows, numbered_rows
from wordparty.tui.widgets.painted import Painted, Sheet
from wordparty.tui.widgets.sand_timer import SandBar, SandGlass
from wordparty.tui.widgets.scores import Score, draw_score_list, draw_score_row

SIDE_PANEL_FROM = 112  # Columns.
_GLASS_ROWS = 10
_GLASS_FROM = 35  # Rows, and one more for each player.
_READING_SECONDS = 4.0  # After this, a message makes way for the log once play moves on.


class StagePage(Page):
    """Override `send` and `now`, and call `show` with each new view."""

    def __init__(self, game: AnyGame, view: View) -> None:
        super().__init__(game.mode.title)
        self.game, self.view = game, view
        self.field = self.entry = Field()
        self.lines: Sequence[Line] = ()
        self.meanings: Mapping[str, str] = {}
        self.stage = load_stage(game.mode.layout)(game, view, self)
        self.bar = SandBar(self.now)
        self.glass = SandGlass(self.now, id="side-glass")
        self.glass.display = False
        self.header = Sheet(self._paint_header, "header")
        self.side = Sheet(self._paint_side, "side")
        self.console = Sheet(self._paint_console, "console")
        self.footer = Sheet(lambda canvas: draw_footer(canvas, self.shortcuts()), "footer")
        self.staged = False
        self._guide_fits = True
        self._told_at = 0.0
        self._unanswered: list[Action] = []

    def send(self, action: Action, answered: Callable[[str | None], None] | None) -> None:
        """Make the move, then call `answered` with the refusal, if any. A draft has no caller."""
        raise NotImplementedError

    def now(self) -> float:
        raise NotImplementedError

    def prompt(self) -> str:
        return self.view.status.prompt

    def banner(self) -> Row:
        """Shown instead of the log's last line."""
        return ()

    def banner_clicked(self) -> None:
        pass

    def my_move(self) -> bool:
        return self.view.seat in self.view.status.waiting

    def timer(self) -> Timer | None:
        return None if self.stage.shows_timer() else self.view.status.timer

    def scores(self) -> list[Score]:
        view, status = self.view, self.view.status
        return [
            Score(seat, name, points, seat in status.waiting, seat == view.seat)
            for seat, (name, points) in enumerate(zip(view.names, status.scores, strict=True))
        ]

    def scores_title(self) -> str:
        return "Lowest wins" if self.game.mode.lowest_wins else "Scores"

    def guide(self) -> Sequence[str]:
        """How to play, for the side panel."""
        return self.game.mode.how_to

    def placeholder(self) -> str:
        return self.stage.placeholder()

    def corner_keys(self) -> list[Shortcut]:
        return [Shortcut("f1", "help", self.show_help)]

    def stage_keys(self) -> list[Shortcut]:
        return self.stage.shortcuts() if self.staged else []

    def page_keys(self) -> list[Shortcut]:
        return super().shortcuts()

    def side_rows(self, width: int, height: int) -> list[Row]:
        return log_rows(self.lines, width, self.meanings, height)

    def stand_ins(self) -> list[Widget]:
        """Widgets that can take the stage's place."""
        return []

    def opened(self) -> None:
        """The stage is mounted and shows the first view."""

    def detail(self) -> str:
        return self.view.status.progress

    def show(self, view: View) -> None:
        moved_on = view.status.moment != self.view.status.moment
        if moved_on and monotonic() - self._told_at > _READING_SECONDS:
            self.message = ("", TEXT)
        self.view = view
        if self.staged:
            self.stage.show(view)
            self.show_timer()
            self.redraw()

    def show_timer(self) -> None:
        """As a glass at the foot of the side panel where there is room, else as a bar."""
        timer = self.timer()
        roomy = self.side.display and self.app.size.height >= _GLASS_FROM + len(self.view.names)
        if self.glass.display != (shown := bool(timer and roomy)):
            self.glass.display = shown
            self.side.repaint()
        self.glass.show(timer if roomy else None)
        self.bar.show(None if roomy else timer)

    def tell(self, text: str, *, problem: bool = False) -> None:
        self._told_at = monotonic()
        super().tell(text, problem=problem)

    def show_help(self) -> None:
        own = [] if self.stage.HELP and self.field else self.stage_keys()
        keys = [*own, *self.page_keys(), *self.corner_keys()]
        self.open(Help(self.game.mode, keys, self.stage.HELP))

    def act(self, action: Action, *, then: Callable[[], None] | None = None) -> None:
        sent = self.typed
        if sent and action in self._unanswered:
            return

        def answered(refusal: str | None) -> None:
            self._unanswered.remove(action)
            if refusal:
                self.tell(refusal, problem=True)
                return
            # On a slow link the next word may have been started already.
            if sent and self.typed.startswith(sent):
                self.retype(self.typed.removeprefix(sent).lstrip())
            if then:
                then()
            self.redraw()

        self._unanswered.append(action)
        self.send(action, answered)

    def stream(self, action: Action) -> None:
        self.send(action, None)

    @property
    def typed(self) -> str:
        return self.entry.text

    def retype(self, text: str) -> None:
        self.entry.set(text)
        self.edited()
        self.redraw()

    def refresh_keys(self) -> None:
        if self.staged:
            self.show_timer()
        self.redraw()

    def redraw_typing(self) -> None:
        shown = self.stage.shows_last_edit()
        staged = self.stage.walk_children(Painted, with_self=True) if shown else ()
        for part in (*staged, self.console, self.footer):
            part.repaint()

    def edited(self) -> None:
        if self.staged:
            self.stage.on_typed(self.typed)

    def shortcuts(self) -> list[Shortcut]:
        corner = [Shortcut(key.key, "", key.run) for key in self.corner_keys()]
        return [*self.stage_keys(), *self.page_keys(), *corner]

    def compose(self) -> ComposeResult:
        self.glass.styles.height = _GLASS_ROWS
        self.side.compose_add_child(self.glass)
        middle = Widget(self.stage, *self.stand_ins(), self.side, id="middle")
        yield from (self.header, middle, self.console, self.bar, self.footer)

    def on_mount(self) -> None:
        self.staged = True
        self._fit_side()
        self.show(self.view)
        if self.typed:
            self.edited()
        self.opened()

    def on_resize(self, event: events.Resize) -> None:
        self._guide_fits = True
        self._fit_side()
        if self.staged:
            self.show_timer()

    def _fit_side(self) -> None:
        width = self.app.size.width
        self.side.display = width >= SIDE_PANEL_FROM
        self.side.styles.width = 32 if width < 160 else 42

    def _paint_header(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.heading, self.detail(), self.corner_keys())
        if not self.side.display:
            draw_score_row(canvas, 1, self.scores())

    def _paint_side(self, canvas: Canvas) -> None:
        width, bottom = canvas.width, canvas.height - _GLASS_ROWS * self.glass.display
        top = draw_score_list(canvas, 1, 1, width - 3, self.scores()) + 1
        canvas.box(0, 0, width, top, BORDER, self.scores_title())
        rows = self.side_rows(width - 4, max(0, bottom - top - 2))
        # The guide stays until the log needs its room.
        guide = numbered_rows(self.guide(), width - 4)
        self._guide_fits &= top + len(rows) + len(guide) + 4 <= bottom
        if guide and self._guide_fits:
            bottom -= len(guide) + 2
            canvas.box(0, bottom, width, len(guide) + 2, Ink("accent"), "How to play", ACCENT)
            draw_rows(canvas, 2, bottom + 1, guide)
        canvas.box(0, top, width, bottom - top, BORDER, "At the table")
        draw_rows(canvas, 2, top + 1, rows)

    def _paint_console(self, canvas: Canvas) -> None:
        width = canvas.width
        text, ink = self.message
        told = wrap(text, width - 2)
        if told:
            canvas.write(1, 0, told[0], ink)
        elif banner := self.banner():
            canvas.spans(1, 0, banner, self.banner_clicked)
        elif self.lines and not self.side.display:
            self._draw_last_line(canvas)
        if len(told) > 1:
            canvas.write(1, 1, shorten(" ".join(told[1:]), width - 2), ink)
        elif self.my_move():
            canvas.write(0, 1, " " * width, LIT)
            canvas.write(1, 1, shorten(self.prompt(), width - 2), LIT)
        else:
            canvas.write(1, 1, shorten(self.prompt(), width - 2), TEXT)
        if self.field:
            canvas.write(1, 2, "❯", ACCENT if self.my_move() else MUTED)
            self.field.draw(canvas, 3, 2, width - 4, self.placeholder())

    def _draw_last_line(self, canvas: Canvas) -> None:
        line = self.lines[-1]
        x = 1
        meaning = self.meanings.get(line.word or "")
        aside = ((f"  {line.word}: {meaning}", MUTED),) if meaning else ()
        for text, ink in (*line_rows(line, 1000)[0], *aside):
            room = canvas.width - 1 - x
            if ink is not MUTED or room > 16:
                x = canvas.write(x, 0, shorten(text, room), ink)
