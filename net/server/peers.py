"""The clients at a table: letting them in, keeping them up to date, and noticing when they go."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from wordparty.core.refusal import Refusal
from wordparty.core.table.view import Member
from wordparty.core.text import name_key
from wordparty.net.protocol import limits
from wordparty.net.protocol.codec import pack
from wordparty.net.protocol.seal import WATCHERS_TOPIC, Seal, topic_for
from wordparty.net.protocol.wire import (
    BEAT_SECONDS,
    REMOVED,
    Beat,
    Closed,
    Copy,
    FromTable,
    Hello,
    refuse,
)
from wordparty.net.server.broadcast import Broadcast
from wordparty.net.server.peer import Peer
from wordparty.net.server.sockets import Sockets
from wordparty.net.store.copies import packed_copy
from wordparty.net.store.seat_secret import fingerprint, seat_secret
from wordparty.net.store.table_state import TableState
from wordparty.net.table import roster
from wordparty.net.table.table import Table

_AWAY_SECONDS = 4.0
_ALIVE_SECONDS = 2.5 * BEAT_SECONDS  # A client that was heard this lately keeps its seat.


class Peers:
    def __init__(
        self, table: Table, sockets: Sockets, broadcast: Broadcast, owner: str | None
    ) -> None:
        """`owner` is the fingerprint of whoever opened the table."""
        self._table = table
        self._sockets = sockets
        self._broadcast = broadcast
        self._owner = owner
        self._by_route: dict[bytes, Peer] = {}
        self._watchers_seal = Seal(WATCHERS_TOPIC)
        self._beats = 0

    def __iter__(self) -> Iterator[Peer]:
        return iter(list(self._by_route.values()))

    def __len__(self) -> int:
        return len(self._by_route)

    @property
    def watchers(self) -> int:
        return sum(peer.member is None for peer in self._by_route.values())

    def at(self, route: bytes) -> Peer | None:
        return self._by_route.get(route)

    def send(self, peer: Peer, message: FromTable) -> bool:
        return self._sockets.send(peer.route, pack(message))

    def send_snapshot(self, peer: Peer) -> None:
        self.send(peer, self._broadcast.snapshot(peer))

    def welcome(self, route: bytes, hello: Hello, once_seated: Callable[[], None]) -> None:
        """Let a client in, or raise a JoinRefusal."""
        state = self._table.state
        if hello.table not in ("", state.token):
            raise refuse("removed", "Your table has closed, and another has taken its place.")
        if hello.role == "probe":
            self._sockets.send(route, pack(Closed("The table is there.")))
            return
        if route in self._by_route:
            self.drop(self._by_route[route])
        if hello.role == "watch":
            peer = self._watcher(route, hello)
        else:
            owner = self._is_owner(hello.secret)
            member = self._seat(hello, owner)
            once_seated()
            peer = Peer(
                route, hello.session, member, owner, Seal(topic_for(hello.session)), hello.installed
            )
        self._by_route[route] = peer
        if peer.member is None:
            self._table.announce()
        self.send_snapshot(peer)
        self._beat(peer)
        self.send_copies([peer])

    def send_copies(self, peers: Iterable[Peer]) -> None:
        """The game that has just ended, to those who played it from a machine of their own."""
        state = self._table.state
        guests = (peer for peer in peers if peer.installed and not peer.owner)
        players = [peer for peer in guests if state.screen(peer.member).seats]
        if state.phase != "results" or not players:
            return
        with suppress(Refusal):
            if data := packed_copy(self._table.journal.table_id):
                for peer in players:
                    # A byte over the limit is enough for the guest to say that it is too large.
                    self.send(peer, Copy(data[: limits.COPY_BYTES + 1]))

    def drop(self, peer: Peer) -> None:
        """Its key goes with it, so it can read nothing more."""
        if self._by_route.pop(peer.route, None) is None:
            return
        state = self._table.state
        if peer.member is None:
            self._table.announce()
        elif member := next((each for each in state.people if each.id == peer.member), None):
            self._table.adopt_presence(roster.drop_out(state, member))

    def dismiss(self, peer: Peer, closed: Closed) -> None:
        self.send(peer, closed)
        self.drop(peer)

    def dismiss_the_removed(self) -> None:
        """Runs before a change is published, so that they never get it."""
        holders = set(self._table.state.holders.values())
        for peer in self:
            if peer.member is not None and peer.member not in holders:
                del self._by_route[peer.route]
                self.send(peer, Closed(REMOVED, failed=True))

    def beat(self) -> None:
        """Each beat measures a round trip, and shows a client whether it has missed a diff."""
        silent_since = time.monotonic() - _AWAY_SECONDS
        for peer in self:
            if peer.heard < silent_since or not self._beat(peer):
                self.drop(peer)

    def _beat(self, peer: Peer) -> bool:
        table = self._table
        self._beats += 1
        peer.beat_sent(self._beats)
        return self.send(peer, Beat(self._beats, table.seq, table.clock.now, table.pace))

    def _watcher(self, route: bytes, hello: Hello) -> Peer:
        for earlier in self:
            if earlier.member is None and earlier.session == hello.session:
                del self._by_route[earlier.route]
        if self._table.state.locked and not hello.table:
            raise refuse("locked", roster.LOCKED)
        if self.watchers >= limits.WATCHERS:
            raise refuse("full", f"The table is full: it has room for {limits.WATCHERS} watchers.")
        return Peer(route, hello.session, None, False, self._watchers_seal)

    def _is_owner(self, secret: bytes) -> bool:
        """The home's key is read again, since a damaged one may have been replaced."""
        plan, held = self._table.plan, fingerprint(secret)
        if plan.owner is not None and held != self._owner:
            with suppress(Refusal):
                self._owner = fingerprint(seat_secret(plan.code or "", plan.owner))
        return held == self._owner

    def _seat(self, hello: Hello, owner: bool) -> int:
        table, held = self._table, fingerprint(hello.secret)
        if owner and held not in table.state.holders:
            rekeyed = roster.with_new_key(table.state, table.plan.owner or "", held)
            if rekeyed is not table.state:
                table.adopt_presence(rekeyed)
        member = roster.holder(table.state, held)
        if member is not None:
            _with_companions(table.state, member.id, hello, owner)  # A refusal changes nothing.
            self._take_over(member, hello.session)
            if (back := roster.come_back(table.state, member)) is not table.state:
                table.adopt_presence(back)
            self._admit(_with_companions(table.state, member.id, hello, owner))
            return member.id
        if hello.table and held not in table.state.holders:
            raise refuse("removed", REMOVED)
        # At a table that fills and deals by itself, newcomers follow on those who are done.
        unattended = table.plan.owner is None and table.plan.start_at is not None
        expected = frozenset() if unattended else table.absences.brief
        resting = owner and table.plan.owner_watches
        admitted = roster.admit(
            table.state, held, hello.name, owner=owner, resting=resting, expected=expected
        )
        self._admit(_with_companions(admitted, admitted.holders[held], hello, owner))
        return admitted.holders[held]

    def _admit(self, state: TableState) -> None:
        table = self._table
        if state is not table.state and (no := table.attempt(lambda: table.change(state)).refusal):
            raise refuse("trouble", no)

    def _take_over(self, member: Member, session: bytes) -> None:
        for earlier in self:
            if earlier.member != member.id:
                continue
            lately = time.monotonic() - earlier.heard < _ALIVE_SECONDS
            if earlier.session != session and lately and self._beat(earlier):
                raise refuse(
                    "in_use",
                    f"The name {member.name} is taken: you are already at this table, "
                    "in another window. Close it, or choose another name.",
                )
            del self._by_route[earlier.route]


def _with_companions(state: TableState, holder: int, hello: Hello, owner: bool) -> TableState:
    """A client that only reconnects brings nobody new."""
    here = {name_key(each.name) for each in state.members if each.shares_with == holder}
    for name in () if hello.table else hello.companions:
        if name_key(name) not in here:
            state = roster.add_companion(state, holder, name, owner=owner)
    return state
