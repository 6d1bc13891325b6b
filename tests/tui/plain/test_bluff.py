import pytest

from tests.core.bluff.playing import ADA, BEN, CY, Playing, challenged, last_words
from tests.tui.plain.listening import describe, parse
from wordparty.core.bluff.game import GAME
from wordparty.core.refusal import Refusal


def types(game, seat, *lines):
    for line in lines:
        game.wait(3).send(seat, parse(GAME, game.view(seat), line))
    return game


def test_a_turn_is_described_with_only_what_the_seat_knows():
    assert describe(GAME, types(Playing(), ADA, "peek 2").view(ADA)) == [
        "Cards held: Ben 8, Cy 8.",
        "Face up: R T S E (4 points).",
        "Face down: 1 is hidden, 2 is C, 3 is hidden, 4 is hidden.",
        "Your hand, with points: S 1, Q 5, E 1, I 1, N 1, Z 5, T 1, wild(?) 0.",
        "Type: play LETTER; swap LETTER NUMBER.",
    ]


@pytest.mark.parametrize("swap", ["swap Q 3", "SWAP 3 q"])
def test_a_swap_takes_its_letter_and_number_in_either_order(swap):
    assert types(Playing(), ADA, "1", swap).state.table[2].letter == "q"


def test_a_challenge_is_played_in_lines():
    game = types(types(Playing(), ADA, "peek 1", "play s"), BEN, "challenge")
    types(game, ADA, "short", "take back", "appeal cht")
    types(types(game, CY, "no"), ADA, "CATS")
    assert describe(GAME, game.view(None)) == [
        "Ada's words: CATS.",
        "Unused: H O R E S (6 points).",
    ]
    assert types(game, ADA, "horse").scores == (0, 11, 0)
    assert types(game, ADA, "pass").state.phase.waiting == (BEN, CY)


def test_a_word_that_is_also_a_command_is_a_word_while_words_are_made():
    game = types(challenged(table="pasplayl"), ADA, "pass", "play")
    assert game.state.laid == ("pass", "play")


def test_giving_up():
    game = types(challenged("q", table="thrneesd"), ADA, "give up")
    assert "T H R N E E S D Q (15 points)." in " ".join(describe(GAME, game.view(None)))


def test_the_last_word_or_none():
    game = types(types(last_words(("zest", "milk"), ("", "")), ADA, "zest"), BEN, "give up")
    assert GAME.result(game.state).scores == (0, 10)


@pytest.mark.parametrize("line", ["", "peek", "peek ٢", "peek " + "9" * 5000, "swap q", "hello"])
def test_nonsense_is_answered_with_what_can_be_typed(line):
    with pytest.raises(Refusal, match="Type: peek 1"):
        parse(GAME, Playing().view(ADA), line)
