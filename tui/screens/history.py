"""Finished games, newest first, under the player's records."""

import time
from functools import partial

from wordparty.core.registry import load_game
from wordparty.core.text import listed
from wordparty.net.store.history import PastGame, finished_games, load_replay
from wordparty.tui.look import BORDER, MUTED, STRONG
from wordparty.tui.screens.page import Page
from wordparty.tui.screens.records import personal_records
from wordparty.tui.screens.replay import ReplayPage
from wordparty.tui.widgets.canvas import Canvas, shorten
from wordparty.tui.widgets.footer import Shortcut
from wordparty.tui.widgets.menu import Item, Menu

_RECORD_ROWS = 3


class History(Page):
    def __init__(self) -> None:
        super().__init__("History")
        self._games: list[PastGame] | None = None
        self._items: list[Item] = []
        self._records: dict[str, list[tuple[str, str]]] = {}
        self.menu = Menu(lambda: self._items)

    def on_mount(self) -> None:
        self.in_background(finished_games, self._show)

    def shortcuts(self) -> list[Shortcut]:
        replay = Shortcut("enter", "replay", partial(self.menu.choose, self.menu.index))
        return [*([replay, *self.menu.shortcuts()] if self._items else []), *super().shortcuts()]

    def scroll_by(self, rows: int) -> None:
        self.menu.move(rows)

    def paint(self, canvas: Canvas) -> None:
        if not self._games:
            empty = "No finished games yet. Those that you host or play against bots are kept here."
            self.draw_message(
                canvas, canvas.height // 2 - 1, 3, "" if self._games is None else empty
            )
            return
        self._draw_records(canvas, self._games)
        top = _RECORD_ROWS + 2
        canvas.box(0, top, canvas.width, canvas.height - top - 2, BORDER, "Finished games")
        self.menu.draw(canvas, 1, top + 1, canvas.width - 3, canvas.height - top - 4)
        self.draw_message(canvas, canvas.height - 2, 2, self.menu.current.help)

    def _draw_records(self, canvas: Canvas, games: list[PastGame]) -> None:
        name, mode = self.party.settings.name, games[self.menu.index].mode
        if mode not in self._records:
            self._records[mode] = personal_records(games, name, mode)
        canvas.box(0, 0, canvas.width, _RECORD_ROWS + 2, BORDER, f"Records of {name}")
        if not self._records[mode]:
            canvas.centre(2, f"Nobody called {name} played in these games.", MUTED)
        half = canvas.width // 2
        for index, (label, value) in enumerate(self._records[mode]):
            x, y = 3 + index // _RECORD_ROWS * (half - 1), 1 + index % _RECORD_ROWS
            end = canvas.write(x, y, label, MUTED)
            canvas.right(x + half - 5, y, shorten(value, x + half - 6 - end), STRONG)

    def _show(self, games: list[PastGame]) -> None:
        self._games = games
        self._items = [self._item(game) for game in games]

    def _item(self, game: PastGame) -> Item:
        when = time.strftime("%d %b %H:%M", time.localtime(game.finished))
        winners = listed([game.names[seat] for seat in game.result.winners]) or "Nobody"
        scores = zip(game.names, game.result.scores, strict=True)
        return Item(
            f"{game.id:>4}  {when}  {load_game(game.mode).mode.title}",
            partial(self._replay, game.id),
            f"{winners} won",
            ", ".join(f"{name} {score}" for name, score in scores),
        )

    def _replay(self, game_id: int) -> None:
        self.in_background(
            partial(load_replay, game_id), lambda replay: self.open(ReplayPage(replay))
        )
