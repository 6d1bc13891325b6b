import errno
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from tests.support.processes import COMMAND, hosting, refusal, run
from tests.support.tables import (
    bluff_for,
    finish_early,
    must,
    peek,
    play_a_card,
    resumed_in_thread,
    table_in_thread,
    until,
)
from wordparty.core.outcome import Result
from wordparty.core.refusal import Refusal
from wordparty.core.table.requests import CloseTable, Say, Start, ToLobby
from wordparty.core.table.view import Settings
from wordparty.net.client.joining import join_table
from wordparty.net.client.updates import LinkChanged
from wordparty.net.launch import open_lan, open_solo, resume_table, unfinished_table
from wordparty.net.protocol.codec import pack
from wordparty.net.store.database import journal_path, open_for_writing
from wordparty.net.store.history import finished_games, load_replay
from wordparty.net.store.plan import TablePlan
from wordparty.net.store.saved_format import FORMAT, dump, load
from wordparty.net.store.table_state import TableState

HEADLESS = ("host", "--headless", "--bind", "127.0.0.1", "--port", "0")


def test_after_kill_9_the_table_and_its_clients_come_back_with_the_true_countdown():
    with hosting("--start-at", 2, "--option", "turn=60") as host:
        ada, ben = (join_table([host.address], host.code, name) for name in ("Ada", "Ben"))
        until(lambda: ada.scene.view)
        play_a_card(ada)
        until(lambda: ben.scene.view.last and ben.now() > 2.5)
        updates, answers, before, clock = [], [], ada.scene, ada.now()
        ada.listen(updates.append)
    until(lambda: LinkChanged(up=False) in updates)
    ben.act(peek(ben), answers.append)
    until(lambda: ada.now() > clock + 4)

    with hosting("--resume", port=None) as again:
        assert (again.port, again.code) == (host.port, host.code)
        assert until(lambda: answers)[0].refusal is None
        until(lambda: LinkChanged(up=True) in updates and not ada.scene.table.held)
        assert ada.scene.view.hands == before.view.hands
        assert ada.scene.view.status.timer == before.view.status.timer
        assert clock - 2 < ada.now() < clock + 3
        assert ada.scene.seq > before.seq
    ada.close(), ben.close()


def test_a_solo_game_resumes():
    ada = open_solo(TablePlan(bots=1, start_at=2), "Ada")
    until(lambda: ada.scene.view)
    assert ada.ask(ada.move(peek(ada))).refusal is None
    assert unfinished_table() is None  # It is in use.
    ada.close()
    again = resume_table(unfinished_table())
    assert again.scene.view == ada.scene.view
    again.close()


def test_a_lan_table_outlives_its_screen_and_stays_saved_when_closed():
    ada = open_lan(TablePlan(bind="127.0.0.1", port=0, bots=1), "Ada")
    try:
        assert ada.ask(Start()).refusal is None
        ada.close()
        assert "already running a table on port" in refusal(run(*HEADLESS))
        assert "already running" in refusal(run("host", "--headless", "--resume"))
    finally:
        again = resume_table(unfinished_table())
        again.send(CloseTable())
    assert again.scene.view.hands == ada.scene.view.hands
    assert "saved" in until(lambda: again.ended).reason
    assert unfinished_table(solo=False).playing


def test_the_hosts_screen_resumes_a_table_that_dies_under_it(monkeypatch):
    monkeypatch.setattr("wordparty.net.client.client._REDIAL_SECONDS", 1.0)
    ada = open_lan(TablePlan(bind="127.0.0.1", port=0, bots=1), "Ada")
    try:
        assert ada.ask(Start()).refusal is None
        hands = ada.scene.view.hands
        [table] = [
            c for c in psutil.Process().children() if "wordparty.net.server.serve" in c.cmdline()
        ]
        table.kill()
        assert ada.ask(Say("still here")).refusal is None
        assert ada.scene.view.hands == hands
    finally:
        ada.ask(CloseTable())


@pytest.mark.posix
def test_saved_files_are_for_their_owner_only(home):
    with bluff_for("Ada", "Ben") as (_, ada, _):
        ada.ask(Say("hello"))
        paths = [home, *home.rglob("*")]
        assert {"journal.sqlite3", "journal.sqlite3-wal", "seats.key"} <= {p.name for p in paths}
        assert [path for path in paths if path.stat().st_mode & 0o077] == []


def test_a_replay_never_shows_a_game_in_play():
    with bluff_for("Ada", "Ben"):
        assert finished_games() == []
        with pytest.raises(Refusal, match="Game 1 is not finished"):
            load_replay(1)
        with pytest.raises(Refusal, match="no game 2"):
            load_replay(2)


def test_an_abandoned_game_leaves_the_journal_and_no_other_does():
    with bluff_for("Ada", "Ben") as (_, ada, ben):
        finish_early(ada, ben)
        for _ in range(3):
            must(ada, ToLobby())
            must(ada, Start())
    with closing(sqlite3.connect(journal_path())) as journal:
        games = journal.execute("SELECT id, finished IS NULL FROM games").fetchall()
        steps = journal.execute("SELECT DISTINCT game FROM steps").fetchall()
    assert (games, steps) == ([(1, False), (2, True)], [(1,), (2,)])
    assert load_replay(1).states
    with resumed_in_thread() as table:
        assert table.state.phase == "playing"


def saved_journal():
    with bluff_for("Ada", "Ben") as (_, ada, _):
        play_a_card(ada)
    return journal_path()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"x",
        lambda data: b"not a database at all" * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
)
def test_a_damaged_journal_is_named_and_kept(damage):
    path = saved_journal()
    path.write_bytes(damaged := damage(path.read_bytes()))
    for command in (HEADLESS, (*HEADLESS, "--resume"), ("history",), ("play", "--plain")):
        assert f"{path} is damaged" in refusal(run(*command))
    assert path.read_bytes() == damaged


def test_a_damaged_move_is_named():
    saved_journal()
    with closing(open_for_writing()) as database, database:
        database.execute("UPDATE steps SET diff = x'9301'")
    assert "is damaged" in refusal(run(*HEADLESS, "--resume"))


@pytest.mark.parametrize(
    ("change", "named"),
    [({"phase": {"phase": "auction"}}, "auction"), ({"format": FORMAT + 1}, "in format")],
)
def test_a_game_that_is_whole_but_unknown_is_not_called_damaged(change, named):
    saved_journal()
    with closing(open_for_writing()) as database, database:
        last = "seq = (SELECT max(seq) FROM steps)"
        database.execute(f"UPDATE steps SET diff = ? WHERE {last}", (pack(change),))
    said = refusal(run(*HEADLESS, "--resume"))
    assert "cannot interpret" in said and named in said
    assert "damaged" not in said and "move it" not in said


def test_a_newer_journal_is_refused_and_unchanged():
    path = saved_journal()
    with closing(sqlite3.connect(path)) as database:
        database.execute(f"PRAGMA user_version = {FORMAT + 1}")
    newer = path.read_bytes()
    for command in (HEADLESS, ("history",), ("replay", "1")):
        assert "newer wordparty" in refusal(run(*command))
    assert path.read_bytes() == newer


@pytest.mark.parametrize(
    ("number", "cause"), [(errno.EROFS, "read-only"), (errno.ENOSPC, "disk is full")]
)
def test_a_home_that_cannot_be_written_is_named(number, cause, monkeypatch):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    # The tests may run as root, whom no permission stops.
    monkeypatch.setattr(Path, "mkdir", fail)
    with pytest.raises(Refusal, match=cause), table_in_thread():
        pass


def test_a_home_that_is_a_file_is_named(home):
    home.write_text("")
    assert "WORDPARTY_HOME" in refusal(run(*HEADLESS))


def test_a_result_that_does_not_fit_its_players_is_damage():
    saved_journal()
    with closing(open_for_writing()) as database, database:
        result = pack(Result((1, 2), (7,), ()))
        database.execute("UPDATE games SET finished = 1, result = ?", (result,))
    assert "is damaged" in refusal(run("history"))


def test_history_reads_a_home_that_is_read_only(home):
    saved_journal()
    script = 'mount --bind "$0" "$0" && mount -o remount,ro,bind "$0" || exit 77; "$@"'
    if not shutil.which("unshare") or subprocess.run(["unshare", "-m", "true"]).returncode:
        pytest.skip("a mount namespace cannot be made here")

    def read_only(*arguments):
        line = ["unshare", "-m", "sh", "-c", script, home, *COMMAND, *arguments]
        return subprocess.run(line, capture_output=True, text=True, check=False)

    assert "No game has been finished" in read_only("history").stdout
    assert "read-only" in refusal(read_only(*HEADLESS))


def test_a_file_name_that_is_not_text_does_not_keep_a_table_from_being_saved():
    state = TableState(settings=Settings()).noting("Cannot read caf\udce9.txt")
    assert load(dump(state), "table", TableState).log[0].text == "Cannot read caf?.txt"
