"""Decides whose record a room's member may use, has a worker do that, and keeps today's board."""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from wordparty.core.puzzles.record import SPELLING_WORDS, DailyStanding
from wordparty.core.refusal import FileRefusal, Refusal
from wordparty.core.table import requests as ask
from wordparty.core.words.dictionary import Dictionary
from wordparty.core.words.family import is_profane
from wordparty.core.words.judge import Judge
from wordparty.net.process.jobs import ForgetPastGuests, UseRecord
from wordparty.net.process.workers import Workers
from wordparty.net.protocol.codec import typed
from wordparty.net.room.room import Room
from wordparty.net.store import puzzle_results, records
from wordparty.net.store.room_state import Person
from wordparty.net.table.table import FAULT, Table

_FRESH_SECONDS = 60  # The host may play in another window, and midnight comes.


class PuzzleDesk:
    """It has workers of its own, since a game must never queue behind the file of records."""

    def __init__(self, room: Room, workers: Workers) -> None:
        self._room, self._workers = room, workers
        self._known, self._next_id = {each.id for each in room.state.people}, room.state.next_id
        self.board: tuple[DailyStanding, ...] = ()
        self._read_for: object = None

    def answer(
        self,
        table: Table,
        member: int | None,
        query: ask.PuzzleQuery,
        reply: Callable[[ask.Answer], None],
    ) -> None:
        """Reply later, or raise a Refusal."""
        room, state, now = table.room, table.state, puzzle_results.now()
        if member is None:
            raise Refusal("You are watching. Join without --watch for puzzles and a record.")
        sharing = {each.name: each.id for each in state.members if each.holder == member}
        person = room.person(sharing.get(query.whose) if query.whose else member)
        if person is None:
            raise Refusal(
                "Only your own record is open to you, and those of people at your screen."
            )
        week = ("", *(day.text for day in puzzle_results.week_of(now)))
        if isinstance(query, ask.PlayDaily) and query.day not in week:
            raise Refusal("A room has the dailies of the last seven days.")
        if (changed := _after(query, person, now.day)) != person:
            table.change_even_if_unsaved(state, room.with_person(changed))

        def finish(value: Any) -> None:
            self._read_for = None
            answer = ask.Answer(FAULT) if value is None else typed(value, ask.Answer)
            if answer.record:
                self.refresh()
                spelling = _some_of(table.plan.house.added, table.judge)
                at_screen = tuple(sharing) if len(sharing) > 1 else ()
                answer = ask.Answer(
                    record=replace(answer.record, spelling=spelling, at_screen=at_screen)
                )
            reply(answer)

        people = (each for each in room.people if not each.removed)
        names = {records.guest(room.token, each.id): each.name for each in people}
        mode, dictionary = state.settings.mode, state.settings.dictionary
        key = records.key_in(room, person.id, person.name)
        self._workers.submit(table, UseRecord(mode, dictionary, key, query, now, names), finish)

    def forget_the_forgotten(self) -> None:
        """A record goes with its guest. A worker learns who has gone from the journal."""
        room = self._room
        if any(table.save_trouble for table in room):
            return
        state, settings = room.state, room.first.state.settings
        before = {*self._known, *range(self._next_id, state.next_id)}
        self._known, self._next_id = {each.id for each in state.people}, state.next_id
        if any(room.table_of(each) is None for each in before - self._known):  # Or it is a bot.
            job = ForgetPastGuests(settings.mode, settings.dictionary)
            self._workers.submit(room, job, lambda _: None)

    def refresh(self) -> None:
        """Read the board again. While the file is busy, it stays until the next time."""
        room, now, before = self._room.state, puzzle_results.now(), self.board
        people = {
            records.key_in(room, each.id, each.name): (each.id, each.name)
            for each in room.people
            if (each.has_record or each.at_home)
            and not (each.removed or each.deleted_on == now.day)
        }
        if (people, now.seconds // _FRESH_SECONDS) == self._read_for:
            return
        with suppress(FileRefusal):  # Whoever opens the puzzles is told of any damage.
            found = puzzle_results.dailies_of(people, puzzle_results.week_of(now)[0])
            rows = (
                DailyStanding(*people[key], stars)
                for key, dailies in found.items()
                if (stars := {it.game: sum(it.stars) for it in dailies if it.stars})
            )
            self.board = tuple(sorted(rows, key=lambda row: (-row.total, row.name)))
            self._read_for = people, now.seconds // _FRESH_SECONDS
        if self.board != before:
            self._room.first.announce()  # The table of whoever asked may have gone by now.


def _after(query: ask.PuzzleQuery, person: Person, today: int) -> Person:
    """Whoever deletes their record could do the daily again knowing its answers."""
    match query:
        case ask.ForgetMe():
            return replace(person, has_record=False, deleted_on=today)
        case ask.PlayDaily() | ask.SetPuzzleLevel():
            return replace(person, has_record=True)
    return person


def _some_of(words: Sequence[str], judge: Judge) -> tuple[str, ...]:
    """A guest's puzzles are always in family mode."""
    some = random.sample(words, min(len(words), SPELLING_WORDS))
    return tuple(
        word for word in some if judge.accepts(word, "bluff") and not is_profane(word, Dictionary())
    )
