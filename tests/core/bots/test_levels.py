import pytest

from wordparty.core.bots.bot import Bot, Trait
from wordparty.core.bots.levels import (
    LEVELS,
    STRENGTHS,
    as_offered,
    level_choices,
    strength_of,
)
from wordparty.core.refusal import Refusal
from wordparty.core.typed.game_settings import read_level


def test_a_level_is_kept_as_it_was_typed():
    assert [read_level(text) for text in ("5", " Medium", "10")] == ["5", "medium", "10"]
    assert strength_of("5") == strength_of("medium") == strength_of("auto", 5) == 5


@pytest.mark.parametrize("text", ["0", "11", "", "5.5", "expert", "٣"])
def test_an_unknown_level_is_refused_with_the_choices(text):
    with pytest.raises(Refusal, match="1 to 10, easy, medium, hard or auto"):
        read_level(text)


def test_the_lobby_offers_auto_and_each_strength_once():
    choices = dict(level_choices(auto=7))
    assert [strength_of(level, 7) for level in choices] == [7, *STRENGTHS]
    assert {as_offered(level) for level in LEVELS} == set(choices)
    assert (choices["auto"], choices["easy"], choices["3"]) == (
        "auto (now 7)",
        "easy (2)",
        "level 3",
    )


def test_a_trait_runs_through_its_values_from_the_weakest_to_the_strongest():
    trait = Trait(0, 3, 9, 6)
    assert [trait.at(strength) for strength in STRENGTHS] == [0, 1, 2, 3, 5, 7, 9, 8, 7, 6]


def test_form_varies_between_games_by_two_steps_at_most_and_not_at_the_ends():
    def forms(level):
        return [Bot(level, None, f"game {number}").today(Trait(1, 10)) for number in range(50)]

    assert 3 <= min(forms("5")) < 4 and 6 < max(forms("5")) <= 7
    assert forms("5") == forms("medium")
    assert (set(forms("1")), set(forms("10"))) == ({1}, {10})
