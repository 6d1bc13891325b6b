"""One visit to a table. It follows the client, and keeps the right page on the screen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from wordparty.core.table import requests as ask
from wordparty.core.table.requests import CHAT_LENGTH
from wordparty.core.table.scene import Scene
from wordparty.core.table.view import Settings
from wordparty.net.client.updates import Ended, LinkChanged, Update
from wordparty.tui.screens.page import Page
from wordparty.tui.screens.table.lobby import Lobby
from wordparty.tui.screens.table.play import Play
from wordparty.tui.screens.table.results import Results, verdict
from wordparty.tui.widgets.field import Field

if TYPE_CHECKING:
    from wordparty.net.client.client import Client
    from wordparty.tui.app import PartyApp

_FAREWELL_SECONDS = 0.6  # How long leaving waits for the table to hear of it.
_MEANINGS_KEPT = 200
TablePage = Lobby | Play | Results


class Visit:
    def __init__(
        self, app: PartyApp, client: Client, ended: Callable[[Ended], object], notice: str = ""
    ) -> None:
        self.app, self.client, self.notice = app, client, notice
        self.scene: Scene = client.scene
        self.link_up = True
        self.chat = Field(limit=CHAT_LENGTH)
        self.meanings: dict[str, str] = {}
        self.explained: set[str] = set()  # The modes whose how-to has been shown.
        self.read_to = -1  # The number of the last line of the log that the player has seen.
        self.mark_read()
        self._ended = ended
        self._over = False
        self._depth = len(app.screen_stack)
        self._configuring: list[Settings] = []
        self.page: TablePage = self._page_for_scene()

    def begin(self) -> None:
        self.app.leave_table = self.client.close
        self.app.push_screen(self.page)
        self.client.listen(lambda update: self._soon(self._follow, update))

    @property
    def settings(self) -> Settings:
        """The table's settings, with this player's changes that are still on their way."""
        return self._configuring[-1] if self._configuring else self.scene.table.settings

    def configure(self, **changes: Any) -> None:
        self._configuring.append(replace(self.settings, **changes))

        def answered(answer: ask.Answer) -> None:
            self._configuring.pop(0)
            self.scene = self._latest()
            self._report(answer)

        self.request(ask.Configure(self.settings), answered)

    def send(self, command: ask.Command) -> None:
        """A refusal shows on whichever page is on top."""
        self.request(command, self._report)

    def request(
        self, request: ask.Command | ask.Query, then: Callable[[ask.Answer], object]
    ) -> None:
        self.client.send(request, self.on_screen(then))

    def on_screen(self, then: Callable[[ask.Answer], object]) -> Callable[[ask.Answer], None]:
        """Carry an answer from the client's thread to the app's."""

        def deliver(answer: ask.Answer) -> None:
            if not self._over:
                then(answer)
                self._redraw()

        return partial(self._soon, deliver)

    def say(self) -> None:
        text = self.chat.text

        def answered(answer: ask.Answer) -> None:
            if answer.refusal and not self.chat.text:
                self.chat.set(text)
            self._report(answer)

        if text.strip():
            self.chat.set("")
            self.request(ask.Say(text), answered)

    def mark_read(self) -> None:
        if self.scene.log:
            self.read_to = self.scene.log[-1].number

    def define(self, word: str) -> None:
        def answered(answer: ask.Answer) -> None:
            self.meanings[word] = (answer.verdict and answer.verdict.definition) or ""

        if word not in self.meanings:
            self.meanings[word] = ""
            if len(self.meanings) > _MEANINGS_KEPT:
                del self.meanings[next(iter(self.meanings))]
            self.request(ask.Define(word), answered)

    def show_results(self) -> None:
        if self.scene.table.phase == "results" and isinstance(self.page, Play):
            self._turn_to(Results(self))

    def show_last_move(self) -> None:
        self._turn_to(Play(self, looking_back=True))

    def leave(self, farewell: ask.Command | None, reason: str = "") -> None:
        end = partial(self._end, Ended(reason, failed=False))
        if farewell and self.link_up:
            self.request(farewell, lambda _: end())
            self.app.set_timer(_FAREWELL_SECONDS, end)
        else:
            end()

    def _soon(self, run: Callable[[Any], None], value: object) -> None:
        if self.app.is_running:
            self.app.call_later(run, value)

    def _latest(self) -> Scene:
        """An answer can come just before the scene that it caused."""
        newest = self.client.scene
        return newest if self.page.fits(newest) else self.scene

    def _follow(self, update: Update) -> None:
        if self._over:
            return
        match update:
            case Ended(reason, failed):
                self._end(Ended(self._final_scores() + reason, failed))
                return
            case LinkChanged(up):
                self.link_up = up
                self.page.tell("")
            case Scene():
                self.scene = update
                for line in update.log[-8:]:
                    if line.word:
                        self.define(line.word)
        if self.page.fits(self.scene):
            self.page.follow()
        else:
            self._turn_to(self._page_for_scene())
        self._redraw()

    def _final_scores(self) -> str:
        """A table can close as its last game ends, before anyone has read the result."""
        deal = self.scene.table.deal
        if deal is None or deal.result is None:
            return ""
        scores = zip(deal.names, deal.result.scores, strict=True)
        told = ", ".join(f"{name} {score}" for name, score in scores)
        return f"{verdict(deal.names, deal.result)} {told}. "

    def _page_for_scene(self) -> TablePage:
        match self.scene.table.phase:
            case "lobby":
                before = getattr(self, "page", None)
                return Lobby(
                    self, pick_mode=isinstance(before, Results) and before.wants_another_mode
                )
            case "playing":
                return Play(self)
            case "results":
                return Results(self)

    def _turn_to(self, page: TablePage) -> None:
        self._pop_to(self._depth + 1)
        self.page = page
        self.app.switch_screen(page)

    def _pop_to(self, depth: int) -> None:
        while len(self.app.screen_stack) > depth:
            self.app.pop_screen()

    def _end(self, ended: Ended) -> None:
        if not self._over:
            self._over = True
            self.app.leave_table = None
            self.client.close()
            self._pop_to(self._depth)
            self.app.set_window_title("")
            self._ended(ended)

    def _report(self, answer: ask.Answer) -> None:
        if answer.refusal and isinstance(page := self.app.screen, Page):
            page.tell(answer.refusal, problem=True)

    def _redraw(self) -> None:
        for page in self.app.screen_stack[self._depth :]:
            if isinstance(page, Page):
                page.redraw()
