import pytest

from wordparty.core.refusal import Refusal
from wordparty.core.registry import MODE_IDS, load_game
from wordparty.core.typed.game_settings import read_language, read_mode, read_option, read_size

CHAIN = load_game("chain").mode


@pytest.mark.parametrize("mode", MODE_IDS)
def test_a_mode_is_found_by_its_id_or_title(mode):
    title = load_game(mode).mode.title
    for typed in (mode, mode.upper(), mode.replace("-", " "), title, title.replace("&", "and")):
        assert read_mode(typed) == mode


def test_a_misspelt_mode_gets_a_suggestion():
    with pytest.raises(Refusal, match="Did you mean charades"):
        read_mode("sharades")


@pytest.mark.parametrize("mode", MODE_IDS)
def test_every_option_is_read_as_the_lobby_shows_it_and_as_a_number(mode):
    described = load_game(mode).mode
    for option in described.options:
        for value, label in option.choices:
            for typed in (f"{option.key}={value}", f"{option.label}: {label}"):
                assert read_option(described, typed) == (option.key, value)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("TURN=30s", ("turn", 30)),
        ("turn 30 seconds", ("turn", 30)),
        ("turn = 2 min", ("turn", 120)),
        ("turn=1:30", ("turn", 90)),
        ("turn 1m30s", ("turn", 90)),
        ("turn=1,5 minutes", ("turn", 90)),
        ("turn=off", ("turn", 0)),
        ("minutes=10m", ("minutes", 10)),
        ("minutes=600s", ("minutes", 10)),
        ("blank_once=no", ("blank_once", 0)),
        ("blank once yes", ("blank_once", 1)),
        ("win=best word", ("win", 2)),
        ("target=50points", ("target", 50)),
    ],
)
def test_options_as_people_type_them(typed, read):
    assert read_option(CHAIN, typed) == read


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("trun=30", "no option 'trun'. Did you mean turn?"),
        ("turn", "needs a value"),
        ("turn=", "needs a value"),
        ("turn=31", "can be 20 .* not '31'"),
        ("turn=3.0 s", "not '3.0 s'"),
        ("turn=-30", "not '-30'"),
        ("minutes=10s", "not '10s'"),
        ("win=words", "Did you mean most words?"),
        ("", "no option"),
    ],
)
def test_a_bad_option_is_explained(typed, reason):
    with pytest.raises(Refusal, match=reason):
        read_option(CHAIN, typed)


def test_dictionaries():
    typed = ("French", "francais", "FR", "fr_CA.UTF-8", "Deutsch", "en-GB")
    assert list(map(read_language, typed)) == ["fr", "fr", "fr", "fr", "de", "en"]
    assert read_size("Large") == "large"
    with pytest.raises(Refusal, match="Did you mean Deutsch"):
        read_language("Deutch")
