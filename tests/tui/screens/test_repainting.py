"""Only what changed is painted, and that leaves the same screen as painting all of it."""

import time

import pytest

from tests.core.bluff.playing import ADA, challenged
from tests.support import placing_positions as placing
from tests.support.displays import good_move
from tests.support.seats import in_bluff, in_fourwords
from tests.support.zones import MOVING, looking_at, show
from wordparty.core.display.display import Panel
from wordparty.core.display.phrase import phrase
from wordparty.core.display.zones import Notice, Prose
from wordparty.core.view import Timer
from wordparty.net.client.updates import ClockReading
from wordparty.tui.parts import news
from wordparty.tui.widgets import zones


@pytest.fixture(autouse=True)
def news_that_stays(monkeypatch):
    monkeypatch.setattr(news, "READING_SECONDS", 1000)


@pytest.mark.parametrize("size", [(60, 20), (120, 40)])
async def test_no_cell_is_left_stale_on_a_board(size):
    play = placing.Playing("chain")
    play.facing("HI", "ll")
    async with in_fourwords(play, 0, size=size) as ada:
        for keys in ([*"hill"], ["right"], ["left"], ["backspace"], [*"l", "enter"]):
            await ada.press(*keys)
            assert await ada.is_freshly_painted(), keys
        assert not ada.table.act(1, good_move(ada.table.scene(1).view, "chain"))
        await ada.see("Your turn")
        assert await ada.is_freshly_painted()


async def test_no_cell_is_left_stale_in_a_challenge_or_under_its_menu():
    async with in_bluff(challenged(), ADA) as ada:
        for keys in ([*"cat"], ["backspace"], [*"zz", "enter"], ["f1"], ["escape"], ["f9"]):
            await ada.press(*keys)
            assert await ada.is_freshly_painted(), keys
        ada.table.buzz()
        await ada.until(lambda: "challenges you" not in ada.text())
        assert await ada.is_freshly_painted()


async def test_the_key_that_completes_a_word_needs_no_layout():
    play = placing.Playing("chain")
    play.facing("HI", "ll")
    async with in_fourwords(play, 0) as ada:
        await ada.type("hil")
        await ada.is_freshly_painted()
        dimmed, layouts = ada.cell_of("Enter Play"), []
        screen = ada.app.screen
        screen.screen_layout_refresh_signal.subscribe(screen, layouts.append, immediate=True)
        await ada.type("l")
        await ada.until(lambda: ada.cell_of("Enter Play").bg != dimmed.bg)
        assert not layouts


async def test_a_dialog_shows_the_timer_and_a_tick_paints_nothing_else(monkeypatch):
    # The zones' settling may wake the table once, at whatever moment its timer falls.
    monkeypatch.setattr(zones, "_SETTLING_SECONDS", 1000)
    stage = Notice(lines=(phrase("On stage"),), id="stage")
    panel = Panel("note", "A note", (Prose((phrase("Read me"),), id="note"),))
    async with looking_at(settings=MOVING) as ada:
        await show(ada, stage, timer=Timer(600, 600), grand_timer=True)
        await show(ada, stage, panel=panel)
        await ada.until(lambda: "Read me" in ada.text() and ada.text().count("10:00") == 1)
        await ada.is_freshly_painted()
        written = len(ada.terminal.output)
        ada.seat.clock = ClockReading(1, 1, time.monotonic())
        await show(ada, stage)
        await ada.until(lambda: "9:" in ada.text())
        assert "Test" not in "".join(ada.terminal.output[written:])
        await show(ada, stage, panel=None)
        await ada.until(lambda: "Read me" not in ada.text() and "9:" in ada.text())


async def test_a_settled_screen_is_painted_beside_another_app():
    async with looking_at() as ada, looking_at():
        for number in range(30):
            await show(ada, prompt=f"word{number} " * (1 + number % 2 * 20))
            assert f"word{number}" in ada.text()
