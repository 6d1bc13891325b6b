"""The table screen around a game, with no host."""

import asyncio
import re

import pytest
from msgspec.structs import replace
from rich.cells import cell_len

from tests.core.bluff.playing import ADA, BEN, CY, Playing, challenged
from tests.support import placing_positions as placing
from tests.support.player import STILL
from tests.support.seats import in_bluff, in_fourwords
from wordparty.core.bluff.actions import Appeal, Lay
from wordparty.core.bluff.game import GAME
from wordparty.core.display.inputs import Press
from wordparty.core.outcome import Step
from wordparty.core.setup import Handicap, Player
from wordparty.core.table import requests as ask
from wordparty.core.table.view import Line
from wordparty.core.text import clean
from wordparty.net.client.updates import LinkChanged
from wordparty.tui.look import Ink
from wordparty.tui.parts import chat


def named(*names):
    game = Playing()
    setup = replace(game.state.setup, players=tuple(Player(clean(name)) for name in names))
    game.state = replace(game.state, setup=setup)
    return game


async def hear(player, *lines):
    player.table.log = lines
    player.client.give()
    await player.settle()


def titles(player):
    return re.findall(r"\x1b]2;(.*?)\x07", "".join(player.terminal.output))


async def test_markup_and_escape_codes_stay_text():
    async with in_bluff(named("[/", "[bold]x", "\x1b[2J\u202eCy"), ADA) as ada:
        await hear(ada, Line(0, "[/] [@click=app.quit]hi", speaker="[bold]x"))
        assert "[/ 0" in ada.text() and "[bold]x: [/] [@click=app.quit]hi" in ada.text()
        await ada.press("f9")
        await ada.until(lambda: ada.text().count("[bold]x: [/] [@click=app.quit]hi") == 2)
        await ada.press("escape", "escape")
        await ada.click_on("Players")
        await ada.click_on("  [bold]x")
        assert "╭─ [bold]x ─" in ada.text() and "\u202e" not in ada.text()
        ada.app.title = "\x07\x1b]2;owned\x07[/"
        await ada.settle()
        assert titles(ada)[-1] == "[/"


async def test_wide_names_keep_columns_aligned():
    async with in_bluff(named("日本語の名前", "🎉Zoë🎉", "Cy"), ADA, size=(120, 40)) as ada:
        rows = [line for line in ada.text().splitlines() if line.endswith(" 0 │")]
        assert [cell_len(row) for row in rows] == [120] * 3


async def test_a_paste_of_several_lines_is_taken_as_words():
    async with in_bluff(challenged(), ADA) as ada:
        await ada.paste("cats\r\nhorse\n")
        assert "cats horse" in ada.text() and not ada.table.state.rounds
        await ada.press("enter")
        assert ada.table.state.rounds


async def test_a_paste_fires_no_shortcut():
    async with in_bluff(Playing().play(ADA, "s").wait(3), BEN) as ben:
        await ben.paste("!\n1\n")
        assert not ben.client.moves


async def test_caps_lock_and_a_trailing_space():
    async with in_bluff(challenged(), ADA) as ada:
        await ada.type("CATS \n")
        assert ada.table.state.laid == ("cats",)


async def test_keys_in_one_burst_keep_their_order_across_panels():
    async with in_bluff(challenged(), ADA) as ada:
        await ada.press(*"cax", "backspace", "f9", *"hi", "enter", "escape", "t", "enter", *"ho")
        assert ada.table.state.laid == ("cat",) and ask.Say("hi") in ada.client.requests
        assert "❯  ho\n" in ada.text()


@pytest.mark.parametrize("key", ["enter", "tab", "up", "escape", "f1", "f2", "f3", "f9"])
async def test_every_shortcut_works_while_typing(key):
    async with in_bluff(challenged().lay("horse"), ADA) as ada:
        await ada.type("cst")
        before = ada.text()
        await ada.press(key)
        assert ada.text() != before


async def test_a_slow_answer_keeps_the_next_word_and_a_second_enter_sends_nothing():
    async with in_bluff(challenged(), ADA) as ada:
        ada.client.lagging = True
        await ada.type("cats\n\nhor")
        ada.client.catch_up()
        await ada.settle()
        assert [type(move) for move in ada.client.moves] == [Lay] and "❯  hor\n" in ada.text()


async def test_refused_text_comes_back_and_the_next_letter_replaces_it():
    async with in_bluff(challenged(), ADA) as ada:
        await ada.type("cht\n")
        assert "❯  cht\n" in ada.text()
        await ada.type("cats")
        assert "❯  cats\n" in ada.text()


async def test_the_how_to_costs_no_key():
    async with in_bluff(Playing(), ADA, guide=True) as ada:
        assert all(line in ada.text() for line in GAME.mode.how_to)
        await ada.press("1")
        assert GAME.mode.how_to[0] in ada.text(), "the cards beneath it must hold still"
        await ada.type("s\n")
        assert GAME.mode.how_to[0] not in ada.text() and len(ada.client.moves) == 2


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (120, 24), (120, 40)])
async def test_the_how_to_hides_no_score_and_no_card(size):
    async with in_bluff(Playing(), ADA, guide=True, size=size) as ada:
        assert "3. " + GAME.mode.how_to[2][:15] in ada.text()
        assert re.search(r"Ada.* 0\b", ada.text()) and "Table: 8 cards" in ada.text()


async def test_the_side_panels_guide_makes_way_for_the_log():
    async with in_bluff(Playing(), ADA, size=(120, 40)) as ada:
        assert "How to play" in ada.text()
        await hear(ada, *(Line(number, f"Move {number}.") for number in range(20)))
        assert "How to play" not in ada.text()
        assert "Move 0." in ada.text() and "Move 19." in ada.text()


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_a_handicap_shows_in_full_beside_long_names(size):
    game = named("Maximiliana-Rose", "Bartholomew-John", "Christopher")
    async with in_bluff(game, ADA, size=size) as ada:
        ada.client.change_member(BEN, handicap=Handicap(time=1.5, hints=True))
        await ada.see("(time ×1.5, hints)")


async def test_the_timer_is_a_glass_in_the_side_panel_and_a_bar_without_one():
    def rows_above_the_foot():
        return [y for y, line in enumerate(ben.text().splitlines()[::-1]) if "0:15" in line]

    async with in_bluff(challenged().do(ADA, Appeal, "cht"), BEN, size=(120, 40)) as ben:
        assert min(rows_above_the_foot()) > 4
        await ben.resize(80, 24)
        assert rows_above_the_foot() == [1]


async def test_the_mouse_alone_gives_up_after_one_question():
    async with in_bluff(challenged(), ADA) as ada:
        await ada.click_on("Give up")
        assert not ada.table.state.rounds and "Are you sure?" in ada.words()
        await ada.click_on("Give up")
        assert ada.table.state.rounds[0].ending == "gave_up"
        assert "Are you sure?" not in ada.words()


async def test_a_button_loses_the_focus_with_its_prompt():
    async with in_bluff(challenged().do(ADA, Appeal, "cht"), BEN) as ben:
        await ben.press("tab")
        ben.table.step(Step(Playing().play(ADA, "s").state))
        await ben.press("enter")
        assert not ben.client.moves


@pytest.mark.parametrize("bell", [True, False])
async def test_your_turn_rings_once_and_names_the_window(bell):
    game = Playing()
    async with in_bluff(game, BEN, settings=replace(STILL, bell=bell)) as ben:
        assert titles(ben)[-1] == "Bluff Words - wordparty"
        ben.table.step(Step(game.play(ADA, "s").state))
        await ben.press("1")
        assert ben.terminal.output.count("\x07") == bell
        assert titles(ben)[-1] == "Your turn! - wordparty"


async def test_a_pause_hides_the_letters_and_keeps_the_text():
    async with in_bluff(challenged(), ADA) as ada:
        await ada.type("cat")
        before = ada.text()
        ada.client.change_table(paused="Paused by Ben")
        await ada.see("No peeking")
        ada.snapshot("paused")
        await ada.click_on("Carry on")
        assert ada.client.requests == [ask.Pause(False)]
        ada.client.change_table(paused=None)
        await ada.see(before)


async def test_a_lost_link_shows_until_it_is_back():
    async with in_bluff(Playing(), ADA) as ada:
        for up in (False, True):
            ada.client.tell(LinkChanged(up))
            await ada.settle()
            assert ("Reconnecting" in ada.text()) != up


@pytest.mark.parametrize(("label", "how"), [("Skip their", "skip"), ("Let a bot", "bot")])
async def test_the_leader_decides_about_an_away_player(label, how):
    async with in_bluff(Playing().play(ADA, "s"), ADA) as ada:
        ada.client.change_member(BEN, away=True)
        await ada.see("Ben 0 (away)")
        await ada.click_on("Go on without Ben")
        await ada.click_on(label)
        assert ada.client.requests == [ask.SetWhileAway(BEN, how)]


async def test_only_a_seat_with_hints_can_ask_for_one():
    async with in_bluff(Playing(), CY) as cy:
        await cy.press("f10")
        assert not cy.client.requests
        cy.client.change_member(CY, handicap=Handicap(hints=True))
        await cy.click_on("Hint")
        assert cy.client.requests == [ask.AskHint()]


async def test_new_chat_is_counted_until_it_is_read():
    async with in_bluff(Playing(), ADA) as ada:
        unlit = ada.cell_of("Chat")
        await hear(ada, Line(0, "hello", speaker="Ben"), Line(1, "Ben peeks."))
        assert ada.cell_of("Chat").bg != unlit.bg
        await ada.type("1s\n")
        await ada.click_on("Chat (1)")
        assert "Ben: hello" in ada.text()
        await ada.press("escape")
        assert "Chat (" not in ada.text()


async def test_chat_has_its_own_rows_and_none_of_a_burst_is_missed(monkeypatch):
    monkeypatch.setattr(chat, "READING_SECONDS", 3600)
    said = [Line(at, text, speaker="Ben") for at, text in enumerate(("one", "two", "three"))]
    async with in_bluff(Playing(), CY) as cy:
        await hear(cy, *said, Line(3, "Ada is away."))
        await cy.type("/nonsense\n")
        assert all(each in cy.text() for each in ("Ben: one", "Ben: two", "/help"))
        assert "Ben: three" not in cy.text() and not cy.app.screen.guide.display
        cy.app.screen.console.chat.next_turn()
        await cy.see("Ben: three")


async def test_leaving_asks_first():
    async with in_bluff(Playing(), BEN) as ben:
        await ben.press("ctrl+c")
        await ben.click_on("Stay")
        assert not ben.client.closed and not ben.client.requests
        await ben.press("ctrl+c", "enter")
        await ben.closed()
        assert ben.client.closed and ben.client.requests == [ask.Leave()]


@pytest.mark.parametrize("keys", [(), ("escape",), ("f1",), ("f9",)])
async def test_a_tiny_window_says_so_and_recovers(keys):
    async with in_bluff(challenged(), ADA) as ada:
        await ada.press("c", *keys)
        before = ada.text()
        for size in ((1, 1), (5, 30), (200, 2), (40, 12)):
            await ada.resize(*size)
        await ada.see("Too small")
        await ada.resize(80, 24)
        await ada.see(before)


@pytest.mark.parametrize("keys", [(), ("escape",), ("f1",)])
async def test_ascii_only(keys):
    async with in_bluff(challenged(), ADA, settings=replace(STILL, characters="ascii")) as ada:
        await ada.press(*keys)
        assert "".join(ada.terminal.output).isascii() and "Bluff Words" in ada.text()


@pytest.mark.parametrize("keys", [(), ("escape",)])
async def test_no_color_keeps_white_against_gray(monkeypatch, keys):
    monkeypatch.setenv("NO_COLOR", "1")
    async with in_bluff(Playing(), ADA) as ada:
        await ada.press(*keys)
        cells = [cell for row in ada.cells() for cell in row]
        assert {colour for cell in cells for colour in (cell.fg, cell.bg)} == {"default"}
        assert any(cell.reverse for cell in cells)
        style = ada.app.look.style
        assert style(Ink(on="tile_white")).reverse and not style(Ink(on="tile_gray")).reverse


async def test_without_colour_a_button_that_does_not_apply_is_still_fainter(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with in_bluff(Playing(), ADA) as ada:
        assert ada.cell_of("Menu").bold and not ada.cell_of("Swap card").bold


async def test_without_colour_a_menu_still_shows_its_cursor(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with in_bluff(Playing(), ADA) as ada:
        await ada.press("escape")
        assert ada.cell_of("Pause").underscore and not ada.cell_of("Players").underscore


async def test_sixteen_colours(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("COLORTERM")
    async with in_bluff(Playing(), ADA) as ada:
        assert len({cell.bg for row in ada.cells() for cell in row}) > 2
        assert not re.search(r"[34]8;[25];", "".join(ada.terminal.output))


async def sent_during(player, seconds):
    await player.settle()
    before = len(player.terminal.output)
    await asyncio.sleep(seconds)
    return "".join(player.terminal.output[before:])


async def test_a_still_screen_sends_nothing():
    async with in_bluff(Playing(), ADA) as ada:
        await ada.press("1")
        assert "Only you can see card 1" in ada.text()
        assert await sent_during(ada, 1.1) == ""


async def test_the_sand_runs_on_beside_the_menu():
    async with in_bluff(challenged(), ADA, running=True) as ada:
        await ada.press("escape")
        await ada.until(lambda: re.search(r"0:[1-5]\d", ada.text()))
        assert await sent_during(ada, 1.5) and "Skip my move" in ada.text()


async def test_a_key_in_a_dialog_does_not_repaint_the_table_beneath_it():
    async with in_bluff(Playing(), ADA) as ada:
        await hear(ada, Line(0, "So", speaker="Cy"))  # The first chat makes room for itself.
        await ada.press("f9")
        await hear(ada, Line(1, "Hello there", speaker="Ben"))
        await ada.until(lambda: ada.text().count("Ben: Hello there") == 2)
        before = len(ada.terminal.output)
        await ada.type("hi")
        sent = "".join(ada.terminal.output[before:])
        assert "hi" in sent and "Your turn" not in sent


async def test_a_key_that_changes_the_table_beneath_a_dialog_shows_there():
    async with in_fourwords(placing.Playing("charades", picked=False), 0, size=(80, 40)) as ada:
        await ada.click_on("ABC")
        await ada.type("hi")
        await ada.see("❯  hi")


async def test_a_complete_word_moves_no_button():
    play = placing.Playing("chain")
    play.facing("HI", "ll")
    async with in_fourwords(play, 0) as ada:
        await ada.type("hil")
        before = ada.text().splitlines()[-1]
        await ada.type("l")
        after = ada.text().splitlines()[-1]
        assert "Enter Play" in before and before.endswith("Ask the table") and after == before


async def test_the_side_log_wraps_beside_its_bullets():
    async with in_bluff(Playing(), ADA, size=(120, 40)) as ada:
        await hear(ada, Line(0, "first " + "then " * 8 + "last"))
        rows = ada.text().splitlines()
        top = next(at for at, row in enumerate(rows) if "• first" in row)
        assert rows[top].index("first") == rows[top + 1].index("then")


async def test_a_key_that_overtakes_a_panel_waits_for_it():
    async with in_bluff(Playing(), ADA) as ada:
        ada.app.screen.give(Press("help"))
        await ada.press("pagedown", "escape", "1")
        assert len(ada.client.moves) == 1


async def test_a_burst_can_open_the_menu_and_choose_from_it():
    async with in_bluff(Playing(), ADA) as ada:
        await ada.press("escape", "pagedown", "home", "down", "down", "enter")
        assert "How to play Bluff Words" in ada.text()
