"""The part of a table's view that is about the whole room. It is made once, for all tables."""

from msgspec.structs import replace

from wordparty.core.table.view import Glance, TableView, WayIn
from wordparty.net.protocol.view_diff import ViewDiffs
from wordparty.net.room.puzzle_desk import PuzzleDesk
from wordparty.net.room.reception import Reception
from wordparty.net.room.room import Room
from wordparty.net.server.family_view import Masker
from wordparty.net.server.house_lists import HouseLists
from wordparty.net.store.room_state import RoomState
from wordparty.net.table.table import Table


class Overview:
    def __init__(
        self, room: Room, reception: Reception, lists: HouseLists, puzzles: PuzzleDesk
    ) -> None:
        self._puzzles = puzzles
        self._room, self._reception, self._lists = room, reception, lists
        self._glances = {table.number: _glance(table) for table in room}
        self._seen: RoomState | None = None
        self._of_room = TableView()
        self._leader: int | None = None
        self._news: object = None
        self.diffs = ViewDiffs()  # Every table sends the same change of the standings.
        self.masker, self.watchers_masker = Masker(), Masker()
        self.ways_in: tuple[WayIn, ...] = ()
        self.for_players: tuple[Glance, ...] = ()
        self.for_watchers: tuple[Glance, ...] = ()
        self.edition = 0  # Grows whenever a table may have something new to show its players.
        self._list_tables()

    def follow(self, table: Table) -> None:
        """Take in a table's latest change."""
        room, glance = self._room, _glance(table)
        before, self._glances[table.number] = self._glances.get(table.number), glance
        if before is None or _quiet(glance) != _quiet(before) or len(self._glances) != len(room):
            self._list_tables()
        elif glance != before and self.for_watchers:
            self.for_watchers = tuple(self._glances.values())
        if room.state is not self._seen:
            self._seen = state = room.state
            self._of_room = TableView(
                removed={person.id: person.name for person in state.removed},
                standings=state.shown_standings,
                feats=state.shown_feats,
                locked=state.locked,
            )
        asking = self._reception.requests.view()
        board = self._puzzles.board
        self._leader = room.leader if self.for_players else None
        news = self._of_room, self.for_players, asking, room.plan, self.ways_in, board, self._leader
        if news != self._news:
            self._news, self.edition = news, self.edition + 1

    def view_for(self, table: Table) -> TableView:
        """With nothing of the table's own game or members."""
        plan, house = self._room.plan, self._room.shared.house
        return replace(
            self._of_room,
            room_leader=self._leader,
            tables=self.for_players,
            dailies=self._puzzles.board,
            join_requests=self._reception.requests_at(table),
            seeded=plan.seed is not None,
            solo=plan.solo,
            headless=not plan.attended,
            house_words=len(house.added) + len(house.banned),
            lists=self._lists.view(table),
            code="" if plan.solo else plan.code or "",
            ways_in=self.ways_in,
        )

    def _list_tables(self) -> None:
        known = self._glances
        self._glances = {
            each.number: known.get(each.number) or _glance(each) for each in self._room
        }
        self.for_watchers = tuple(self._glances.values()) if len(self._glances) > 1 else ()
        quiet = tuple(map(_quiet, self.for_watchers))
        self.for_players = self.for_players if quiet == self.for_players else quiet


def _quiet(glance: Glance) -> Glance:
    return replace(glance, scores=(), challenge=False)


def _glance(table: Table) -> Glance:
    """It is made from what a watcher of that table sees, and nothing else."""
    state, deal = table.state, table.state.deal
    names = tuple(each.name for each in state.present)
    glance = Glance(table.number, table.game.mode.id, state.phase, names, state.in_round)
    if deal is None:
        return glance
    if deal.result:
        result = deal.result
        return replace(glance, names=deal.credited, scores=result.scores, winners=result.winners)
    view = table.views[None]
    challenge = table.game.challenge(view)
    is_on = challenge is not None and challenge.made is None and not table.paused
    return replace(glance, names=deal.names, scores=view.status.scores, challenge=is_on)
