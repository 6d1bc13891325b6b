"""Both tutorials and practice, played by keys."""

from contextlib import asynccontextmanager
from datetime import date

import pytest

from tests.tui.stage_table import STILL, Player
from wordparty.core.bluff.practice import daily_seed, make_tables
from wordparty.core.words.judge import EVERYDAY, load_judge
from wordparty.core.words.solver import solve
from wordparty.tui.app import PartyApp
from wordparty.tui.learn.bluff_tutorial import bluff_tutorial
from wordparty.tui.learn.fourwords_tutorial import fourwords_tutorial
from wordparty.tui.learn.practice import Practice, practice_screen
from wordparty.tui.learn.tutorial import tutorial_screen
from wordparty.tui.screens.page import Page


@asynccontextmanager
async def opened(make_page):
    def begin(app):
        app.push_screen(Page("Beneath"))
        app.push_screen(make_page())

    async with PartyApp(begin, STILL).run_test(size=(80, 24)) as pilot:
        player = Player(pilot)
        await player.settle()
        player.page = pilot.app.screen
        yield player


async def follow(player, *steps):
    """Wait for each instruction, skipping the pauses before it, and then press its keys."""
    page = player.page
    for instruction, *keys in steps:
        while instruction not in player.text():
            assert page.due() is not None, player.text()
            page.set_clock(page.due())
            await player.pilot.pause(0.02)
        await player.press(*keys)


TO_THE_CHALLENGE = (
    ("Press 1 to see", "1"),
    ("Type S to pick", "s", "enter"),
    ("Press ! to challenge", "exclamation_mark"),
    ("There was no solution", "enter"),
    ("Press 2 to peek", "2"),
    ("Type O to pick", "o", "2"),
)


async def test_the_bluff_tutorial_is_won_by_following_the_coach():
    async with opened(lambda: tutorial_screen("bluff")) as player:
        await follow(
            player,
            *TO_THE_CHALLENGE,
            ("Type FROG", *"frog", "enter", *"cats", "enter"),
            ("You did it!", "enter"),
            ("RELAX", *"relax", "enter"),
            ("You know Bluff Words", "enter"),
        )
        assert player.page.game.result(player.page.state).winners == (0,)
        await player.see("Beneath")


async def test_a_tutorial_keeps_to_its_script():
    async with opened(lambda: tutorial_screen("bluff")) as player:
        await player.press("1", "o", "enter")
        assert "follow the line below" in player.text()
        assert player.page.state.last is None
        await player.press("escape")
        await player.see("Beneath")


async def test_the_tutorials_minute_can_be_tried_again():
    async with opened(lambda: tutorial_screen("bluff")) as player:
        await follow(player, *TO_THE_CHALLENGE, ("try again", *"frog cats", "enter"))
        assert "You did it!" in player.text()


async def test_the_fourwords_tutorial_is_won_by_following_the_coach():
    async with opened(lambda: tutorial_screen("fourwords")) as player:
        await follow(
            player,
            ("half a word", "enter"),
            ("Type HILL", *"hill", "enter"),
            ("HI 4 + ll 2 = 6", "enter"),
            ("Type GAME", *"game", "enter"),
            ("Type SONG LAMP", *"song lamp", "enter"),
            ("asks the table", "enter"),
            ("highest score wins", "enter"),
        )
        result = player.page.game.result(player.page.state)
        assert (result.scores, result.winners) == ((20, 9), (0,))
        await player.see("Beneath")


@pytest.mark.parametrize("tutorial", [bluff_tutorial, fourwords_tutorial])
def test_the_coachs_lines_fit_80_columns(tutorial):
    for step in tutorial().steps:
        assert max(len(step.why), len(getattr(step, "do", ""))) <= 78, step.why


async def test_practice_is_played_to_its_result():
    judge = load_judge()
    async with opened(lambda: Practice("seed", "Practice")) as player:
        first, second, *rest = player.page.tables
        await player.press("f10")
        assert "Try " in player.text() or "Look for" in player.text()
        words = solve(first, judge, limit=EVERYDAY)
        await player.press(*" ".join(words), "enter")
        assert f"{words[0]}: {judge.define(words[0])}"[:30] in player.text()
        await player.press("enter")
        assert player.page.state.letters == second
        await follow(player, ("You ran out of time.",))
        assert "It could be done:" in player.text()
        for letters in rest:
            await player.press("enter")
            await player.paste(" ".join(solve(letters, judge, limit=EVERYDAY)))
            await player.press("enter")
        await player.press("enter")
        await player.see("You solved 4 of 5 tables")
        assert "1 hint." in player.text()
        await player.press("enter")
        await player.see("Beneath")


async def test_the_sand_waits_behind_a_dialog():
    async with opened(lambda: practice_screen(daily=False)) as player:
        await player.press("escape")
        await player.see("Keep going")
        stopped = player.page.now()
        await player.pilot.pause(0.02)
        assert player.page.now() == stopped
        await player.press("enter")
        await player.pilot.pause(0.02)
        assert player.page.now() > stopped


async def test_practice_counts_tables_and_its_menu_gives_a_hint():
    async with opened(lambda: Practice("seed", "Practice")) as player:
        assert "Tables solved 0" in player.text() and "can still challenge" not in player.text()
        await player.press("escape")
        await player.click_on("Hint")
        assert "Try " in player.text() or "Look for" in player.text()


async def test_the_stage_gives_no_advice_that_differs_from_the_coachs():
    async with opened(lambda: tutorial_screen("bluff")) as player:
        await follow(player, *TO_THE_CHALLENGE[:2], ("Press ! to challenge",))
        assert "1, 2, 3 or 4" not in player.text()


async def test_the_daily_practice_has_the_days_tables():
    async with opened(lambda: practice_screen(daily=True)) as player:
        day = date.fromisoformat(player.page.heading.split()[-1])
        assert player.page.tables == make_tables(daily_seed(day.isoformat()), load_judge())
