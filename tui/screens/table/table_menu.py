"""Esc at a table: all that can be done apart from playing, and the way out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from wordparty.core.table import requests as ask
from wordparty.tui.screens.dialog import Choose, MenuDialog, function_key_items
from wordparty.tui.screens.help import Help
from wordparty.tui.screens.page import Page
from wordparty.tui.screens.table.chat import Chat
from wordparty.tui.screens.table.invite import Invite
from wordparty.tui.screens.table.lookup import LookUp
from wordparty.tui.screens.table.players import Players, open_player
from wordparty.tui.widgets.footer import Shortcut
from wordparty.tui.widgets.menu import Item

if TYPE_CHECKING:
    from wordparty.tui.screens.table.play import Play
    from wordparty.tui.screens.table.visit import Visit


class TableMenu(MenuDialog):
    def __init__(
        self, visit: Visit, own_keys: Callable[[], Sequence[Shortcut]], play: Play | None = None
    ) -> None:
        super().__init__("Menu", visit.notice)
        self.visit = visit
        self._play = play
        self._own = function_key_items(own_keys)

    def items(self) -> Sequence[Item]:
        visit, scene, table = self.visit, self.visit.scene, self.visit.scene.table
        playing = table.phase == "playing"
        items = [
            self._item(f"{member.name} is away: wait, skip or a bot", open_player, visit, member.id)
            for member in table.members
            if member.away and playing and scene.leading
        ]
        if playing and scene.view and scene.seat is not None:
            pause = ask.Pause(not table.paused)
            items.append(self._item("Pause" if pause.paused else "Carry on", visit.send, pause))
            if scene.seat in scene.view.status.waiting:
                items.append(self._item("Skip my move", visit.send, ask.SkipMe()))
            if self._play and scene.member and scene.member.handicap.hints:
                items.append(self._item("Hint", self._play.ask_hint, key="F10"))
        items += [self._item(own.label, own.run, key=own.value) for own in self._own if own.run]
        items += [
            self._item("How to play", self._help, key="F1"),
            self._item("What happened" if table.solo else "Chat", self._show, Chat, key="F9"),
            self._item("Dictionary", self._show, LookUp),
            self._item("Players", self._show, Players),
        ]
        if not table.solo:
            items.append(self._item("Invite friends", self._show, Invite))
        items.append(self._item("Colours and sound", self._settings))
        if playing and scene.leading:
            items.append(self._item("End this game", self._ask_to_end))
        return [*items, self._item("Leave", ask_to_leave, visit, key="Ctrl+C")]

    def _item(self, label: str, run: Callable[..., object], *args: object, key: str = "") -> Item:
        return Item(label, self.closing(partial(run, *args)), key)

    def _show(self, dialog: Callable[[Visit], Page]) -> None:
        self.open(dialog(self.visit))

    def _help(self) -> None:
        if self._play:
            self._play.show_help()
        else:
            self.open(Help(self.visit.scene.game.mode))

    def _settings(self) -> None:
        from wordparty.tui.screens.settings import SettingsMenu

        self.open(SettingsMenu(at_table=True))

    def _ask_to_end(self) -> None:
        end = Item("End it", partial(self.visit.send, ask.ToLobby()))
        text = "Nobody wins, and everyone goes back to the lobby."
        self.open(Choose("End this game?", text, Item("Keep playing"), end))


class _Leaving(Choose):
    def interrupt(self) -> None:
        """A second Ctrl+C takes the first way out."""
        self.menu.choose(0)


def ask_to_leave(visit: Visit) -> None:
    scene = visit.scene
    playing = scene.table.phase == "playing"
    saved = "The game is saved. Carry on with it from the home screen." * playing
    if scene.table.solo:
        ways = [Item("Leave", partial(visit.leave, None, saved), help=saved)]
    elif scene.owner:
        running = "The table is still open. wordparty host --resume goes back to it."
        ways = [
            Item(
                "Close the table for everyone",
                partial(visit.leave, ask.CloseTable(), saved),
                help=saved,
            ),
            Item(
                "Leave it running",
                partial(visit.leave, ask.Leave(), running),
                help="The others play on. You can join it again.",
            ),
        ]
    else:
        help = "A bot plays your seat until you come back." * (playing and scene.seat is not None)
        ways = [
            Item("Leave", partial(visit.leave, ask.Leave() if scene.member else None), help=help)
        ]
    visit.app.push_screen(_Leaving("Leave the table?", "", *ways, Item("Stay")))
