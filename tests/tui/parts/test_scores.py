import pytest
from textual.screen import Screen

from tests.support.player import showing
from wordparty.core.display.display import Score
from wordparty.tui.parts.scores import ScoreRow


@pytest.mark.parametrize("name", ["Maximiliana Anne", "日本語日本語日本語"])
async def test_ten_scores_fit_eighty_columns(name):
    async with showing(Screen) as player:
        await player.app.screen.mount(row := ScoreRow())
        for away in (0, 1, 10):
            row.scores = tuple(Score(at, name, 100 + at, away=at < away) for at in range(10))
            await player.until(lambda away=away: player.text().count("?") == away)
            await player.see("109")
            assert all(str(100 + at) in player.text().splitlines()[0] for at in range(10))
