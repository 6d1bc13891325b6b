import pytest

from wordparty.core.bluff.spelling import typed_words


@pytest.mark.parametrize("text", ["kite at.", "“Kite”, 'at'!", "(kite) - at ...", "kite; at"])
def test_punctuation_round_a_word_is_not_part_of_it(text):
    assert typed_words(text) == ["kite", "at"]


@pytest.mark.parametrize("text", ["kit?", "*ite", "isn't", "."])
def test_a_mark_that_may_mean_something_stays_to_be_refused(text):
    assert typed_words(text) == [text]
