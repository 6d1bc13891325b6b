import pytest

from wordparty.core.tally import Tally
from wordparty.core.text import clean, listed


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("[bold]x", "[bold]x"),
        ("\x1b[31mred\x1b[0m", "red"),
        ("\x1b]0;title\x07Ada", "Ada"),
        ("\x9b2JAda", "2JAda"),
        ("Ada\u202eevil", "Adaevil"),
        ("  two\r\nlines\t", "two lines"),
        ("Zoe\u0308", "Zoë"),
        ("z" + "\u0353" * 50, "z\u0353\u0353"),
        ("\udcff", ""),
        ("美咲 🎲", "美咲 🎲"),
    ],
)
def test_players_text_stays_text(typed, shown):
    assert clean(typed) == shown


def test_names_are_listed_as_in_a_sentence():
    lists = (["A"], ["A", "B"], ["A", "B", "C"])
    assert [listed(names) for names in lists] == ["A", "A and B", "A, B and C"]


def test_a_share_of_wins_has_its_wilson_interval():
    assert Tally(games=100).share(50) == "50% (40-60)"
    assert Tally(games=10).share(10) == "100% (72-100)"
