"""What users stored with any release must open, whole."""

import json
import lzma

import pytest

from scripts.save_fixture import FOLDER, SEATS_KEY
from tests.net.tables import until
from wordparty.core.outcome import game_over_line
from wordparty.core.registry import load_game
from wordparty.core.table.requests import SkipMe
from wordparty.net.launch import resume_table
from wordparty.net.protocol.codec import builtins
from wordparty.net.server.opening import opened
from wordparty.net.store.database import journal_path
from wordparty.net.store.history import finished_games, load_replay
from wordparty.net.store.saved_tables import open_tables


@pytest.fixture(params=[1])
def expected(request, home):
    home.mkdir()
    (home / "seats.key").write_bytes(SEATS_KEY)
    saved = FOLDER / f"format-{request.param}.sqlite3.xz"
    journal_path().write_bytes(lzma.decompress(saved.read_bytes()))
    return json.loads((FOLDER / f"format-{request.param}.json").read_text())


def holds(value, saved):
    """Whether all that was saved is there. Later releases may add fields."""
    if isinstance(saved, dict):
        return all(key in value and holds(value[key], item) for key, item in saved.items())
    if isinstance(saved, list):
        return len(value) == len(saved) and all(map(holds, value, saved))
    return value == saved


def test_every_finished_game_has_its_result_and_replays(expected):
    games = finished_games()
    assert {past.mode for past in games} == set(expected)
    for past in games:
        assert game_over_line(past.mode, past.names, past.result) == expected[past.mode]["result"]
        replay, game = load_replay(past.id), load_game(past.mode)
        assert [game.reveal(state) for state in replay.states][
            -1
        ].status.scores == past.result.scores
        assert replay.judge().accepts("zorb", game.mode.policy)


def test_every_unfinished_game_resumes_with_its_seat(expected):
    tables = open_tables()
    assert {saved.mode for saved in tables} == set(expected)
    for saved in tables:
        with opened(saved.plan, resume=saved.id) as host:
            assert holds(builtins(host.table.state.play), expected[saved.mode]["state"])
        ada = resume_table(saved)
        assert (ada.scene.seat, ada.scene.table.standings[0].games) == (0, 1)
        until(lambda ada=ada: ada.clock.rate)
        if 0 in ada.scene.view.status.waiting:
            assert "fault" not in (ada.ask(SkipMe()).refusal or "")
        ada.close()
