"""The lobby: who is here, what will be played, and how friends get in."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from wordparty.core.bots.levels import Level, as_offered, level_choices
from wordparty.core.mode import Mode
from wordparty.core.refusal import Refusal
from wordparty.core.registry import load_game
from wordparty.core.table import requests as ask
from wordparty.core.table.scene import Scene
from wordparty.core.text import listed
from wordparty.core.words.dictionary import LANGUAGES
from wordparty.tui.look import (
    ACCENT,
    BORDER,
    GOOD,
    MUTED,
    WARNING,
)
from wordparty.tui.screens.help import Help
from wordparty.tui.screens.page import Page
from wordparty.tui.screens.table.chat import RECONNECTING, Chat
from wordparty.tui.screens.table.choices import ModePicker, Options, Words, player_range
from wordparty.tui.screens.table.invite import (
    Invite,
    door_keys,
    draw_qr,
    draw_ways_in,
    ways_in_height,
)
from wordparty.tui.screens.table.players import member_item
from wordparty.tui.screens.table.table_menu import TableMenu, ask_to_leave
from wordparty.tui.widgets.canvas import Canvas, wrap
from wordparty.tui.widgets.footer import Shortcut
from wordparty.tui.widgets.lettering import draw_headline
from wordparty.tui.widgets.log import draw_rows, log_rows, numbered_rows
from wordparty.tui.widgets.menu import Item, Menu, choice, toggle

if TYPE_CHECKING:
    from wordparty.tui.screens.table.visit import Visit

_SEEDED = "This table has a seed: whoever knows it knows every hand."
_QR_FROM = 116  # Columns.
_BIG_CODE_FROM = 32  # Rows. Then the code can be read from across the room.


class Lobby(Page):
    ROOM = (136, 38)

    def __init__(self, visit: Visit, *, pick_mode: bool = False) -> None:
        super().__init__("Lobby")
        self.visit = visit
        self.menu = Menu(lambda: [*self._actions(), *self._players()])
        self._pick_mode = pick_mode
        if visit.scene.member and not visit.scene.table.solo:
            self.field = visit.chat

    @property
    def mode(self) -> Mode:
        return load_game(self.visit.settings.mode).mode

    def fits(self, scene: Scene) -> bool:
        return scene.table.phase == "lobby"

    def follow(self) -> None:
        self.visit.mark_read()
        self.party.set_window_title("Lobby")

    def on_mount(self) -> None:
        self.follow()
        if self._pick_mode:
            self._show(ModePicker)

    def interrupt(self) -> None:
        ask_to_leave(self.visit)

    def scroll_by(self, rows: int) -> None:
        self.menu.move(rows)

    def shortcuts(self) -> list[Shortcut]:
        typing = self.field is not None and bool(self.field.text)
        keys = [Shortcut("enter", "say", self.visit.say)] * typing
        keys += [
            key for key in self.menu.shortcuts() if not typing or key.key not in ("left", "right")
        ]
        keys.append(Shortcut("f1", "rules", lambda: self.open(Help(self.mode))))
        if not self.visit.scene.table.solo:
            keys += [Shortcut("f4", "invite", partial(self._show, Invite)), *door_keys(self.visit)]
        keys.append(Shortcut("f9", "", partial(self._show, Chat)))
        return [*keys, Shortcut("escape", "menu", self._open_menu)]

    def paint(self, canvas: Canvas) -> None:
        beside = draw_qr(canvas, canvas.width - 1, 4, self.visit) if canvas.width >= _QR_FROM else 0
        room = Canvas(min(100, canvas.width - (beside and beside + 2)), canvas.height)
        self._paint_room(room)
        canvas.paste(0 if beside else (canvas.width - room.width) // 2, 0, room)

    def _paint_room(self, canvas: Canvas) -> None:
        table, width = self.visit.scene.table, canvas.width
        if table.solo:
            top = max(1, (canvas.height - 22) // 3)
            y = draw_headline(canvas, top, self.mode.title, self.party.look) + 1
        else:
            y = 0
            if canvas.height >= _BIG_CODE_FROM:
                y = draw_headline(canvas, 1, table.code, self.party.look) + 1
            draw_ways_in(canvas, 0, y, width, self.visit)
            y += ways_in_height(table, width)
        warnings = [
            line
            for text in (self.visit.notice, _SEEDED * table.seeded)
            for line in wrap(text, width - 2)
        ]
        bottom = canvas.height - 1 - bool(self.field) - len(warnings)
        actions = len(self._actions())
        height = min(max(actions, len(table.members)) + 2, bottom - y - 2)
        left = width // 2 - 2
        canvas.box(0, y, left, height, BORDER, "Next game")
        self.menu.draw(canvas, 1, y + 1, left - 2, height - 2, slice(actions))
        watching = f", {table.watchers} watching" * bool(table.watchers)
        canvas.box(
            left, y, width - left, height, BORDER, f"Players: {len(table.members)}{watching}"
        )
        self.menu.draw(canvas, left + 1, y + 1, width - left - 2, height - 2, slice(actions, None))
        if self.visit.scene.leading:
            canvas.right(width - 2, y + height - 1, " pick a name to give time or hints ", MUTED)
        self._draw_advice(canvas, y + height)
        self._draw_talk(canvas, y + height + 2, bottom + 1)
        for row, line in enumerate(warnings, bottom + 1):
            canvas.write(1, row, line, WARNING)
        if self.field:
            self.field.draw(canvas, 1, canvas.height - 1, width - 2, "Type to chat")

    def _draw_advice(self, canvas: Canvas, y: int) -> None:
        if not self.visit.link_up:
            canvas.spans(1, y, RECONNECTING)
            return
        text, ink = self.message if self.message[0] else (self.menu.current.help, MUTED)
        if not self.message[0] and self.menu.index == 0 and (obstacle := self._obstacle()):
            text, ink = obstacle, WARNING
        for row, line in enumerate(wrap(text, canvas.width - 4)[:2], y):
            canvas.write(2, row, line, ink)

    def _draw_talk(self, canvas: Canvas, y: int, end: int) -> None:
        """How to play where there is room, and under it the latest of the log."""
        solo = self.visit.scene.table.solo
        if end - y >= (3 if solo else 9):
            draw_rows(canvas, 2, y, numbered_rows(self.mode.how_to, canvas.width - 2))
            y += 4
        if not solo and end - y >= 5:
            canvas.box(0, y, canvas.width, end - y, BORDER, "Chat")
            y, end = y + 1, end - 1
        if not solo and end > y:
            rows = log_rows(self.visit.scene.log, canvas.width - 4, {}, end - y)
            draw_rows(canvas, 2, end - len(rows), rows)

    def _obstacle(self) -> str:
        try:
            self.mode.check_players(sum(not each.away for each in self.visit.scene.table.members))
            self.mode.check_language(self.visit.settings.dictionary.language)
        except Refusal as refusal:
            few = len(self.visit.scene.table.members) < self.mode.players[0]
            return f"{refusal}{' Add a bot, or wait for friends.' * few}"
        return ""

    def _actions(self) -> list[Item]:
        visit, scene, mode = self.visit, self.visit.scene, self.mode
        settings, leading = visit.settings, scene.leading
        words = settings.dictionary
        changed = any(
            settings.options.get(mode.id, {}).get(o.key, o.default) != o.default
            for o in mode.options
        )
        items = [
            self._first_action(),
            Item(
                "Change game" if leading else "Game",
                partial(self._show, ModePicker) if leading else lambda: self.open(Help(mode)),
                mode.title,
                f"{mode.blurb} For {player_range(mode)} players.",
                value_ink=ACCENT,
            ),
            Item(
                "Options",
                partial(self._show, Options),
                "as printed" if settings.as_printed else "changed" if changed else "usual",
                "Timers, the length of the game and house rules.",
            ),
            Item(
                "Words",
                partial(self._show, Words),
                f"{LANGUAGES[words.language]}, {words.size}",
                "Which words count.",
            ),
        ]
        if not leading:
            return items
        bots = [member.bot for member in scene.table.members if member.bot]
        items.append(
            Item(
                "Add a bot",
                partial(visit.send, ask.AddBot(bots[-1] if bots else "medium")),
                help="A computer player. Choose it in the list to change its level.",
            )
        )
        if bots:
            levels = level_choices(visit.scene.table.auto)
            items.append(
                choice(
                    "All bots",
                    levels,
                    as_offered(bots[-1]),
                    self._set_levels,
                    "How well the computer plays.",
                )
            )
        if not scene.table.solo:
            items.append(
                toggle(
                    "Lock the table",
                    scene.table.locked,
                    lambda on: visit.send(ask.Lock(on)),
                    "While it is locked, nobody new can join.",
                )
            )
        return items

    def _first_action(self) -> Item:
        scene, send = self.visit.scene, self.visit.send
        if scene.leading:
            late = [
                m.name for m in scene.table.members if not (m.ready or m.away or m.id == scene.me)
            ]
            help = (
                f"Not ready yet: {listed(late)}. You can start all the same."
                if late
                else "Press Enter to deal."
            )
            return Item("Start the game", partial(send, ask.Start()), help=help, ink=GOOD)
        if scene.member is None:
            return Item("You are watching", help="The game shows here once it starts.", ink=MUTED)
        if scene.member.ready:
            return Item(
                "✓ You are ready",
                partial(send, ask.SetReady(False)),
                help="Waiting for the leader to start the game.",
                ink=GOOD,
            )
        return Item(
            "I am ready",
            partial(send, ask.SetReady()),
            help="Press Enter when you are ready to play.",
            ink=GOOD,
        )

    def _set_levels(self, level: Level) -> None:
        for member in self.visit.scene.table.members:
            if member.bot:
                self.visit.send(ask.SetLevel(member.id, level))

    def _players(self) -> list[Item]:
        return [member_item(self.visit, member) for member in self.visit.scene.table.members]

    def _open_menu(self) -> None:
        self.open(TableMenu(self.visit, partial(door_keys, self.visit)))

    def _show(self, dialog: Callable[[Visit], Page]) -> None:
        self.open(dialog(self.visit))
