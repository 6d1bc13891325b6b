"""Whatever can be done on a screen can be typed in plain mode, and asks the same of the table."""

import re

import pytest

from tests.core.bluff.playing import Playing
from tests.support.displays import drafts, lobby
from tests.support.sampling import sampled
from tests.support.screens import MemoryTable, Screen
from wordparty.core.bluff.game import GAME
from wordparty.core.display.inputs import Enter
from wordparty.core.display.zones import Choice, Form, Rows
from wordparty.core.registry import MODE_IDS
from wordparty.core.table import requests as ask
from wordparty.core.table.commands import COMMANDS
from wordparty.core.table.edit import Answered
from wordparty.core.table.effects import Quit
from wordparty.tui.plain.position import panel_sentences

ARGUMENTS = {
    "TEXT": "hello", "WORD": "zorb", "NAME": "Ben", "SIZE": "large", "MODE": "chain",
    "KEY": "turn", "VALUE": "30", "CODE": "fr", "LEVEL": "7", "KIND": "hints", "HOW": "skip",
    "FILE": "ours.txt", "HOST": "127.0.0.1", "N": "1",
}  # fmt: skip
ASKED_IN_A_PANEL = ("quit", "leave")


def lines_for(command):
    """With all of its arguments, and with none. Where there is a choice, the first is typed."""
    firsts = (re.search(r"\w+", argument)[0] for argument in command.usage.split()[1:])
    whole = " ".join([command.name, *(ARGUMENTS.get(first, first) for first in firsts)])
    return {f"/{whole}", f"/{command.name}"}


def asked_of_the_table(screen):
    if screen.draft.question:
        screen.press("sure")
    quits = [task.request for task in screen.tasks if isinstance(task, Quit)]
    # Only a screen pauses for its help.
    reading = any(panel.pausing for panel in screen.draft.panels)
    return quits if reading else [*screen.sent, *quits]


def in_plain_mode(draft, *lines):
    plain = Screen.at(draft, calm=True, plain=True)
    for line in lines:
        plain.give(Enter("line", line))
        assert plain.draft.question is None
    return plain


@pytest.mark.parametrize("part", sampled(["table", *MODE_IDS], "table", "doubles"))
def test_every_command_asks_the_same_in_plain_mode_as_on_a_screen(part):
    sent = 0
    for name, draft in drafts(part):
        if draft.page.display.panel or draft.question or name.endswith("typed"):
            continue
        for command in COMMANDS.values():
            for line in () if command.name in ASKED_IN_A_PANEL else lines_for(command):
                screen = Screen.at(draft, calm=True)
                screen.use(Enter("line", line))
                asked = asked_of_the_table(screen)
                assert asked_of_the_table(in_plain_mode(draft, line)) == asked, (name, line)
                sent += len(asked)
    assert sent


@pytest.mark.parametrize("part", ["table", *MODE_IDS])
def test_every_offer_and_row_asks_the_same_when_it_is_typed_in_plain_mode(part):
    sent = 0
    for name, draft in drafts(part):
        display = Screen.at(draft, calm=True).display
        shown = display.panel or display
        rows = (row for zone in shown.zones if isinstance(zone, Rows) for row in zone.rows)
        offers = (offer for offer in shown.offers if offer.needs != "moment")
        controls = [*offers, *(() if display.panel else display.corner), *rows]
        for id in () if draft.question else (each.id for each in controls if each.id):
            screen = Screen.at(draft, calm=True)
            screen.press(id)
            asked = asked_of_the_table(screen)
            # A listener is read all the tiles, and is offered no hand to start with.
            if id not in (*ASKED_IN_A_PANEL, "pick"):
                assert asked_of_the_table(in_plain_mode(draft, f"/{id}")) == asked, (name, id)
                sent += len(asked)
    assert sent


def test_every_choice_asks_the_same_when_it_is_typed_as_it_is_read_out():
    sent = 0
    for name, draft in drafts("table"):
        zones = draft.page.display.panel.zones if draft.page.display.panel else ()
        fields = (field for zone in zones if isinstance(zone, Form) for field in zone.fields)
        for choice in (each for each in fields if isinstance(each, Choice) and not each.fixed):
            heard = "\n".join(panel_sentences(in_plain_mode(draft).display))
            for value, label in choice.options:
                assert f"/{choice.id} " in heard and label in heard
                screen = Screen.at(draft)
                screen.choose(choice.id, value)
                plain = in_plain_mode(draft, f"/{choice.id} {label}")
                assert plain.sent == screen.sent, (name, choice.id, label)
                sent += len(screen.sent)
    assert sent


def test_a_leader_who_cannot_see_sets_a_bots_strength_and_ends_the_evening():
    ada = in_plain_mode(Screen(lobby).draft, "/players")
    assert "Robo (medium bot): /player 3" in panel_sentences(ada.display)
    for line in ("/player 3", "/level 7", "/level robo easy", "crown"):
        ada.give(Enter("line", line))
    assert ada.sent == [ask.SetLevel(3, "7"), ask.SetLevel(3, "easy"), ask.Crown()]


@pytest.mark.parametrize(
    ("line", "sent", "tasks"), [("/quit", [], [Quit(None)]), ("/leave", [ask.Leave()], [])]
)
def test_plain_mode_leaves_unasked(line, sent, tasks):
    ben = in_plain_mode(Screen(lambda: lobby(1)).draft, line)
    assert (ben.sent, ben.tasks) == (sent, tasks)


def test_a_long_line_from_a_script_is_taken_whole():
    words = ("zorb",) * 199 + ("blorping",)
    ada = in_plain_mode(Screen(lobby).draft, f"/allow {' '.join(words)}")
    assert ada.sent[0].words[-1] == "blorping"


def test_a_look_up_is_answered_even_if_the_game_begins_meanwhile():
    scenes = [lobby()]
    ada = Screen(lambda: scenes[-1], plain=True)
    ada.give(Enter("line", "/define zorb"))
    scenes.append(MemoryTable(GAME, Playing().state).scene(0))
    ada.give(Answered(ask.LookUp("zorb"), ask.Answer("The dictionary is closed.")))
    assert ada.message == "The dictionary is closed."
