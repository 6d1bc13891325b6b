import re
from dataclasses import replace

import pytest
from msgspec.structs import replace as changed

from tests.core.bluff.playing import ADA, BEN, CY, HANDS, Playing, challenged, last_words
from tests.tui.stage_table import STILL, stage_table
from wordparty.core.bluff.actions import Appeal, Challenge, Draft, LastWord
from wordparty.core.bluff.game import GAME
from wordparty.core.bluff.state import Hearing, Turn
from wordparty.core.setup import Player
from wordparty.tui.widgets.card import SIZES, Card, draw_card


def seated(game, seat, **more):
    return stage_table(GAME, game.state, seat, now=game.now, **more)


def row_of(table, text):
    return next(y for y, line in enumerate(table.text().splitlines()) if re.search(text, line))


async def test_peek_then_play_by_keys():
    async with seated(Playing().play(ADA, "q").wait(3), BEN) as table:
        table.snapshot("bluff_peek")
        await table.type("2m")
        table.snapshot("bluff_move")
        await table.press("enter")
        assert table.state.letters == "hcoartseqm"
        assert "(C)" in table.text()


async def test_peek_then_swap_by_arrows():
    async with seated(Playing(), ADA) as table:
        await table.press("1", "right", "right", "3")
        assert (table.state.letters, table.state.hands[ADA]) == ("hcqartse", "soeinzt?")


async def test_a_whole_turn_by_clicks():
    async with seated(Playing(), ADA) as table:
        await table.click_on("2  ·")
        await table.click_on("Z     T")
        await table.click_on("4  ·")
        assert table.state.letters == "hcozrtse"


async def test_each_wrong_key_says_what_to_do():
    async with seated(Playing(), ADA) as table:
        for key, told in (
            ("enter", "Peek at a face-down card first"),
            ("exclamation_mark", "Nobody has moved"),
            ("1", "Only you can see card 1"),
            ("1", "First pick a card from your hand"),
            ("b", "There is no B in your hand"),
        ):
            await table.press(key)
            assert told in table.text()
        assert table.state.hands == HANDS


async def test_without_reminders_the_peeked_letter_goes():
    async with seated(Playing(reminders=0), ADA) as table:
        await table.press("1", "s", "enter")
        assert table.state.last and "(H)" not in table.text()


async def test_a_challenge_out_of_turn():
    async with seated(Playing().play(ADA, "s"), CY) as table:
        await table.press("exclamation_mark")
        assert "Cy challenges Ada!" in table.text()


async def test_words_are_typed_taken_back_and_laid():
    async with seated(challenged("?").wait(8), ADA) as table:
        await table.press(*"short", "enter", "up", *"cat", "enter", *"hoxz")
        table.snapshot("bluff_challenge")
        assert table.state.draft == "hoxz"
        await table.press("enter")
        assert "HOXZ needs a card for Z" in table.text()
        await table.press("backspace", "backspace", *"rses", "enter")
        assert "You did it!" in table.text() and "Ben takes 9 cards: +10 points" in table.text()
        await table.press("enter")
        assert table.state.phase.waiting == (BEN, CY)


async def test_words_are_made_by_clicks():
    async with seated(challenged(), ADA) as table:
        for letter in "CAT":
            y = row_of(table, r"H +.*E +S")
            await table.click(table.text().splitlines()[y].index(letter), y)
        await table.click_on("lay word")
        assert table.state.laid == ("cat",)
        await table.click_on("C     A")
        assert table.state.laid == ()


async def test_others_see_the_draft_and_can_shuffle_for_themselves():
    async with seated(challenged().do(ADA, Draft, "cat"), BEN) as table:
        assert row_of(table, "C +A +T") < row_of(table, "Unused: 6")
        before = table.text()
        await table.press("tab")
        assert table.text() != before and sorted(table.text().split()) == sorted(before.split())
        assert not table.client.actions


async def test_giving_up_asks_first():
    async with seated(challenged("q", table="thrneesd"), ADA) as table:
        await table.press("f3")
        assert not table.state.rounds
        await table.press("f3")
        await table.take(
            GAME.settle(table.state, GAME.answer(GAME.question(table.state), table.client.judge))
        )
        table.snapshot("bluff_outcome")


async def test_an_appeal_and_its_vote():
    async with seated(challenged(), ADA) as table:
        await table.press(*"cht", "f2")
        assert isinstance(table.state.phase, Hearing)
    async with seated(challenged().do(ADA, Appeal, "cht"), BEN) as table:
        table.snapshot("bluff_appeal")
        await table.press("f3")
        assert not table.state.phase.may_appeal


async def test_the_last_word_shows_the_score_that_it_would_leave():
    async with seated(last_words(("zestq", "milk"), piles=("qxj", "")), ADA) as table:
        await table.type("zest")
        assert "you would finish on 12" in table.text()
        await table.press("enter")
        await table.take(GAME.apply(table.state, BEN, LastWord("milk"), 9, table.client.judge))
        assert "8 off, 5 added" in table.text()


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@pytest.mark.parametrize("count", [9, 24, 48, 90])
async def test_every_card_of_a_big_table_shows(count, size):
    game = Playing("hcoa" + "k" * (count - 5), hands=("k", "b")).play(ADA, "k")
    async with seated(game, BEN, size=size) as table:
        assert table.text().count("K") == count - 4 + 1  # And "Ada played K".
        await table.take(GAME.apply(table.state, BEN, Challenge(game.state.move), 9, game.judge))
        await table.take(GAME.expire(table.state, 11, game.judge))
        assert table.text().count("K") == count - 4


@pytest.mark.parametrize(
    ("size", "widths"),
    [((80, 24), [5, 7]), ((100, 30), [7, 9]), ((120, 40), [9, 11]), ((200, 60), [17])],
)
async def test_the_hand_and_the_table_grow_together(size, widths):
    async with seated(Playing(), ADA, size=size) as table:
        tops = re.findall(r" (▄{5,})(?: \1){3}", table.text())
        assert sorted({len(top) for top in tops}) == widths


async def test_a_long_name_is_left_off_a_button_and_not_cut():
    game = Playing().play(ADA, "q").wait(3)
    players = (Player("Maximiliana-Rose"), *game.state.setup.players[1:])
    game.state = changed(game.state, setup=changed(game.state.setup, players=players))
    for size in ((80, 24), (120, 40)):
        async with seated(game, BEN, size=size) as table:
            await table.press("1")
            assert re.search(r"!  challenge +│", table.text())


@pytest.mark.parametrize("size", SIZES)
def test_a_card_in_a_word_is_marked_at_every_size(size):
    picture = draw_card(Card("a", 1, edge="good"), size, False)
    assert any("good" in ink[:2] for ink in picture.inks[-1])


async def test_a_watcher_sees_no_hand():
    async with seated(Playing().play(ADA, "s"), None) as table:
        assert "Your hand" not in table.text() and "Q" not in table.text()


async def test_ascii_cards_have_outlines():
    async with seated(Playing(), ADA, settings=replace(STILL, characters="ascii")) as table:
        assert table.text().isascii() and "| Q |" in table.text()


async def test_keys_work_while_cards_move_and_the_motion_ends_where_stillness_would():
    async with seated(Playing(), ADA) as table:
        await table.press("1", "s", "enter")
        still = table.text()
    async with seated(Playing(), ADA, settings=replace(STILL, motion="full")) as table:
        await table.press("1", "s", "enter")
        assert table.state.phase == Turn(BEN, None)
        await table.see(still)
