import pytest

from wordparty.core.mode import BEYOND_THE_SHEET
from wordparty.core.registry import MODE_IDS, load_game


@pytest.mark.parametrize("mode", MODE_IDS)
def test_the_rules_mark_what_goes_beyond_the_sheet(mode):
    assert sum(text.startswith(BEYOND_THE_SHEET) for text in load_game(mode).mode.rules) == 1
