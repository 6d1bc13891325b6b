"""Writes a room and its tables to the journal. A change is synced before anyone hears of it."""

import sqlite3
import time
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from wordparty.core.bots.levels import STRONGEST
from wordparty.core.outcome import Event, Result
from wordparty.core.registry import MODE_IDS, load_game
from wordparty.core.table.view import FIRST_TABLE, Deal
from wordparty.core.words.dictionary import Dictionary
from wordparty.net.protocol.codec import Garbled, pack, unpack
from wordparty.net.protocol.diff import WHOLE, diff, patch
from wordparty.net.store.database import (
    check_journal,
    explained,
    further_tables,
    journal_path,
    open_for_writing,
)
from wordparty.net.store.plan import TablePlan
from wordparty.net.store.room_state import RoomState
from wordparty.net.store.saved_format import NotUnderstood, dump, load, restored, stamped
from wordparty.net.store.table_state import Receipt, TableState
from wordparty.net.store.write_ahead_log import WriteAheadLog

# While its journal fails, a table publishes numbers that it cannot save. So a resumed one skips
# more than its last run can have used, and than any run since that saved nothing at all.
_SEQ_GAP, _SEQ_GAP_A_SECOND = 10_000, 100


class GameLabel(Struct, frozen=True):
    mode: str
    names: tuple[str, ...]
    bots: tuple[bool, ...]
    dictionary: Dictionary
    by_bot: tuple[int, ...] = ()  # See `Deal`, for this and the next two.
    strengths: tuple[Annotated[int, Meta(ge=0, le=STRONGEST)], ...] = ()
    absent: tuple[int, ...] = ()
    table: int = FIRST_TABLE
    members: tuple[int, ...] = ()  # Each seat's. A game from before format 3 has only names.
    at_home: tuple[int, ...] = ()  # Those of them who played from the home that keeps this game.

    def fits(self, result: Result) -> bool:
        count = len(self.names)
        seats = {*result.winners, *(word.seat for word in result.words)}
        whole = len(result.scores) == len(self.bots) == count >= len(self.strengths)
        return whole and len(self.members) in (0, count) and seats <= set(range(count))


class SavedMove(Struct, frozen=True, array_like=True):
    """What caused a step. A skip has no action, and a bot's move no receipt."""

    seat: int
    action: Any = None
    receipt: Receipt | None = None


class Recording(Struct, frozen=True):
    """A game as it is stored: its first state, and each step's diff."""

    start: bytes
    diffs: tuple[bytes, ...]

    def raw_states(self) -> list[Any]:
        states = [unpack(self.start)]
        try:
            for change in self.diffs:
                states.append(patch(states[-1], unpack(change)))
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise Garbled("a step does not fit its game") from error
        return states[1:]

    def states(self, mode: str) -> list[Any]:
        return [restored_state(raw, mode) for raw in self.raw_states()]


def restored_state(raw: Any, mode: str) -> Any:
    if mode not in MODE_IDS:
        raise NotUnderstood(f"a mode called {mode!r}")
    return restored(raw, "state", load_game(mode).state_type)


def read_recording(database: sqlite3.Connection, game: int) -> Recording:
    start = database.execute("SELECT start FROM games WHERE id = ?", (game,)).fetchone()
    steps = database.execute("SELECT diff FROM steps WHERE game = ? ORDER BY seq", (game,))
    diffs = tuple(change for (change,) in steps)
    if start is None or not diffs:
        raise Garbled("a game is missing")
    return Recording(start[0], diffs)


class TableRow(Struct):
    """Where the journal has a table. One that has yet to be committed has no id."""

    id: int | None = None
    game: int | None = None
    # The game's state as this run last stored it. An earlier run's may be in an older format.
    play: Any = None


class StoredTable(NamedTuple):
    row: TableRow
    state: TableState
    clock: float = 0.0


class StoredRoom(NamedTuple):
    state: RoomState
    tables: list[StoredTable]  # The first table first.
    seq: int = 0  # Above all the sequence numbers that it has used.


class TableChange(NamedTuple):
    """One table's part in a commit."""

    row: TableRow
    before: TableState
    after: TableState
    clock: float
    move: SavedMove | None = None
    events: tuple[Event, ...] = ()


class Journal:
    def __init__(self) -> None:
        self._path = journal_path()
        self._database = open_for_writing()
        self._log = WriteAheadLog(self._database, self._path)
        self.table_id = 0  # That of the room's first table, which is the room's own too.
        self._saved_room: RoomState | None = None

    def begin(self, plan: TablePlan, room: RoomState, state: TableState) -> StoredRoom:
        with explained(self._path), self._database as database:
            self.table_id = self._add_table(state)
            database.execute(
                "INSERT INTO plans (table_id, plan) VALUES (?, ?)", (self.table_id, dump(plan))
            )
            self._save_room(room)
        self.sync()
        return StoredRoom(room, [StoredTable(TableRow(self.table_id), state)])

    def reopen(self, table_id: int) -> StoredRoom:
        check_journal()
        with explained(self._path):
            rows = [
                self._database.execute(
                    "SELECT id, state, clock, game, seq, updated FROM tables WHERE id = ?", (each,)
                ).fetchone()
                for each in (table_id, *further_tables(self._database, table_id))
            ]
            room = self._room_of(table_id, rows[0][1])
            tables = [self._stored_table(*row[:4]) for row in rows]
        self.table_id = table_id
        seq, updated = max(row[4:] for row in rows)
        seq += _SEQ_GAP + int(max(0, time.time() - updated) * _SEQ_GAP_A_SECOND)
        return StoredRoom(room, tables, seq)

    def commit(
        self,
        room: RoomState,
        seq: int,
        changes: Sequence[TableChange],
        gone: Iterable[TableRow] = (),
    ) -> None:
        """All or nothing, so that someone who moves is never at two tables, or at none."""
        with explained(self._path), self._database as database:
            saved = [self._save_table(change, seq, room) for change in changes]
            for row in gone:
                self._drop_if_unfinished(row.game)
                database.execute("DELETE FROM further_tables WHERE id = ?", (row.id,))
                database.execute("DELETE FROM tables WHERE id = ?", (row.id,))
            if room is not self._saved_room:
                self._save_room(room)
        self._log.start_sync()
        self._saved_room = room
        for (row, *_), now in zip(changes, saved, strict=True):
            row.id, row.game, row.play = now.id, now.game, now.play

    def checkpoint(self, clocks: Iterable[tuple[TableRow, float]]) -> None:
        with explained(self._path), self._database as database:
            database.executemany(
                "UPDATE tables SET clock = ? WHERE id = ?", ((now, row.id) for row, now in clocks)
            )

    def sync(self) -> None:
        """A commit outlives a crash at once, and a power cut only after this."""
        self._log.sync()

    def recording(self, game: int | None) -> Recording:
        with explained(self._path):
            return read_recording(self._database, game or 0)

    def save_plan(self, plan: TablePlan) -> None:
        self._write("UPDATE plans SET plan = ? WHERE table_id = ?", dump(plan))

    def mark_closed(self) -> None:
        """It is no longer offered for resuming."""
        self._write("UPDATE tables SET closed = ? WHERE id = ?", True)

    def close(self) -> None:
        self._log.close()
        self._database.close()

    def _write(self, statement: str, value: object) -> None:
        with explained(self._path), self._database as database:
            database.execute(statement, (value, self.table_id))
        self.sync()

    def _add_table(self, state: TableState) -> int:
        added = self._database.execute(
            "INSERT INTO tables (updated, seq, clock, state) VALUES (?, 0, 0, ?)",
            (time.time(), dump(replace(state, play=None))),
        )
        return added.lastrowid or 0

    def _stored_table(self, id: int, saved: bytes, clock: float, game: int | None) -> StoredTable:
        state = load(saved, "table", TableState)
        if state.deal is not None:
            raw_play = self.recording(game).raw_states()[-1]
            state = replace(state, play=restored_state(raw_play, state.deal.mode))
        return StoredTable(TableRow(id, game), state, clock)

    def _save_table(self, change: TableChange, seq: int, room: RoomState) -> TableRow:
        row, before, after, clock, move, events = change
        database, id, game, stored = self._database, row.id, row.game, row.play
        if id is None:
            id = self._add_table(after)
            database.execute(
                "INSERT INTO further_tables (id, room) VALUES (?, ?)", (id, self.table_id)
            )
        if after.deal is None:
            game = stored = None
        elif after.play is not before.play:
            if after.deals != before.deals:
                game, stored = self._add_game(after), after.play
            step = (WHOLE, stamped(after.play)) if stored is None else diff(stored, after.play)
            stored = after.play
            database.execute(
                "INSERT INTO steps (game, seq, clock, move, events, diff) "
                "VALUES (?, ?, ?, ?, ?, ?)",
                (game, seq, clock, pack(move), pack(events), pack(step)),
            )
            if after.finished != before.finished:
                self._finish_game(game, after.deal, room)
        if game != row.game:
            self._drop_if_unfinished(row.game)
        database.execute(
            "UPDATE tables SET updated = ?, seq = ?, clock = ?, game = ?, state = ? WHERE id = ?",
            (time.time(), seq, clock, game, dump(replace(after, play=None)), id),
        )
        return TableRow(id, game, stored)

    def _drop_if_unfinished(self, game: int | None) -> None:
        """Of a game that its table has let go of. Nothing could resume it or replay it."""
        unfinished = "FROM games WHERE id = ? AND finished IS NULL"
        self._database.execute(f"DELETE FROM steps WHERE game = (SELECT id {unfinished})", (game,))
        self._database.execute(f"DELETE {unfinished}", (game,))

    def _save_room(self, room: RoomState) -> None:
        self._database.execute(
            "REPLACE INTO rooms (id, state) VALUES (?, ?)", (self.table_id, dump(room))
        )

    def _room_of(self, table_id: int, saved_table: bytes) -> RoomState:
        """A table from before format 3 has its room within it, and its owner's name in its plan."""
        saved_room, plan = self._database.execute(
            "SELECT state, plan FROM plans LEFT JOIN rooms ON id = table_id WHERE table_id = ?",
            (table_id,),
        ).fetchone()
        if saved_room is not None:
            return load(saved_room, "room", RoomState)
        room = load(saved_table, "room", RoomState)
        owner = room.called(load(plan, "plan", TablePlan).owner or "")
        return replace(room, owner=owner.id if owner else None)

    def _finish_game(self, game: int | None, deal: Deal, room: RoomState) -> None:
        assert deal.result is not None
        [saved] = self._database.execute("SELECT label FROM games WHERE id = ?", (game,)).fetchone()
        label = replace(load(saved, "label", GameLabel), by_bot=deal.by_bot)
        label = replace(label, strengths=deal.strengths, absent=deal.absent)
        at_home = tuple(filter(room.is_at_home, deal.seats))
        label = replace(label, members=deal.seats, at_home=at_home)
        self._database.execute(
            "UPDATE games SET finished = ?, label = ?, result = ? WHERE id = ?",
            (time.time(), dump(label), dump(deal.result), game),
        )

    def _add_game(self, state: TableState) -> int | None:
        assert state.deal is not None
        bots = tuple(state.member(each).bot is not None for each in state.deal.seats)
        deal, dictionary = state.deal, state.settings.dictionary
        label = GameLabel(deal.mode, deal.names, bots, dictionary, table=state.number)
        return self._database.execute(
            "INSERT INTO games (table_id, label, start) VALUES (?, ?, ?)",
            (self.table_id, dump(label), dump(state.play)),
        ).lastrowid
