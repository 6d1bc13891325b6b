"""What the lobby agrees before a deal: the mode, its options and the dictionary."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, get_args

from msgspec.structs import replace

from wordparty.core.mode import Mode
from wordparty.core.registry import MODE_IDS, load_game
from wordparty.core.setup import Option, chosen
from wordparty.core.words.dictionary import LANGUAGES, Size
from wordparty.tui.look import (
    ACCENT,
    CHOSEN,
    MUTED,
    STRONG,
    TEXT,
    WARNING,
)
from wordparty.tui.screens.dialog import Dialog, MenuDialog
from wordparty.tui.screens.help import Help
from wordparty.tui.widgets.canvas import Canvas, shorten
from wordparty.tui.widgets.footer import Shortcut
from wordparty.tui.widgets.menu import Item, Menu, choice, toggle

if TYPE_CHECKING:
    from wordparty.tui.screens.table.visit import Visit

_SIZES: tuple[tuple[Size, str], ...] = tuple((size, size) for size in get_args(Size))


def player_range(mode: Mode) -> str:
    fewest, most = mode.players
    return f"{fewest}" if fewest == most else f"{fewest}-{most}"


class ModePicker(Dialog):
    def __init__(self, visit: Visit) -> None:
        super().__init__("Choose a game")
        self.visit = visit
        self._modes = [load_game(mode).mode for mode in MODE_IDS]
        self.menu = Menu(self._items, MODE_IDS.index(visit.settings.mode))

    def wanted(self) -> tuple[int, int]:
        return 76, len(self._modes) + 8

    def shortcuts(self) -> list[Shortcut]:
        rules = Shortcut("f1", "rules", lambda: self.open(Help(self._modes[self.menu.index])))
        return [*self.menu.shortcuts(), rules, *super().shortcuts()]

    def scroll_by(self, rows: int) -> None:
        self.menu.move(rows)

    def paint(self, canvas: Canvas) -> None:
        count, here = len(self._modes), len(self.visit.scene.table.members)
        canvas.right(canvas.width - 1, 0, "players", MUTED)
        self.menu.draw(canvas, 0, 1, canvas.width, count)
        for y, mode in enumerate(self._modes, 1):
            ink = CHOSEN if y - 1 == self.menu.index else MUTED
            canvas.write(23, y, shorten(mode.blurb, canvas.width - 29), ink._replace(bold=False))
        mode = self._modes[self.menu.index]
        canvas.write(2, count + 2, mode.blurb, ACCENT)
        for y, line in enumerate(mode.how_to, count + 3):
            canvas.write(2, y, line)
        if not mode.players[0] <= here <= mode.players[1]:
            canvas.write(
                2,
                count + 6,
                f"It needs {player_range(mode)} players, and the table has {here}.",
                WARNING,
            )

    def _items(self) -> list[Item]:
        here = len(self.visit.scene.table.members)
        return [
            Item(
                mode.title,
                self.closing(partial(self.visit.configure, mode=mode.id)),
                player_range(mode),
                ink=STRONG,
                value_ink=TEXT if mode.players[0] <= here <= mode.players[1] else WARNING,
            )
            for mode in self._modes
        ]


class Options(MenuDialog):
    width = 64

    def __init__(self, visit: Visit) -> None:
        super().__init__("Options")
        self.visit = visit

    def items(self) -> Sequence[Item]:
        visit = self.visit
        printed = toggle(
            "As printed",
            visit.settings.as_printed,
            (lambda on: visit.configure(as_printed=on)) if visit.scene.leading else None,
            "Play exactly by the rule sheet, with no house rules.",
        )
        return [*map(self._item, load_game(visit.settings.mode).mode.options), printed]

    def _item(self, option: Option) -> Item:
        settings = self.visit.settings
        values = settings.options.get(settings.mode, {})
        fixed = settings.as_printed and option.printed is not None

        def choose(value: int) -> None:
            self.visit.configure(
                options=settings.options | {settings.mode: values | {option.key: value}}
            )

        return choice(
            option.label,
            option.choices_with(chosen(option, values, settings.as_printed)),
            chosen(option, values, settings.as_printed),
            choose if self.visit.scene.leading and not fixed else None,
            'A house rule, so "As printed" decides it.' if fixed else option.help,
        )


class Words(MenuDialog):
    def __init__(self, visit: Visit) -> None:
        house = visit.scene.table.house_words
        super().__init__("Which words count", f"The host has {house} house words." * bool(house))
        self.visit = visit

    def items(self) -> Sequence[Item]:
        words = self.visit.settings.dictionary
        return [
            choice(
                "Dictionary",
                _SIZES,
                words.size,
                self._setter("size"),
                "Everyday has the words that everyone knows. Large has rare ones too.",
            ),
            choice(
                "Language",
                tuple(LANGUAGES.items()),
                words.language,
                self._setter("language"),
                "Other languages are for Bluff Words only, and their word lists are rougher.",
            ),
            toggle(
                "Family mode",
                words.family,
                self._setter("family"),
                "Bots and hints never use rude words.",
            ),
        ]

    def _setter(self, field: str) -> Callable[[object], None] | None:
        def choose(value: object) -> None:
            self.visit.configure(
                dictionary=replace(self.visit.settings.dictionary, **{field: value})
            )

        return choose if self.visit.scene.leading else None
