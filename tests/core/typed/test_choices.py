import pytest

from wordparty.core.refusal import Refusal
from wordparty.core.typed.choices import read_choice, read_name, read_switch
from wordparty.core.typed.words import bare_word, bare_words

LEVELS = ("easy", "medium", "hard")


@pytest.mark.parametrize("typed", ["hard", "Hard", " HARD ", "hard.", '"hard"', "ｈａｒｄ"])
def test_a_choice_is_found_however_it_is_written(typed):
    assert read_choice(typed, LEVELS, "level") == "hard"


@pytest.mark.parametrize(("typed", "meant"), [("hrad", "hard"), ("med", "medium")])
def test_a_near_miss_is_suggested_and_not_taken(typed, meant):
    with pytest.raises(Refusal, match=f"no level called '{typed}'. Did you mean {meant}"):
        read_choice(typed, LEVELS, "level")


@pytest.mark.parametrize("typed", ["", "?", "x", "\x1b[2Jzebra"])
def test_a_far_miss_gets_only_the_choices(typed):
    with pytest.raises(Refusal, match=r"called '\??\w*'. Choose from easy, medium, hard.$"):
        read_choice(typed, LEVELS, "level")


def test_switches():
    assert [read_switch(typed, "It") for typed in ("On", "yes", "TRUE", "1")] == [True] * 4
    assert [read_switch(typed, "It") for typed in ("Off", "no.", "False", "0")] == [False] * 4
    for typed in ("maybe", "-1", ""):
        with pytest.raises(Refusal, match="It can be on or off"):
            read_switch(typed, "It")


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        ("zoe", 0),
        ("O'Neil", 1),
        ("oʼneil", 1),
        ("@mary ann,", 2),
        ("🎲", 3),
        ("RENE", 4),
        ("rené", 5),
    ],
)
def test_a_name_is_found_without_its_accents_and_marks(typed, place):
    assert read_name(typed, ["Zoë", "O’Neil", "Mary-Ann", "🎲", "Rene", "René"]) == place


def test_a_name_is_never_guessed():
    with pytest.raises(Refusal, match="could be Zoë or Zoé"):
        read_name("zoe", ["Zoë", "Zoé"])
    with pytest.raises(Refusal, match=r"Nobody here is called 'ben'\. Did you mean Benjamin"):
        read_name("ben", ["Ada", "Benjamin"])
    with pytest.raises(Refusal, match="Nobody"):
        read_name("!", ["🎲"])


@pytest.mark.parametrize("typed", ["kite.", "“kite”", "(kite)!", "¿kite?", "*kite*", "« kite »"])
def test_punctuation_round_a_word_is_not_part_of_it(typed):
    assert bare_word(typed) == "kite"


def test_marks_inside_a_word_stay():
    assert bare_words("Yo-yo, isn't; - café/tea...") == ["Yo-yo", "isn't", "café", "tea"]
