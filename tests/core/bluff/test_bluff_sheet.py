"""Each sentence of the printed sheet."""

from collections import Counter

import pytest

from tests.core.bluff.playing import ADA, BEN, CY, Playing, challenged, last_words, setup_for
from wordparty.core.bluff.actions import Challenge, LastWord, Peek, Play, Swap
from wordparty.core.bluff.deck import english_deck, points
from wordparty.core.bluff.game import GAME
from wordparty.core.bluff.state import LastWords, Outcome, Showdown
from wordparty.core.refusal import Refusal
from wordparty.core.setup import Setup
from wordparty.core.words.judge import load_judge

DECK, MARKS = english_deck()


def dealt(players=3, seed="a", first=0):
    return GAME.start(Setup(setup_for(players).players, seed, first), 0, load_judge()).state


def test_it_is_for_two_to_five_players():
    assert GAME.mode.players == (2, 5)


def test_the_deck_is_shuffled():
    assert dealt(seed="a").hands == dealt(seed="a").hands != dealt(seed="b").hands


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_eight_cards_each_eight_on_the_table_and_the_rest_of_108_in_the_draw_pile(players):
    state = dealt(players)
    assert [len(hand) for hand in state.hands] == [8] * players
    assert [card.up for card in state.table] == [False] * 4 + [True] * 4
    assert len(state.draw_pile) == 100 - 8 * players
    assert Counter(state.draw_pile + state.letters + "".join(state.hands)) == Counter(DECK)


def test_a_turn_starts_with_a_peek():
    game = Playing()
    for kind, *fields in ((Play, "s"), (Swap, 0, "s")):
        with pytest.raises(Refusal, match="Peek at a face-down card first"):
            game.do(ADA, kind, *fields)


@pytest.mark.parametrize("position", range(4))
def test_the_peek_is_at_any_face_down_card(position):
    game = Playing().do(ADA, Peek, position)
    assert game.view(ADA).table[position].letter == "hcoa"[position]
    with pytest.raises(Refusal, match="had your peek"):
        game.do(ADA, Peek, 0)


@pytest.mark.parametrize("position", [-1, 4, 8, 10**30])
def test_only_a_face_down_card_can_be_peeked_at_or_swapped(position):
    with pytest.raises(Refusal, match="face-down card, from 1 to 4"):
        Playing().do(ADA, Peek, position)
    with pytest.raises(Refusal, match="face-down card, from 1 to 4"):
        Playing().swap(ADA, "s", position)


def test_a_swap_leaves_your_card_face_down_and_takes_the_other():
    state = Playing().swap(ADA, "q", 1).state
    assert (state.table[1].letter, state.table[1].up) == ("q", False)
    assert state.hands[ADA] == "sceinzt?"


def test_a_played_card_goes_face_up_on_the_table():
    state = Playing().play(ADA, "q").state
    assert (state.table[8].letter, state.table[8].up) == ("q", True)
    assert state.hands[ADA] == "seinzt?"


@pytest.mark.parametrize("card", ["b", "", "sq", "S", "é"])
def test_only_a_card_from_your_hand_can_be_played(card):
    with pytest.raises(Refusal, match="not in your hand"):
        Playing().play(ADA, card)


def test_play_goes_round_the_table():
    game = Playing().play(ADA, "s")
    with pytest.raises(Refusal, match="It is Ben's turn"):
        game.do(CY, Peek, 0)
    assert game.play(BEN, "b").play(CY, "f").state.phase.seat == ADA


def test_the_youngest_player_goes_first():
    assert dealt(first=2).phase.seat == 2


def test_rarer_letters_have_more_exclamation_marks():
    by_points = dict.fromkeys(range(6), "")
    for card in DECK:
        by_points[points(card, MARKS)] += card
    assert by_points == {
        0: "????",
        1: "a" * 9 + "e" * 12 + "i" * 8 + "n" * 6 + "o" * 8 + "r" * 6 + "s" * 5 + "t" * 6,
        2: "cccddddhhhllllluuuu",
        3: "bbgggmmmpppyy",
        4: "ffkkvvww",
        5: "jqxz",
    }


@pytest.mark.parametrize("words", ["cats horse", "cart hopes", "cart homes"])
def test_a_question_mark_is_any_letter(words):
    assert challenged("?").lay(words).state.rounds[0].made


@pytest.mark.parametrize("challenger", [BEN, CY])
def test_anyone_may_challenge_and_the_last_to_play_must_answer(challenger):
    phase = Playing().play(ADA, "s").do(challenger, Challenge).state.phase
    assert (phase.challenger, phase.challenged) == (challenger, ADA)


def test_the_challenged_player_has_one_minute():
    game = challenged().wait(59.9)
    assert isinstance(game.state.phase, Showdown)
    assert game.wait(0.2).state.rounds[0].ending == "time"


def test_every_card_on_the_table_must_be_used():
    game = challenged().lay("cat horse")
    assert isinstance(game.state.phase, Showdown)
    assert not game.state.rounds


def test_cards_in_hand_do_not_help():
    with pytest.raises(Refusal, match="ZEST needs a card for Z"):
        challenged().lay("zest")


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("a", "two letters or more"),
        ("nasa", "acronym"),
        ("etc", "abbreviation"),
        ("london", "proper noun"),
        ("brr", "onomatopoeia"),
        ("isn't", "apostrophe"),
        ("isnt", "apostrophe"),
        ("so-so", "hyphen"),
    ],
)
def test_words_that_do_not_count(word, reason):
    with pytest.raises(Refusal, match=reason):
        challenged(table="aannsetclodobrri").lay(word)


def test_success_gives_all_the_cards_to_the_challenger():
    game = challenged().lay("cats horse")
    assert game.state.piles == ("", "hcoartses", "")
    assert game.scores == (0, 11, 0)


def test_failure_gives_all_the_cards_to_the_challenged_player():
    game = challenged().lay("cats").wait(60)
    assert game.state.piles == ("hcoartses", "", "")
    assert game.scores == (11, 0, 0)


def test_a_new_table_is_dealt_after_a_challenge():
    state = challenged().give_up().go_on().state
    assert state.letters == "lmnoeeia"
    assert [card.up for card in state.table] == [False] * 4 + [True] * 4


def test_play_goes_on_to_the_left_of_the_challenged_player():
    game = Playing().play(ADA, "s").play(BEN, "b").challenge(ADA).give_up().go_on()
    assert game.state.phase.seat == CY


@pytest.mark.parametrize(("draw_pile", "over"), [("abcdefg", True), ("abcdefgh", False)])
def test_the_game_ends_when_the_table_cannot_be_reset(draw_pile, over):
    game = challenged(draw_pile=draw_pile).give_up()
    assert isinstance(game.state.phase, Outcome)
    assert isinstance(game.go_on().state.phase, LastWords) == over


def test_the_last_word_cancels_points_and_unused_cards_are_added():
    game = last_words(("zestq", "bk"), piles=("qxj", "e"))
    game.send(ADA, LastWord("zest")).send(BEN, LastWord(""))
    assert GAME.result(game.state).scores == (15 - 8 + 5, 1 + 7)


def test_the_fewest_points_win():
    result = GAME.result(last_words(("e", "e"), piles=("q", "eee")).state)
    assert (result.scores, result.winners) == ((6, 4), (BEN,))


def test_a_tie_goes_to_the_pile_with_fewer_cards():
    result = GAME.result(last_words(("e", "e"), piles=("eeeee", "q")).state)
    assert (result.scores, result.winners) == ((6, 6), (BEN,))
    assert "smaller pile" in result.note
