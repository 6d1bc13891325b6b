"""Guests' puzzles, which the host checks and keeps, and today's board."""

from functools import partial

import pytest

from tests.net.client.test_session import session_of
from tests.net.client.test_session import until as soon
from tests.support.processes import run
from tests.support.screens import Screen
from tests.support.tables import (
    bluff_for,
    finish_early,
    must,
    refused,
    resumed_in_thread,
    table_in_thread,
    until,
)
from wordparty.core.display.inputs import Enter, Press, Tap
from wordparty.core.display.phrase import unstressed
from wordparty.core.puzzles.making import daily_puzzle
from wordparty.core.puzzles.record import Try
from wordparty.core.puzzles.streak import Moment
from wordparty.core.table import requests as ask
from wordparty.core.words.dictionary import HouseWords
from wordparty.net.launch import unfinished_table
from wordparty.net.process.jobs import UseRecord
from wordparty.net.process.worker import Worker
from wordparty.net.store import puzzle_results, record_answers, records

NOON = Moment(1_798_804_800.0, 0)
WORDS = daily_puzzle("bluff", puzzle_results.read_day("", NOON), 0).solution
SOLVED = ask.PlayDaily("bluff", "", (Try(0, 0, WORDS),))
BENS_MACHINE = b"b" * 32


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    times = [NOON]
    monkeypatch.setattr(puzzle_results, "now", lambda: times[-1])
    return times


def board(client):
    zones = Screen(lambda: client.scene).display.zones
    rows = next((zone.rows for zone in zones if zone.id == "dailies"), ())
    return [f"{unstressed(row.label)} {unstressed(row.value)}" for row in rows]


async def test_a_guest_plays_the_daily_in_the_lobby_and_goes_on_after_a_game():
    with table_in_thread(mode="chain") as table:
        ada, tv = table.join("Ada"), table.join("", watch=True)
        session, _ = session_of(table.stranger("Ben"))

        async def open_the_daily():
            session.give(Enter("line", "/puzzles"))
            await soon(lambda: not session.carrying)
            session.give(Tap("daily bluff"))
            await soon(lambda: not session.carrying)

        await open_the_daily()
        session.give(Press("hint"))
        session.give(Enter("line", " ".join(WORDS)))
        await soon(lambda: (board(ada), board(tv)) == (["Ben 2 (2 + 0)"], ["Ben 2 ★"]))
        must(ada, ask.Start())
        await soon(lambda: session.display.title == "Chain Reaction")
        must(ada, ask.ToLobby())
        await soon(lambda: session.display.page == "lobby")
        await open_the_daily()
        assert session.display.detail.startswith("2 of 4")
        session.close()


async def test_a_companion_plays_the_daily_for_themselves():
    with table_in_thread() as table:
        ada, ben = table.join("Ada"), table.stranger("Ben")
        must(ben, ask.AddCompanion("Kit"))
        session, _ = session_of(ben)
        for line in ("/puzzles", "/player 2", "/daily bluff", " ".join(WORDS)):
            session.give(Enter("line", line))
            await soon(lambda: not session.carrying)
        await soon(lambda: board(ada) == ["Kit 3 (3 + 0)"])
        session.close()


def test_the_board_is_the_whole_rooms():
    with table_in_thread() as table:
        ada, ben = table.join("Ada"), table.stranger("Ben")
        must(ben, ask.GoToTable(None))
        must(ben, SOLVED)
        until(lambda: board(ada) == board(ben) == ["Ben 3 (3 + 0)"])
        assert ada.scene.table.number != ben.scene.table.number


def test_the_host_checks_answers_and_days_and_takes_none_from_a_watcher():
    with table_in_thread() as table:
        ada, tv = table.join("Ada"), table.join("", watch=True)
        made_up = ask.PlayDaily("bluff", "", (Try(0, 0, ("cat", "dog")),))
        assert "does not solve" in refused(ada, made_up)
        for day in ("2027-01-02", "2020-01-01", "soon"):
            assert "last seven days" in refused(ada, ask.PlayDaily("bluff", day, (Try(0),)))
        assert "watching" in refused(tv, SOLVED)
        assert must(ada, ask.AskPuzzles()).record.dailies == () and board(ada) == []


def test_results_follow_the_person_through_a_new_name_and_a_resumed_room(clock):
    with table_in_thread() as table:
        ada, ben = table.join("Ada"), table.join("Ben", secret=BENS_MACHINE)
        must(ben, SOLVED)
        must(ben, ask.Rename(ben.scene.me, "Benny"))
        must(ada, ask.Start())
    with resumed_in_thread() as table:
        ben = table.join("Benny", secret=BENS_MACHINE)
        until(lambda: [row.name for row in ben.scene.table.dailies] == ["Benny"])
        assert must(ben, ask.PlayDaily("bluff")).record.opened.stars == (3,)
        clock.append(Moment(NOON.seconds + 86400, 0))
        until(lambda: not ben.scene.table.dailies)


def test_the_host_has_one_record_and_a_guest_has_none_of_the_homes():
    record_answers.answer(records.resident("Ada"), SOLVED, NOON)
    record_answers.answer(records.resident("Ben"), SOLVED, NOON)
    with table_in_thread(owner="Ada") as table:
        ada, ben = table.join("Ada"), table.stranger("Ben")
        until(lambda: board(ben) == ["Ada 3 (3 + 0)"])
        assert must(ben, ask.AskPuzzles()).record.dailies == ()
        must(ben, SOLVED)
        must(ada, ask.ForgetMe())
        until(lambda: board(ben) == ["Ben 3 (3 + 0)"])


def test_deleting_a_record_is_no_way_to_a_second_go_at_the_board(clock):
    with table_in_thread() as table:
        ada, ben = table.join("Ada"), table.stranger("Ben")
        must(ben, ask.PlayDaily("bluff", "", (Try(0, 0, ()),)))  # He is shown the answer.
        must(ben, ask.ForgetMe())
        must(ben, SOLVED)
        must(ada, SOLVED)
        until(lambda: board(ada) == ["Ada 3 (3 + 0)"])
        clock.append(Moment(NOON.seconds + 86400, 0))
        must(ben, ask.PlayDaily("bluff", "", (Try(0, 0, ()),)))
        until(lambda: board(ada) == ["Ben 0 (0 + 0)"])


def test_a_worker_checks_the_answer_so_that_no_table_waits_for_it(monkeypatch):
    monkeypatch.delattr(puzzle_results, "daily_puzzle")  # In the host's own process.
    with table_in_thread() as table:
        assert must(table.stranger("Ben"), SOLVED).record.opened.stars == (3,)


def test_the_board_and_a_record_are_read_while_another_program_is_writing():
    record_answers.answer(records.resident("Ada"), SOLVED, NOON)
    with records.transaction(), table_in_thread(owner="Ada") as table:
        ada = table.join("Ada")
        until(lambda: board(ada) == ["Ada 3 (3 + 0)"])
        assert must(ada, ask.AskPuzzles()).record.dailies[0].stars == (3,)


def test_a_game_does_not_queue_behind_a_record_that_is_held_up(monkeypatch):
    submit = Worker.submit

    def never_finish_a_record(worker, job, finish):
        if not isinstance(job, UseRecord):
            submit(worker, job, finish)

    monkeypatch.setattr(Worker, "submit", never_finish_a_record)
    with bluff_for("Ada", "Ben") as (_, ada, ben):
        ada.send(SOLVED)
        finish_early(ada, ben)
        must(ada, ask.AskReview())


def test_an_answer_that_comes_after_its_table_has_gone_leaves_the_next_tables_save_alone(
    monkeypatch,
):
    held = []
    with table_in_thread() as table:
        ada, ben = table.join("Ada"), table.stranger("Ben")
        must(ben, ask.GoToTable(None))
        with monkeypatch.context() as patch:
            patch.setattr(Worker, "submit", lambda *job: held.append(job))
            ben.send(SOLVED)
            until(lambda: held)
        must(ben, ask.GoToTable(1))
        until(lambda: len(table.host.room) == 1)
        must(ada, ask.GoToTable(None))
        # Or the minute's look at the board might find the result first.
        monkeypatch.setattr(table.host, "_do_chores", lambda: None)
        Worker.submit(*held[0])
        until(lambda: ada.scene.table.dailies and ben.scene.table.dailies)
        assert sorted(unfinished_table(solo=False).names) == ["Ada", "Ben"]


def test_a_guest_gets_the_lists_words_but_never_the_hosts_folder(home):
    with table_in_thread(house=HouseWords(("rhythm", "zorblax", "shit"))) as table:
        table.join("Ada")
        ben = table.stranger("Ben")
        assert sorted(must(ben, ask.AskPuzzles()).record.spelling) == ["rhythm", "zorblax"]
        records.records_path().write_bytes(b"not a database" * 99)
        trouble = must(ben, SOLVED).record.trouble
        assert "damaged" in trouble and str(home) not in trouble


def test_a_guest_does_a_puzzle_in_plain_lines(tmp_path):
    with table_in_thread() as table:
        ada = table.join("Ada")
        join = partial(run, "join", table.address, "--code", table.code, "--name", "Ben", "--plain")
        said = join(
            home=tmp_path / "ben", typed=f"/puzzles\n/daily bluff\n/help\n{' '.join(WORDS)}\n"
        )
        assert "worth three stars" in said.stdout and "Solved, for 3 stars!" in said.stdout
        until(lambda: board(ada) == ["Ben 3 (3 + 0)"])
