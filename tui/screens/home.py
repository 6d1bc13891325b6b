"""The first screen. It imports each of the others, and the network, only once it is chosen."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Literal

from wordparty.core.text import listed
from wordparty.net.protocol.limits import NAME_LENGTH
from wordparty.tui.look import MUTED, STRONG
from wordparty.tui.screens.page import Page
from wordparty.tui.widgets.canvas import Canvas
from wordparty.tui.widgets.field import Field
from wordparty.tui.widgets.footer import Shortcut
from wordparty.tui.widgets.lettering import draw_title
from wordparty.tui.widgets.menu import Item, Menu

if TYPE_CHECKING:
    from wordparty.net.client.client import Client
    from wordparty.net.client.updates import Ended
    from wordparty.net.store.saved_tables import SavedTable

_MENU_WIDTH = 38
_SOLO_BOTS = 2


class Home(Page):
    ROOM = (160, 42)

    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu(self._items)
        self._saved: SavedTable | None = None
        self._opening = False
        if not self.party.settings.name:
            self.field = Field(limit=NAME_LENGTH)

    def shortcuts(self) -> list[Shortcut]:
        keys = [Shortcut("enter", "done", self._take_name)] if self.field else self.menu.shortcuts()
        return [*keys, Shortcut("escape", "quit", self.close)]

    def scroll_by(self, rows: int) -> None:
        self.menu.move(rows)

    def on_screen_resume(self) -> None:
        self.call_after_refresh(self.in_background, _unfinished_table, self._offer)

    def paint(self, canvas: Canvas) -> None:
        scale = 2 if canvas.width >= 160 and canvas.height >= 36 else 1
        spacing = 2 if canvas.height >= 7 * scale + 23 else 1
        height = 7 * scale + 6 + 9 * spacing
        y = draw_title(canvas, max(0, (canvas.height - height) // 2), self.party.look, scale)
        canvas.centre(
            y + spacing - 1, "Bluff Words and FourWords, with friends or against bots", MUTED
        )
        x, y = (canvas.width - _MENU_WIDTH) // 2, y + 2 + 2 * (spacing - 1)
        if self.field:
            canvas.centre(y + 2, "Welcome! What is your name?", STRONG)
            self.field.draw(canvas, x + 6, y + 4, _MENU_WIDTH - 12, "Type it here")
            self.draw_message(canvas, y + 6)
            return
        rows = len(self._items()) * spacing
        self.menu.draw(canvas, x, y, _MENU_WIDTH, rows, spacing=spacing)
        self.draw_message(canvas, y + rows + 1, 3, self.menu.current.help)

    def _items(self) -> list[Item]:
        items = [
            Item(
                "Play against bots",
                partial(self._open_table, solo=True),
                help="Thirteen games, and three levels of opponent.",
            ),
            Item(
                "Host a party",
                partial(self._open_table, solo=False),
                help="Friends join from their own laptops, or from a phone.",
            ),
            Item("Join a party", self._join, help="Find a table nearby."),
            Item("Learn to play", self._learn, help="Two minutes for each game, hands on."),
            Item(
                "Practice",
                self._practice,
                help="Bluff Words puzzles against the clock, and one for today.",
            ),
            Item("History", self._history, help="Your records, and replays of finished games."),
            Item("Settings", self._settings, help="Name, colours, bell and motion."),
            Item("Quit", self.close),
        ]
        if saved := self._saved:
            label = "Carry on your last game" if saved.playing else "Go back to your table"
            help = f"At the table: {listed(saved.names)}."
            items.insert(
                1,
                Item(label, partial(self._resume, saved), help=help, ink=STRONG),
            )
        return items

    def _offer(self, saved: SavedTable | None) -> None:
        if self.menu.index:
            self.menu.index += bool(saved) - bool(self._saved)
        self._saved = saved

    def _take_name(self) -> None:
        name = self.field.text.strip() if self.field else ""
        if not name:
            self.tell("Type your name, then press Enter.", problem=True)
            return
        self.field = None
        if problem := self.party.change_settings(replace(self.party.settings, name=name)):
            self.tell(problem, problem=True)
        self._learn(f"Hello, {name}!", Item("Not now"))

    def _open_table(self, solo: bool) -> None:
        name = self.party.settings.name

        def work() -> Client:
            from wordparty.net.launch import open_lan, open_solo
            from wordparty.net.store.plan import TablePlan

            return (
                open_solo(TablePlan(bots=_SOLO_BOTS), name) if solo else open_lan(TablePlan(), name)
            )

        self._sit_down(work)

    def _resume(self, saved: SavedTable) -> None:
        from wordparty.net.launch import resume_table

        self._sit_down(partial(resume_table, saved, self.party.settings.name))

    def _sit_down(self, work: Callable[[], Client]) -> None:
        def settled(_: object) -> None:
            self._opening = False

        if not self._opening:
            self._opening = True
            self.in_background(work, self._visit, settled)
        self.tell("Setting the table…")

    def _visit(self, client: Client) -> None:
        from wordparty.tui.screens.table.visit import Visit

        self._opening = False
        self.tell("")
        while self.app.screen is not self:
            self.app.pop_screen()
        Visit(self.party, client, self._back_home).begin()

    def _back_home(self, ended: Ended) -> None:
        self.tell(ended.reason, problem=ended.failed)

    def _join(self) -> None:
        from wordparty.tui.screens.join import Join

        self.open(Join(self._visit, name=self.party.settings.name))

    def _learn(self, heading: str = "Learn to play", *others: Item) -> None:
        from wordparty.tui.screens.dialog import Choose

        bluff = Item(
            "Learn Bluff Words",
            partial(self._tutorial, "bluff"),
            help="Cards: add letters, and call the others' bluff.",
        )
        tiles = Item(
            "Learn FourWords",
            partial(self._tutorial, "fourwords"),
            help="Tiles: join two halves into a four-letter word.",
        )
        self.open(Choose(heading, "Each game takes two minutes to learn.", bluff, tiles, *others))

    def _tutorial(self, game: Literal["bluff", "fourwords"]) -> None:
        from wordparty.tui.learn.tutorial import tutorial_screen

        self.open(tutorial_screen(game))

    def _practice(self) -> None:
        from wordparty.tui.learn.practice import practice_screen
        from wordparty.tui.screens.dialog import Choose

        daily = Item(
            "Today's tables",
            lambda: self.open(practice_screen(True)),
            help="The same for everyone today.",
        )
        fresh = Item(
            "Fresh tables",
            lambda: self.open(practice_screen(False)),
            help="As many as you like, with hints.",
        )
        self.open(Choose("Practice", "Make words that use every card on the table.", daily, fresh))

    def _history(self) -> None:
        from wordparty.tui.screens.history import History

        self.open(History())

    def _settings(self) -> None:
        from wordparty.tui.screens.settings import SettingsMenu

        self.open(SettingsMenu())


def _unfinished_table() -> SavedTable | None:
    from wordparty.net.store.saved_tables import unfinished_table

    return unfinished_table()
