"""The game in play: a stage, and all that the table adds to it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.widget import Widget

from wordparty.core.game import Action
from wordparty.core.table import requests as ask
from wordparty.core.table.scene import Scene
from wordparty.core.table.view import Member, TableView
from wordparty.core.view import Timer
from wordparty.tui.look import (
    ACCENT,
    MUTED,
    STRONG,
    WARNING,
    Ink,
)
from wordparty.tui.screens.stage_page import SIDE_PANEL_FROM, StagePage
from wordparty.tui.screens.table.chat import RECONNECTING, Chat, chat_label
from wordparty.tui.screens.table.players import handicap_text, open_player
from wordparty.tui.screens.table.table_menu import TableMenu, ask_to_leave
from wordparty.tui.widgets.canvas import Canvas, wrap
from wordparty.tui.widgets.footer import Shortcut
from wordparty.tui.widgets.log import Row, draw_rows, numbered_rows
from wordparty.tui.widgets.painted import Sheet
from wordparty.tui.widgets.scores import Score

if TYPE_CHECKING:
    from wordparty.tui.screens.table.visit import Visit

_HOW_TO_SECONDS = 12.0
_GUIDE_FITS_FROM = 29  # Rows, and one more for each player.
_LAST_MOVE_SECONDS = 4.0


class Play(StagePage):
    def __init__(self, visit: Visit, *, looking_back: bool = False) -> None:
        scene = visit.scene
        assert scene.view and scene.table.deal
        super().__init__(scene.game, scene.view)
        self.visit = visit
        self.deal = scene.table.deal
        self.meanings = visit.meanings
        self.curtain = Sheet(self._paint_curtain, "curtain")
        self.how_to = Sheet(self._paint_how_to, "how-to")
        self.curtain.display = self.how_to.display = False
        self._was_my_move = False
        self._ending = looking_back
        self._paused_for_help = False

    @property
    def table(self) -> TableView:
        return self.visit.scene.table

    def fits(self, scene: Scene) -> bool:
        return scene.table.deal is not None and scene.table.deal.number == self.deal.number

    def follow(self) -> None:
        scene, table = self.visit.scene, self.table
        self.lines = [line for line in scene.log if line.number >= self.deal.first_line]
        if self.staged and self.side.display:
            self.visit.mark_read()
        self.curtain.display = table.paused is not None
        self.stage.display = table.paused is None
        typing = table.phase == "playing" and not table.paused and scene.seat is not None
        self.field = self.entry if typing else None
        if scene.view and scene.view != self.view:
            self.show(scene.view)
        if not self.staged:
            return
        self.show_timer()
        self._call_attention()
        if table.phase == "results" and not self._ending:
            self._ending = True
            self.set_timer(_LAST_MOVE_SECONDS, self._to_results_unless_busy)

    def send(self, action: Action, answered: Callable[[str | None], None] | None) -> None:
        if answered:
            self.visit.client.act(action, self.visit.on_screen(lambda to: answered(to.refusal)))
        else:
            self.visit.client.act(action, replace=True)

    def now(self) -> float:
        return self.visit.client.now()

    def prompt(self) -> str:
        if self.table.phase == "results":
            return "Game over! Press Enter for the results."
        return self.table.paused or super().prompt()

    def my_move(self) -> bool:
        return self.table.phase == "playing" and not self.table.paused and super().my_move()

    def timer(self) -> Timer | None:
        return None if self.table.paused else super().timer()

    def banner(self) -> Row:
        if not self.visit.link_up:
            return RECONNECTING
        if absent := self._holding_up():
            cure = (
                "Press Esc to skip them or to bring in a bot." if self.visit.scene.leading else ""
            )
            return (
                (f"{absent.name} is away. {cure or 'The leader can go on without them.'}", WARNING),
            )
        if self.table.held:
            return ((self.table.held, WARNING),)
        return ()

    def banner_clicked(self) -> None:
        if self.visit.scene.leading and (absent := self._holding_up()):
            open_player(self.visit, absent.id)

    def scores(self) -> list[Score]:
        scores = super().scores()
        for seat, member in enumerate(map(self.table.member, self.deal.seats)):
            if member:
                stand_in = member.cover == "bot"
                notes = (
                    "bot" * bool(member.bot or stand_in),
                    "skipped" * (member.cover == "skip"),
                    handicap_text(member.handicap),
                )
                note = ", ".join(filter(None, notes))
                scores[seat] = replace(scores[seat], away=member.away, note=note)
        return scores

    def detail(self) -> str:
        notes = (
            super().detail(),
            "watching" * (self.view.seat is None),
            "seeded deal" * self.table.seeded,
        )
        return " · ".join(filter(None, notes))

    def stage_keys(self) -> list[Shortcut]:
        if self.table.phase == "results":
            return [Shortcut("enter", "results", self.visit.show_results)]
        if self.table.paused:
            resume = partial(self.visit.send, ask.Pause(False))
            return [] if self.view.seat is None else [Shortcut("enter", "carry on", resume)]
        return super().stage_keys()

    def page_keys(self) -> list[Shortcut]:
        return [
            Shortcut(
                "escape", "menu", lambda: self.open(TableMenu(self.visit, self.stage_keys, self))
            )
        ]

    def corner_keys(self) -> list[Shortcut]:
        member = self.visit.scene.member
        hints = member is not None and member.handicap.hints
        return [
            *([Shortcut("f10", "hint", self.ask_hint)] if hints else []),
            Shortcut("f9", chat_label(self.visit), lambda: self.open(Chat(self.visit))),
            *super().corner_keys(),
        ]

    def ask_hint(self) -> None:
        def answered(answer: ask.Answer) -> None:
            self.tell(answer.refusal or answer.hint or "No hint just now.", problem=not answer.hint)

        self.visit.request(ask.AskHint(), answered)

    def show_help(self) -> None:
        """Bots can wait while their only opponent reads the rules."""
        super().show_help()
        if self.table.solo and self.table.phase == "playing" and not self.table.paused:
            self._paused_for_help = True
            self.visit.send(ask.Pause())

    def on_screen_resume(self) -> None:
        if self._paused_for_help and self.app.screen is self:
            self._paused_for_help = False
            self.visit.send(ask.Pause(False))

    def interrupt(self) -> None:
        ask_to_leave(self.visit)

    def press(self, key: str, character: str | None = None) -> None:
        self._hide_how_to()
        super().press(key, character)

    def stand_ins(self) -> list[Widget]:
        return [self.curtain]

    def compose(self) -> ComposeResult:
        header, *rest = super().compose()
        yield from (header, self.how_to, *rest)

    def opened(self) -> None:
        self.follow()
        if self.table.phase == "playing" and self.game.mode.id not in self.visit.explained:
            self.visit.explained.add(self.game.mode.id)
            self.how_to.display = not self._side_has_guide()
            self.set_timer(_HOW_TO_SECONDS, self._hide_how_to)

    def on_resize(self, event: events.Resize) -> None:
        if self._side_has_guide():
            self._hide_how_to()

    def on_click(self) -> None:
        self._hide_how_to()

    def _hide_how_to(self) -> None:
        if self.how_to.display:
            self.how_to.display = False

    def _side_has_guide(self) -> bool:
        width, height = self.app.size
        return width >= SIDE_PANEL_FROM and height >= _GUIDE_FITS_FROM + len(self.view.names)

    def _holding_up(self) -> Member | None:
        waited_for = (self.table.member(self.deal.seats[seat]) for seat in self.view.status.waiting)
        return next(
            (each for each in waited_for if each and each.away and each.cover == "wait"), None
        )

    def _call_attention(self) -> None:
        mine = self.my_move()
        if mine and not self._was_my_move:
            self.party.ring()
        self._was_my_move = mine
        self.party.set_window_title("Your turn!" if mine else self.game.mode.title)

    def _to_results_unless_busy(self) -> None:
        if self.app.screen is self:
            self.app.call_later(self.visit.show_results)

    def _paint_how_to(self, canvas: Canvas) -> None:
        canvas.fill(0, 0, canvas.width, canvas.height, Ink(on="panel"))
        lines = self.game.mode.how_to
        x = max(1, (canvas.width - max(map(cell_len, lines)) - 3) // 2)
        draw_rows(canvas, x, 0, numbered_rows(lines, canvas.width))
        canvas.write(canvas.width - 2, 0, "×", ACCENT)

    def _paint_curtain(self, canvas: Canvas) -> None:
        y = canvas.height // 2 - 4
        for row in range(y, y + 3):
            canvas.centre(row, "██  ██", Ink("accent"))
        lines = wrap(self.table.paused or "", 70)
        for row, line in enumerate(lines, y + 4):
            canvas.centre(row, line, STRONG)
        canvas.centre(
            y + 5 + len(lines), "No peeking: the letters come back when play goes on.", MUTED
        )
