"""What the leader can do about one player: level, handicap, absence, the lead, removal."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from wordparty.core.bots.levels import as_offered, bot_label, level_choices
from wordparty.core.setup import Handicap
from wordparty.core.table import requests as ask
from wordparty.core.table.view import Cover, Member
from wordparty.tui.look import (
    ACCENT,
    GOOD,
    MUTED,
    WARNING,
    seat_ink,
)
from wordparty.tui.screens.dialog import Choose, MenuDialog
from wordparty.tui.widgets.menu import Item, choice, toggle

if TYPE_CHECKING:
    from wordparty.tui.screens.table.visit import Visit

_TIMES = ((1.0, "the same"), (1.5, "half as much again"), (2.0, "double"), (3.0, "triple"))
_COVERS: tuple[tuple[Cover, str, str], ...] = (
    ("wait", "Wait for them", "Their seat is kept, and their timer runs as usual."),
    ("skip", "Skip their turns", "Until they are back."),
    ("bot", "Let a bot play for them", "Until they are back."),
)


def handicap_text(handicap: Handicap) -> str:
    parts = (
        f"time ×{handicap.time:g}" * (handicap.time != 1),
        "hints" * handicap.hints,
        "steady" * handicap.steady,
    )
    return ", ".join(filter(None, parts))


def member_item(visit: Visit, member: Member) -> Item:
    table = visit.scene.table
    state, ink = (
        (bot_label(member.bot, table.auto), MUTED) if member.bot
        else ("away", WARNING) if member.away
        else ("leader", ACCENT) if member.id == table.leader
        else ("✓ ready", GOOD) if member.ready
        else ("not ready" * (table.phase != "playing"), MUTED)
    )  # fmt: skip
    notes = ("youngest" * (member.id == visit.settings.youngest), handicap_text(member.handicap))
    leading = visit.scene.leading
    return Item(
        member.name + " (you)" * (member.id == visit.scene.me),
        partial(open_player, visit, member.id) if leading else None,
        ", ".join(filter(None, (state, *notes))),
        (
            "Change this bot's level, or remove it."
            if member.bot
            else "Give more time or hints, and more."
        )
        * leading,
        ink=seat_ink(table.members.index(member)),
        value_ink=ink,
    )


def open_player(visit: Visit, member_id: int) -> None:
    if member := visit.scene.table.member(member_id):
        visit.app.push_screen(PlayerMenu(visit, member))


class Players(MenuDialog):
    def __init__(self, visit: Visit) -> None:
        super().__init__("Players")
        self.visit = visit

    def items(self) -> Sequence[Item]:
        return [member_item(self.visit, member) for member in self.visit.scene.table.members]


class PlayerMenu(MenuDialog):
    def __init__(self, visit: Visit, member: Member) -> None:
        super().__init__(member.name)
        self.visit = visit
        self._member = member.id

    def items(self) -> Sequence[Item]:
        scene, send = self.visit.scene, self.visit.send
        member = scene.table.member(self._member)
        if member is None:
            return [Item("They have left the table", self.close)]
        items = []
        playing = scene.table.phase == "playing"
        if member.bot:
            levels = level_choices(scene.table.auto)
            items.append(
                choice(
                    "Level",
                    levels,
                    as_offered(member.bot),
                    lambda to: send(ask.SetLevel(self._member, to)),
                )
            )
        if playing and not member.bot and member.id != scene.me:
            items += [
                Item(
                    label,
                    self._sending(ask.SetCover(self._member, cover)),
                    "now" * (cover == member.cover),
                    help,
                )
                for cover, label, help in _COVERS
            ]
        if not playing:
            items += self._before_the_deal(member)
        if member.id != scene.me:
            if not member.bot and not member.away:
                help = "They choose the game and start it from now on."
                items.append(
                    Item(
                        "Make them the leader", self._sending(ask.HandOver(self._member)), help=help
                    )
                )
            items.append(Item("Remove from the table", self.closing(partial(self._remove, member))))
        return items or [Item("Handicaps change between games", self.close)]

    def _before_the_deal(self, member: Member) -> list[Item]:
        def change(field: str, value: object) -> None:
            self.visit.send(
                ask.SetHandicap(self._member, replace(member.handicap, **{field: value}))
            )

        youngest = toggle(
            "Youngest player",
            self.visit.settings.youngest == self._member,
            lambda on: self.visit.configure(youngest=self._member if on else None),
            "The youngest player goes first.",
        )
        if member.bot:
            return [youngest]
        handicap = member.handicap
        return [
            choice(
                "Time",
                _TIMES,
                handicap.time,
                partial(change, "time"),
                "Longer timers, for this player alone.",
            ),
            toggle(
                "Hints", handicap.hints, partial(change, "hints"), "They can press F10 for a nudge."
            ),
            toggle(
                "Steady hand",
                handicap.steady,
                partial(change, "steady"),
                "They pass every test of dexterity.",
            ),
            youngest,
        ]

    def _sending(self, command: ask.Command) -> Callable[[], None]:
        return self.closing(partial(self.visit.send, command))

    def _remove(self, member: Member) -> None:
        remove = partial(self.visit.send, ask.Remove(member.id))
        if member.bot:
            remove()
        else:
            text = "They lose their seat. In a game, a bot plays it to the end."
            self.open(
                Choose(
                    f"Remove {member.name}?", text, Item("Keep them"), Item("Remove them", remove)
                )
            )
