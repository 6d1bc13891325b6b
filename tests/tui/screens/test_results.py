import pytest
from msgspec.structs import replace

from tests.core.bluff.playing import ADA, Playing
from tests.tui.screens.seats import in_bluff
from wordparty.core.outcome import Result, ScoredWord, Step
from wordparty.core.table import requests as ask
from wordparty.core.table.view import Standing
from wordparty.net.client.updates import Ended
from wordparty.net.store.history import PastGame
from wordparty.tui.screens.records import personal_records

WORDS = (ScoredWord(0, "quiz", 12), ScoredWord(0, "horses", 7), ScoredWord(1, "jazz", 14))
RESULT = Result((21, 4, 37), (1,), WORDS, "The draw pile ran out.")


async def end_the_game(table):
    before = table.client.table
    night = (Standing(1, "Ben", 2, 2, 4), Standing(0, "Ada", 2, 0, 2), Standing(2, "Cy", 2))
    deal = replace(before.deal, result=RESULT)
    table.client.table = replace(before, phase="results", deal=deal, standings=night)
    await table.take(Step(table.state))


async def test_the_last_move_stays_and_then_one_key_asks_for_a_rematch():
    async with in_bluff(Playing(), ADA) as table:
        await end_the_game(table)
        assert "Your hand" in table.text() and "Game over!" in table.text()
        await table.see("Best word")
        table.snapshot("frame_results")
        await table.press("enter")
        assert table.client.requests[-1] == ask.SetReady()


async def test_the_menu_offers_another_game_without_a_function_key():
    async with in_bluff(Playing(), ADA) as table:
        await end_the_game(table)
        await table.press("enter", "escape")
        assert "▸ Another game" in table.text() and "Review" in table.text()
        await table.press("enter")
        assert table.client.requests[-1] == ask.ToLobby()


async def test_a_table_that_closes_with_its_last_game_leaves_the_result():
    async with in_bluff(Playing(), ADA) as table:
        await end_the_game(table)
        table.client.listener(Ended("The table closed.", failed=False))
        await table.closed()
    assert table.app.return_value == "Ben wins! Ada 21, Ben 4, Cy 37. The table closed."


@pytest.mark.parametrize(("mode", "best"), [("bluff", "3"), ("chain", "21")])
def test_records(mode, best):
    results = [
        replace(RESULT, scores=(3, 4, 5), winners=(0,)),
        RESULT,
        replace(RESULT, winners=(0, 1)),
    ]
    games = [PastGame(0, mode, ("ADA", "Ben", "Cy"), (False,) * 3, 0, each) for each in results]
    games.append(PastGame(0, mode, ("Ada", "Ben", "Cy"), (True,) * 3, 0, results[0]))
    values = [value for _, value in personal_records(games, "Ada", mode)]
    assert values == ["2 of 3", "1", "2", "QUIZ, 12", "HORSES", best]
