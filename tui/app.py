"""The app holds the look and hands keys to the page on top. All else belongs to the pages."""

import os
from collections.abc import Callable
from typing import ClassVar

from rich.console import RenderableType
from textual import events
from textual.app import App

from wordparty.core.refusal import Refusal
from wordparty.core.text import clean
from wordparty.themes.theme import STYLES, shipped_theme
from wordparty.tui.ascii import to_ascii
from wordparty.tui.hangup import end_with_the_terminal
from wordparty.tui.look import Colours, Look
from wordparty.tui.screens.page import Page
from wordparty.tui.settings import Settings, load_theme, save_settings
from wordparty.tui.terminal import choose_look
from wordparty.tui.textual_theme import textual_theme

_COLOURS: dict[str | None, Colours] = {"truecolor": "full", "256": "256"}


class PartyApp(App[str]):
    """`begin` opens the first page. The app's result is a last line for the terminal."""

    CSS_PATH: ClassVar = sorted(STYLES.glob("*.tcss"))
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(
        self,
        begin: Callable[["PartyApp"], object],
        settings: Settings | None = None,
        *,
        guest: bool = False,
    ) -> None:
        self.look = Look()
        super().__init__(ansi_color=True)
        self.guest = guest
        self.crash: Exception | None = None
        self.leave_table: Callable[[], None] | None = None  # For when the app ends mid-visit.
        self.window_title = ""
        self._begin = begin
        self.settings = settings or Settings()
        self.problems = [*filter(None, (self.settings.problem, self._adopt(self.settings)))]
        self.stylesheet.set_variables(self.get_css_variables())

    def on_mount(self) -> None:
        self._write("\x1b[22;0t")  # Keeps the window's title, to put it back at the end.
        self.set_window_title("")
        if not self.is_headless and not self.guest:  # A guest's door ends its process.
            end_with_the_terminal(self)
        self._begin(self)
        if self.problems:
            from wordparty.tui.screens.dialog import notice

            self.push_screen(notice("A file could not be used", " ".join(self.problems)))

    def on_unmount(self) -> None:
        self._write("\x1b]2;\x07\x1b[23;0t")

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not self.screen_stack:
            return  # The app is closing.
        # Straight to the page, so that keys keep their order when one of them changes the page.
        page = self.screen if isinstance(event, events.Key | events.Paste) else None
        if isinstance(page, Page) and isinstance(event, events.Key):
            page.press(event.key, event.character)
        elif isinstance(page, Page) and isinstance(event, events.Paste):
            page.paste(event.text)
        else:
            await super().on_event(event)

    def change_settings(self, settings: Settings) -> str:
        """Use and remember them. Returns what went wrong, if anything."""
        problem = self._adopt(settings)
        self.refresh_css(animate=False)
        for screen in self.screen_stack:
            for widget in screen.walk_children(with_self=True):
                widget.refresh()
        try:
            if not self.guest:
                save_settings(settings)
        except Refusal as refusal:
            return str(refusal)
        return problem

    def set_window_title(self, text: str) -> None:
        title = to_ascii(clean(f"{text} - wordparty" if text else "wordparty"))
        if title != self.window_title:
            self.window_title = title
            self._write(f"\x1b]2;{title}\x07")

    def ring(self) -> None:
        if self.settings.bell:
            self.bell()

    def open_url(self, url: str, *, new_tab: bool = True) -> None:
        """Never: for a guest it would open on the host's machine."""

    def panic(self, *renderables: RenderableType) -> None:
        self._fatal_error()

    def _fatal_error(self) -> None:
        # Textual would print every variable, and a guest must see none of the host's.
        self.crash = self._exception
        self._close_messages_no_wait()

    def _adopt(self, settings: Settings) -> str:
        try:
            theme, problem = load_theme(settings.theme), ""
        except Refusal as refusal:
            theme, problem = shipped_theme("dark"), f"{refusal} The dark theme is used instead."
        colours = "none" if self.no_color else _COLOURS.get(self.console.color_system, "basic")
        self.settings = settings
        self.look = choose_look(settings, theme, colours, os.environ, self.guest)
        self.register_theme(textual_theme(self.look))
        self.theme = "wordparty"
        return problem

    def _write(self, sequence: str) -> None:
        if self._driver and not self.is_headless:
            self._driver.write(sequence)
