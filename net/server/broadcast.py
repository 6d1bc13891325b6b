"""Turns a table into one picture for each receiver, and publishes the sealed diffs between them."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from wordparty.core.table.scene import hides_puzzle
from wordparty.core.table.view import Glance, Line, TableView
from wordparty.core.view import View
from wordparty.net.protocol.codec import pack
from wordparty.net.protocol.wire import Picture, Snapshot
from wordparty.net.server.family_view import Masker, masked_table
from wordparty.net.server.overview import Overview
from wordparty.net.server.peer import Peer
from wordparty.net.table.table import Table


class Broadcast:
    def __init__(self, table: Table, publish: Callable[[bytes], object], room: Overview) -> None:
        self._room = room
        self._table = table
        self._publish = publish
        self.view = TableView()  # As it was last sent, before any masking.
        self.glances: tuple[Glance, ...] = ()  # The room's tables as watchers were last sent them.
        self._seq = table.seq
        self._view_masker, self._log_masker = Masker(), Masker()
        self._for_owner = self._for_guests = self.view
        self._log: tuple[Line, ...] = ()
        self._seen: dict[bytes, Picture] = {}  # As each key's holder last saw it.
        self._seating: object = None
        self._seats: dict[int | None, int | None] = {}

    def send_change(self, view: TableView, peers: Iterable[Peer]) -> None:
        table, seen = self._table, {}
        if view != self.view:
            self.view = view
            self._for_owner = masked_table(view, self._view_masker, self._room.masker)
            self._for_guests = replace(self._for_owner, lists=self._for_owner.lists.for_guests())
        self._log = self._log_masker.of(table.state.log, view.settings.dictionary)
        self.glances = self._room.for_watchers
        step, self._seq = table.seq - self._seq, table.seq
        last_diff, payload = None, b""
        for peer in peers:
            key = peer.seal.key
            if key not in self._seen:
                continue
            seen[key] = self._picture_for(peer)
            diff = self._room.diffs.between(self._seen[key], seen[key])
            if diff != last_diff:  # Most seats are sent the same.
                last_diff, payload = diff, pack((table.clock.now, table.pace, diff, step))
            self._publish(peer.seal.close(table.seq, payload))
        self._seen = seen

    def snapshot(self, peer: Peer) -> Snapshot:
        table = self._table
        picture = self._seen.setdefault(peer.seal.key, self._picture_for(peer))
        person = table.room.person(peer.member)
        own = (person.name, person.password) if person else ("", "")
        return Snapshot(
            table.room.token, peer.member, peer.owner, peer.seal.key,
            table.seq, table.clock.now, table.pace, picture, *own,
        )  # fmt: skip

    def _picture_for(self, peer: Peer) -> Picture:
        view = self._for_owner if peer.owner else self._for_guests
        if peer.member is None and self.glances:
            glances = self._room.watchers_masker.of(self.glances, view.settings.dictionary)
            view = replace(view, tables=glances)
        return Picture(view, self._log, self._game_for(peer))

    def _game_for(self, peer: Peer) -> View | None:
        table = self._table
        view = table.views.get(self._seat_shown_to(peer.member))
        hidden = view and (table.paused or hides_puzzle(self.view, table.game, view))
        return table.game.covered(view) if hidden else view

    def _seat_shown_to(self, member: int | None) -> int | None:
        """Few moves change it, so it is kept for as long as the members and the deal are."""
        state = self._table.state
        if (state.members, state.deal) != self._seating:
            self._seating, self._seats = (state.members, state.deal), {}
        if member not in self._seats:
            self._seats[member] = state.screen(member).shown
        return self._seats[member]
