"""A room's tables, and the changes that touch several of them at once."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count

from wordparty.core.refusal import Refusal
from wordparty.core.table.view import FIRST_TABLE, Settings
from wordparty.net.protocol import limits
from wordparty.net.protocol.wire import refuse
from wordparty.net.room.membership import Party
from wordparty.net.store.database import SaveFailed
from wordparty.net.store.journal import Journal, StoredRoom, StoredTable, TableRow
from wordparty.net.store.plan import TablePlan
from wordparty.net.store.room_state import RoomState
from wordparty.net.store.table_state import TableState
from wordparty.net.table.shared import Shared
from wordparty.net.table.table import Prepared, Table


class Room:
    def __init__(self, plan: TablePlan, journal: Journal, stored: StoredRoom) -> None:
        self.shared = Shared(plan, journal, stored.state, stored.seq)
        self._tables = {each.state.number: Table(self.shared, each) for each in stored.tables}
        # Is handed the publishing of a change to several tables, for clients to move around it.
        self.on_rearranged: Callable[[Callable[[], None]], None] = lambda publish: publish()

    def __iter__(self) -> Iterator[Table]:
        return iter([self._tables[number] for number in sorted(self._tables)])

    def __len__(self) -> int:
        return len(self._tables)

    @property
    def plan(self) -> TablePlan:
        return self.shared.plan

    @property
    def state(self) -> RoomState:
        return self.shared.room

    @property
    def first(self) -> Table:
        return self._tables[FIRST_TABLE]

    @property
    def playing(self) -> list[Table]:
        return [table for table in self if table.state.phase == "playing"]

    @property
    def leader(self) -> int | None:
        """Who decides for the whole room: its first table's leader, or of several the owner."""
        owner = self.state.owner
        home = self.table_of(owner) if owner is not None and len(self) > 1 else None
        if home and any(each.id == owner for each in home.state.people):
            return owner
        leaders = (table.state.acting_leader for table in self)
        return next((each for each in leaders if each is not None), None)

    def has(self, number: int | None) -> bool:
        return number in self._tables

    def table(self, number: int) -> Table:
        if number not in self._tables:
            raise refuse("no_table", f"There is no table {number}. /tables lists them.")
        return self._tables[number]

    def table_of(self, member: int | None) -> Table | None:
        return next((each for each in self._tables.values() if each.state.has(member)), None)

    def party(self, table: Table) -> Party:
        others = (each.state for each in self._tables.values() if each is not table)
        elsewhere = frozenset(member.id for state in others for member in state.members)
        return Party(self.state, table.state, elsewhere)

    def check_leader(self, member: int) -> None:
        """Anyone can open a table and lead it, so that must give no power over the others."""
        if (leader := self.state.person(self.leader)) and leader.id != member:
            if len(self) == 1:
                raise Refusal(f"Only the leader, {leader.name}, can do that.")
            raise Refusal(f"That concerns every table, so only {leader.name} can do it.")

    def check_may_have_tables(self) -> None:
        if self.plan.solo:
            raise Refusal("A game against bots has one table. Host one to have more.")

    def new_tables(self, many: int, settings: Settings) -> list[Table]:
        """Empty ones, which join the room with their first commit."""
        if len(self) + many > limits.TABLES:
            raise Refusal(f"The room is full: it has space for {limits.TABLES} tables.")
        free = (number for number in count(FIRST_TABLE) if number not in self._tables)
        states = (TableState(settings=settings, number=next(free)) for _ in range(many))
        return [Table(self.shared, StoredTable(TableRow(), state)) for state in states]

    def change(
        self,
        changes: Mapping[Table, Prepared],
        state: RoomState | None = None,
        gone: Sequence[Table] = (),
    ) -> None:
        """One commit, and only then is anyone told. Bots go with their tables."""
        state = state or self.state
        before = {each.id for table in (*changes, *gone) for each in table.state.members}
        after = {each.id for ready in changes.values() for each in ready.change.after.members}
        for bot in [each for each in before - after if state.person(each) is None]:
            state = state.forgetting(bot)
        saved = [ready.change for ready in changes.values()]
        self.shared.commit(state, saved, [table.row for table in gone])
        for table, change in changes.items():
            table.take_up(change)
            self._tables[table.number] = table
        for table in gone:
            del self._tables[table.number]

        def publish() -> None:
            for table in changes:
                table.publish()

        self.on_rearranged(publish)

    def keep_saved(self) -> None:
        """Called each second: checkpoint the running clocks, and retry a journal that failed."""
        for table in self:
            if table.save_trouble:
                table.attempt(partial(table.change, table.state))
        running = [each for each in self if each.clock.rate and each.deadline() is not None]
        try:
            if running:
                self.shared.journal.checkpoint((each.row, each.clock.now) for each in running)
        except SaveFailed as failure:
            for table in running:
                table.set_save_trouble(failure)
