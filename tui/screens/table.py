"""Draws any Display: a lobby, a game, results, a replay or a lesson. It knows no game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

from msgspec.structs import replace
from textual import events, getters, on
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Button

from wordparty.core.display.display import MAIN_ENTRY, Display
from wordparty.core.display.inputs import Back, Enter, Input, Press
from wordparty.core.table.draft import Draft, FrontEnd, Played
from wordparty.net.client.session import TableSession
from wordparty.net.client.updates import ClockReading, Ended
from wordparty.tui.app import PartyApp
from wordparty.tui.parts.abreast import Abreast
from wordparty.tui.parts.console import Console
from wordparty.tui.parts.line import Line
from wordparty.tui.parts.offers import SHORTCUTS, OfferBar, offer_with_key
from wordparty.tui.parts.reactions import Reactions
from wordparty.tui.parts.scores import ScoreRow
from wordparty.tui.parts.side import Guide, Side
from wordparty.tui.parts.too_small import TooSmall, is_too_small
from wordparty.tui.screens.panel import PanelScreen
from wordparty.tui.widgets.flat_button import FlatButton
from wordparty.tui.widgets.timer import DialogTimer
from wordparty.tui.widgets.zone import Acted
from wordparty.tui.widgets.zones import FOCUS_KEYS, Zones

if TYPE_CHECKING:
    from wordparty.net.client.client import Client

_SIDE_FROM = 112  # Columns.
_GUIDE_FROM = 29  # Rows, and one more for each player.
_GLASS_FROM = 35
_GUIDE_SECONDS = 12.0


class Seat(Protocol):
    """Where Displays come from and inputs go: a `TableSession`, or a `SoloSeat`."""

    @property
    def display(self) -> Display: ...
    @property
    def clock(self) -> ClockReading: ...
    def give(self, input: Input, /) -> None: ...
    def close(self) -> None: ...


class TableScreen(Screen[Ended]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", show=False),
        Binding("enter", "main_offer", show=False, priority=True),
        *SHORTCUTS,
    ]
    AUTO_FOCUS = ""
    BLANK = True

    app = getters.app(PartyApp)

    def __init__(self, sit: Callable[..., Seat], client: Client | None = None) -> None:
        """`sit` is given `show`, `task`, `ended` and `calm`. A client can go on in plain mode."""
        super().__init__()
        self._sit, self._client = sit, client
        self.shown: Display | None = None
        self._panel: PanelScreen | None = None
        self._guides_read: set[tuple[str, ...]] = set()
        self._guide_read = self._over = False
        self.heading, self.reactions = Line(id="heading"), Reactions()
        self.corner = OfferBar(wraps=False, id="corner")
        self.scores, self.guide = ScoreRow(), Guide(id="first-guide")
        self.zones, self.side, self.console = Zones(), Side(), Console()
        self.too_small = TooSmall(offers_plain=client is not None)

    def compose(self) -> ComposeResult:
        yield Abreast(self.heading, self.reactions, self.corner, id="top")
        yield from (self.scores, self.guide)
        yield Abreast(self.zones, self.side, id="middle")
        yield from (self.console, self.too_small)

    def on_mount(self) -> None:
        self.seat = self._sit(
            show=lambda _: self.app.call_later(self._catch_up),
            task=partial(self.call_later, self._run_task),
            ended=partial(self.call_later, self._end),
            calm=self.app.look.motion == "off",
        )
        self.app.leave_table = self.seat.close
        self.app.theme_changed_signal.subscribe(self, lambda _: self._redraw())
        self.call_next(self._redraw)

    def give(self, input: Input) -> None:
        if not self._over:
            if (at := self.app.pointer) and self.shown:
                input = replace(input, at=at, prompt_id=input.prompt_id or self.shown.prompt_id)
            self.zones.hold_still()
            self.seat.give(input)
            self._draw()

    def on_acted(self, event: Acted) -> None:
        event.stop()
        self._put_guide_away()
        self.give(event.input)

    def on_resize(self) -> None:
        self._redraw()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # A new look restyles every screen, covered or not.
        self._redraw()

    def on_key(self, event: events.Key) -> None:
        """Typing goes to the text field, wherever the focus was."""
        field = self.console.field
        if event.character and event.is_printable and field.is_on_screen:
            self.set_focus(field)
            field.insert_text_at_cursor(event.character)

    def _put_guide_away(self) -> None:
        """It goes with the prompt, since the pieces beneath it would move."""
        self._guide_read = True

    @on(Button.Pressed, "TooSmall FlatButton")
    def _go_on_in_plain_mode(self) -> None:
        from wordparty.tui.plain.narrator import Narrator
        from wordparty.tui.plain.session import play_in_lines

        if client := self._client:
            self._over = True
            client.listen(lambda _: None)
            self.app.carry_on = partial(play_in_lines, client, Narrator(client.now))
            self.app.exit()

    def action_back(self) -> None:
        if self._roaming:
            self._focus_field()
        else:
            self.give(Back())

    def action_main_offer(self) -> None:
        """The text field and the buttons take Enter themselves."""
        if isinstance(self.focused, Button) or not self.shown:
            raise SkipAction
        if self.zones.take_key("enter"):
            return
        offer = next((offer for offer in self.shown.offers if offer.enter), None)
        if self.focused or not offer:
            raise SkipAction
        self.give(Press(offer.id, prompt_id=self.shown.prompt_id))

    def action_shortcut(self, key: str) -> None:
        shown = self.shown
        if self._roaming and key in FOCUS_KEYS:
            raise SkipAction
        if shown and (offer := offer_with_key((*shown.offers, *shown.corner), key)):
            self.give(Press(offer.id, prompt_id=shown.prompt_id))
        elif not self.zones.take_key(key):
            raise SkipAction

    def action_interrupt(self) -> None:
        """The first asks, and the second leaves in the way that harms nobody."""
        panel = self.seat.display.panel
        if panel and panel.id == "leave":
            self.give(Press(next(offer.id for offer in panel.offers if offer.enter)))
            return
        self.give(Enter(MAIN_ENTRY, "/quit"))
        if is_too_small(self.app.size) and self.seat.display.panel:
            self.action_interrupt()

    @property
    def _roaming(self) -> bool:
        """The focus has left the text field, for a button or a zone."""
        return self.focused not in (None, self.console.field)

    def _catch_up(self) -> None:
        if self.is_attached and self.seat.display is not self.shown:
            self._draw()

    def _redraw(self) -> None:
        """The window or the look has changed, so text is coloured and cut afresh."""
        if hasattr(self, "seat"):
            self._draw()

    def _draw(self) -> None:
        if self._over or not self.app.is_running:  # An app that closes takes its widgets away.
            return
        before, display = self.shown, self.seat.display
        self.shown = display
        small = is_too_small(self.app.size)
        self.set_class(small, "-too-small")
        if self._guide_read and before and before.prompt_id != display.prompt_id:
            self.guide.display = False
        self._follow_panel(display, wanted=display.panel is not None and not small)
        self._draw_frame(display)
        self._call_attention(before, display)
        self._place_focus(small, new_prompt=not before or before.prompt_id != display.prompt_id)
        if not self.is_active:
            for sand in self.app.screen.query(DialogTimer):
                sand.show(display.timer, self.seat.clock)
            if before and replace(display, panel=before.panel) != before:
                self.app.changed_beneath.add(self)

    def _draw_frame(self, display: Display) -> None:
        (width, height), clock = self.app.size, self.seat.clock
        wide = width >= _SIDE_FROM and display.page != "opening"
        spare_rows = height - len(display.scores)
        detail = f" · {display.detail}" if display.detail else ""
        self.heading.show(Content.assemble((display.title, "bold $accent"), detail))
        self.reactions.follow(display.reactions)
        self.corner.show(display.corner, display.prompt_id)
        self.zones.show(display.zones, display.prompt_id, display.timer, display.grand_timer, clock)
        chat, had_chat = self.console.chat, self.console.chat.display
        self.console.show(display, with_log=not wide)
        self.scores.scores = display.scores
        self.scores.display, self.side.display = bool(display.scores) and not wide, wide
        guide_beside = wide and spare_rows >= _GUIDE_FROM
        if wide:
            self.side.show(display, guide_beside)
        if display.page == "game" and display.guide not in self._guides_read:
            self._guides_read.add(display.guide)
            self._guide_read = False
            self.guide.show(display.guide)
            self.guide.display = bool(display.guide) and height >= 24 and not guide_beside
            self.set_timer(_GUIDE_SECONDS, self._put_guide_away)
        if chat.display and not self.zones.stays_under(0 if had_chat else chat.room):
            self.guide.display = False  # With both, a hand of cards would not fit.

        timer = None if self.zones.shows_timer else display.timer
        in_glass = wide and spare_rows >= _GLASS_FROM
        for sand, used in ((self.side.glass, in_glass), (self.console.bar, not in_glass)):
            sand.display = used and timer is not None
            sand.show(timer if used else None, clock)

    def _call_attention(self, before: Display | None, display: Display) -> None:
        if display.urgent and not (before and before.urgent) and self.app.settings.bell:
            self.app.bell()
        self.app.title = f"{'Your turn!' if display.urgent else display.title} - wordparty"

    def _place_focus(self, small: bool, new_prompt: bool) -> None:
        """A button keeps the focus only while its prompt lasts, so Enter never presses another."""
        if small:
            self.set_focus(next(iter(self.too_small.query(FlatButton)), None))
        elif new_prompt or not self.focused or not self.focused.is_on_screen:
            self._focus_field()

    def _focus_field(self) -> None:
        self.set_focus(self.console.field if self.shown and self.shown.entry else None)

    def _follow_panel(self, display: Display, wanted: bool) -> None:
        if self._panel and not wanted:
            self._panel = None
            self._close_dialogs()
        elif self._panel:
            self._panel.show(display)
        elif wanted and self.is_active:
            self._panel = PanelScreen(display, self.give)
            self._open(self._panel)

    def _open(self, dialog: Screen[None]) -> None:
        """Once it is there, the timer moves into it."""
        self.app.push_screen(dialog)
        dialog.call_later(self._draw)

    def _close_dialogs(self) -> None:
        while self.app.screen is not self:
            self.app.pop_screen()

    def _run_task(self, task: str) -> None:
        if task == "settings":
            from wordparty.tui.screens.settings import SettingsDialog

            self._open(SettingsDialog(at_table=True))
        elif task == "copy" and (panel := self.seat.display.panel):
            self.app.copy_to_clipboard("".join(offer.copies for offer in panel.offers))

    def _end(self, ended: Ended) -> None:
        if not self._over:
            self._over = True
            self.seat.close()
            self.app.leave_table, self.app.title = None, "wordparty"
            self._close_dialogs()
            self.dismiss(ended)


def table_screen(client: Client, notice: str = "", played: Played | None = None) -> TableScreen:
    """`notice` is for this player alone."""

    def sit(calm: bool, **callbacks: Any) -> TableSession:
        front_end = FrontEnd(calm, notice=notice, played=played)
        return TableSession(client, draft=Draft(front_end=front_end), **callbacks)

    return TableScreen(sit, client)
