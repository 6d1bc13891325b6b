import pytest

from wordparty.core.mode import BEYOND_THE_SHEET
from wordparty.core.registry import MODE_IDS, load_game


@pytest.mark.parametrize("mode", MODE_IDS)
def test_the_rules_mark_what_goes_beyond_the_sheet(mode):
    assert sum(text.startswith(BEYOND_THE_SHEET) for text in load_game(mode).mode.rules) == 1


@pytest.mark.parametrize("mode", MODE_IDS)
def test_the_lobby_can_show_the_whole_blurb_and_explain_each_option(mode):
    label = load_game(mode).mode
    assert len(label.blurb) <= 47
    assert [option.key for option in label.options if not option.help] == []
