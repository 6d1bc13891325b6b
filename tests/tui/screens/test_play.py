"""The frame around a stage, with no host."""

import asyncio
import re
from dataclasses import replace

import pytest
from msgspec.structs import replace as changed
from rich.cells import cell_len
from textual import events

from tests.core.bluff.playing import ADA, BEN, CY, Playing, challenged
from tests.tui.screens.seats import in_bluff
from tests.tui.stage_table import STILL
from wordparty.core.bluff.actions import Appeal, Lay
from wordparty.core.bluff.game import GAME
from wordparty.core.outcome import Step
from wordparty.core.setup import Handicap, Player
from wordparty.core.table import requests as ask
from wordparty.core.table.view import Line
from wordparty.core.text import clean
from wordparty.net.client.updates import LinkChanged
from wordparty.tui.look import Ink

MOVING = replace(STILL, motion="full")


async def change_table(table, **changes):
    table.client.table = changed(table.client.table, **changes)
    await table.take(Step(table.state))


async def change_member(table, seat, **changes):
    members = list(table.client.table.members)
    members[seat] = changed(members[seat], **changes)
    await change_table(table, members=tuple(members))


def named(*names):
    game = Playing()
    setup = changed(game.state.setup, players=tuple(Player(clean(name)) for name in names))
    game.state = changed(game.state, setup=setup)
    return game


def styles(table):
    return {segment.style for strip in table.strips() for segment in strip if segment.style}


async def test_markup_and_escape_codes_stay_text():
    async with in_bluff(named("[/", "[bold]x", "\x1b[2J\u202eCy"), ADA) as table:
        table.client.log = (Line(0, "[/] [@click=app.quit]hi", speaker="[bold]x"),)
        await table.take(Step(table.state))
        assert "[/ 0" in table.text() and "[bold]x: [/] [@click=app.quit]hi" in table.text()
        await table.press("f9")
        assert "[bold]x: [/] [@click=app.quit]hi" in table.text()
        await table.press("escape", "escape")
        await table.click_on("Players")
        await table.click_on("[bold]x  ")
        assert "╭─ [bold]x ─" in table.text()
        assert not {"\x1b", "\u202e"} & set(table.text())
        table.app.set_window_title("\x07\x1b]2;owned\x07[/")
        assert table.app.window_title == "[/ - wordparty"


async def test_wide_names_keep_columns_aligned():
    async with in_bluff(named("日本語の名前", "🎉Zoë🎉", "Cy"), ADA, size=(120, 40)) as table:
        assert {cell_len(strip.text) for strip in table.strips()} == {120}
        assert sum(line.endswith(" 0 │") for line in table.text().splitlines()) == 3


async def test_a_paste_of_several_lines_is_taken_as_words():
    async with in_bluff(challenged(), ADA) as table:
        await table.paste("cats\r\nhorse\n")
        assert "cats horse" in table.text() and not table.state.rounds
        await table.press("enter")
        assert table.state.rounds


async def test_a_paste_fires_no_shortcut():
    async with in_bluff(Playing().play(ADA, "s").wait(3), BEN) as table:
        await table.paste("!\n1\n")
        assert not table.client.actions


async def test_caps_lock_and_a_trailing_space():
    async with in_bluff(challenged(), ADA) as table:
        await table.press(*"CATS ", "enter")
        assert table.state.laid == ("cats",)


async def test_keys_in_one_burst_keep_their_order_across_pages():
    async with in_bluff(challenged(), ADA) as table:
        for key in ("c", "a", "f9", "h", "i", "enter", "escape", "t", "enter"):
            table.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await table.see("Unused: 6")
        assert table.state.laid == ("cat",) and ask.Say("hi") in table.client.requests


async def test_every_key_in_the_footer_works_while_typing():
    async with in_bluff(challenged(), ADA) as table:
        await table.type("cht")
        keys = [shortcut.key for shortcut in table.app.screen.shortcuts()]
    assert {"enter", "tab", "escape", "f1", "f9"} <= set(keys)
    for key in keys:
        async with in_bluff(challenged().lay("horse"), ADA) as table:
            await table.type("cst")
            before = table.text()
            await table.press(key)
            assert table.text() != before, key


async def test_a_slow_answer_keeps_the_next_word_and_a_second_enter_sends_nothing():
    async with in_bluff(challenged(), ADA) as table:
        waiting = []
        table.client.act = lambda action, answer=None, **_: waiting.append((action, answer))
        await table.press(*"cats", "enter", "enter", *"hor")
        [answer] = [answer for action, answer in waiting if isinstance(action, Lay)]
        answer(ask.Answer())
        await table.settle()
        assert table.app.screen.typed == "hor"


async def test_the_how_to_costs_no_key():
    async with in_bluff(Playing(), ADA, how_to=True) as table:
        assert all(line in table.text() for line in GAME.mode.how_to)
        await table.press("1")
        assert GAME.mode.how_to[0] not in table.text() and len(table.client.actions) == 1


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (120, 24), (120, 40)])
async def test_the_how_to_hides_no_score_and_no_card(size):
    async with in_bluff(Playing(), ADA, how_to=True, size=size) as table:
        assert "3. " + GAME.mode.how_to[2][:15] in table.text()
        assert re.search(r"Ada.* 0\b", table.text()) and "Table: 8 cards" in table.text()


async def test_the_side_panels_guide_makes_way_for_the_log():
    async with in_bluff(Playing(), ADA, size=(120, 40)) as table:
        assert "How to play" in table.text()
        table.client.log = tuple(Line(number, f"Move {number}.") for number in range(20))
        await table.take(Step(table.state))
        assert "How to play" not in table.text()
        assert "Move 0." in table.text() and "Move 19." in table.text()


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_a_handicap_shows_in_full_beside_long_names(size):
    game = named("Maximiliana-Rose", "Bartholomew-John", "Christopher")
    async with in_bluff(game, ADA, size=size) as table:
        await change_member(table, BEN, handicap=Handicap(time=1.5, hints=True))
        assert "(time ×1.5, hints)" in table.text()


async def test_the_timer_is_a_glass_in_the_side_panel_and_a_bar_without_one():
    def columns_of_the_time(table):
        return [line.index("0:15") for line in table.text().splitlines() if "0:15" in line]

    async with in_bluff(challenged().do(ADA, Appeal, "cht"), BEN, size=(120, 40)) as table:
        await table.until(lambda: columns_of_the_time(table) == [102])
        await table.resize(80, 24)
        await table.until(lambda: columns_of_the_time(table) == [1])


async def test_the_menu_does_what_the_stages_function_keys_do():
    async with in_bluff(challenged(), ADA) as table:
        for _ in range(2):
            assert not table.state.rounds
            await table.press("escape", "down", "down")
            assert "▸ Give up" in table.text()
            await table.press("enter")
        assert table.state.rounds[0].ending == "gave_up"


async def test_a_menu_item_that_play_has_left_behind_does_nothing():
    async with in_bluff(challenged().do(ADA, Appeal, "cht"), BEN) as table:
        await table.press("escape")
        await table.take(Step(challenged().state))
        await table.click_on("No, refuse it")
        assert not table.client.actions


@pytest.mark.parametrize("bell", [True, False])
async def test_your_turn_rings_once_and_names_the_window(bell):
    game = Playing()
    async with in_bluff(game, BEN, settings=replace(STILL, bell=bell)) as table:
        rung = []
        table.app.bell = lambda: rung.append(True)
        assert table.app.window_title == "Bluff Words - wordparty"
        await table.take(Step(game.play(ADA, "s").state))
        await table.press("1")
        assert (len(rung), table.app.window_title) == (bell, "Your turn! - wordparty")


async def test_a_pause_hides_the_letters_and_keeps_the_text():
    async with in_bluff(challenged(), ADA) as table:
        await table.type("cat")
        before = table.text()
        await change_table(table, paused="Paused by Ben")
        await table.press("x", "enter")
        table.snapshot("frame_paused")
        assert table.client.requests == [ask.Pause(False)]
        await change_table(table, paused=None)
        assert table.text() == before


async def test_a_lost_link_shows_until_it_is_back():
    async with in_bluff(Playing(), ADA) as table:
        for up in (False, True):
            table.client.listener(LinkChanged(up))
            await table.settle()
            assert ("Reconnecting" in table.text()) != up


@pytest.mark.parametrize(
    ("label", "cover"), [("Wait for", "wait"), ("Skip their", "skip"), ("Let a bot", "bot")]
)
async def test_the_leader_decides_about_an_away_player(label, cover):
    async with in_bluff(Playing().play(ADA, "s"), ADA) as table:
        await change_member(table, BEN, away=True)
        assert "Ben 0 (away)" in table.text()
        await table.click_on("Ben is away")
        await table.click_on(label)
        assert table.client.requests == [ask.SetCover(BEN, cover)]


async def test_only_a_seat_with_hints_can_ask_for_one():
    async with in_bluff(Playing(), CY) as table:
        await table.press("f10")
        assert not table.client.requests
        await change_member(table, CY, handicap=Handicap(hints=True))
        await table.click_on("F10 hint")
        assert table.client.requests == [ask.AskHint()]


async def test_new_chat_is_counted_until_it_is_read():
    async with in_bluff(Playing(), ADA) as table:
        table.client.log = (Line(0, "hello", speaker="Ben"), Line(1, "Ben peeks."))
        await table.take(Step(table.state))
        await table.click_on("chat (1 new)")
        assert "Ben: hello" in table.text()
        await table.press("escape")
        assert "new)" not in table.text()


async def test_leaving_asks_first():
    async with in_bluff(Playing(), BEN) as table:
        await table.press("ctrl+c")
        await table.click_on("Stay")
        assert not table.client.closed and not table.client.requests
        await table.press("ctrl+c")
        await table.finish("enter")
        assert table.client.closed and table.client.requests == [ask.Leave()]


@pytest.mark.parametrize("keys", [(), ("escape",), ("f1",), ("f9",)])
async def test_a_tiny_window_says_so_and_recovers(keys):
    async with in_bluff(challenged(), ADA) as table:
        await table.press("c", *keys)
        before = table.text()
        for size in ((1, 1), (5, 30), (200, 2), (40, 12)):
            await table.resize(*size)
        await table.see("Too small")
        await table.resize(80, 24)
        await table.see(before)


@pytest.mark.parametrize("keys", [(), ("escape",), ("f1",)])
async def test_ascii_only(keys):
    async with in_bluff(challenged(), ADA, settings=replace(STILL, characters="ascii")) as table:
        await table.press(*keys)
        assert table.text().isascii() and "Bluff Words" in table.text()


@pytest.mark.parametrize("keys", [(), ("escape",)])
async def test_no_color_keeps_white_against_gray(monkeypatch, keys):
    monkeypatch.setenv("NO_COLOR", "1")
    async with in_bluff(Playing(), ADA) as table:
        await table.press(*keys)
        colours = {colour for style in styles(table) for colour in (style.color, style.bgcolor)}
        assert all(colour is None or colour.is_default for colour in colours)
        assert any(style.reverse for style in styles(table))
        style = table.app.look.style
        assert style(Ink(on="tile_white")).reverse and not style(Ink(on="tile_gray")).reverse


async def test_sixteen_colours(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("COLORTERM")
    async with in_bluff(Playing(), ADA) as table:
        numbers = {style.bgcolor.number for style in styles(table)}
        assert len(numbers) > 2 and numbers <= set(range(16))


def running_timers(app):
    widgets = [app, *app.screen.walk_children()]
    timers = (timer for widget in widgets for timer in widget._timers)
    return [timer for timer in timers if timer._task and not timer._task.done()]


async def at_rest(table):
    async with asyncio.timeout(30):
        while running_timers(table.app):
            await asyncio.sleep(0.05)


async def test_a_still_screen_has_no_timer_running():
    async with in_bluff(Playing(), ADA, settings=MOVING) as table:
        await table.press("1")
        await at_rest(table)
        assert "Only you can see card 1" in table.text()


@pytest.mark.parametrize("why", ["paused", "run out"])
async def test_a_hidden_or_stopped_countdown_does_no_work(why):
    async with in_bluff(challenged(), ADA, settings=MOVING) as table:
        await table.see("1:00")
        table.client.time += 51
        await table.see("0:09!")
        assert running_timers(table.app)
        if why == "paused":
            await change_table(table, paused="Paused by Ben")
        else:
            table.client.time += 60
        await at_rest(table)
        if why == "paused":
            await change_table(table, paused=None)
            table.client.time += 1
            await table.see("0:08!")


async def test_sand_running_under_the_menu_redraws_only_itself():
    async with in_bluff(challenged(), ADA, settings=MOVING) as table:
        await table.press("escape")
        rows_sent = []
        table.app._display = lambda _, update: (
            update and rows_sent.append(len(getattr(update, "spans", range(24))))
        )
        for clock in ("0:59", "0:58", "0:57"):
            table.client.time += 1
            await table.see(clock)
        assert rows_sent[-1] < 8
