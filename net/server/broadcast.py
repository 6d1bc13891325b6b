"""Turns a table into one picture for each receiver, and publishes the sealed diffs between them."""

from collections.abc import Callable, Iterable

from wordparty.core.table.view import TableView
from wordparty.core.view import View
from wordparty.net.protocol.codec import pack
from wordparty.net.protocol.view_diff import ViewDiffs
from wordparty.net.protocol.wire import Snapshot
from wordparty.net.server.peer import Peer
from wordparty.net.table.table import Table


class Broadcast:
    def __init__(self, table: Table, publish: Callable[[bytes], object]) -> None:
        self._table = table
        self._publish = publish
        self._shared: dict[str, object] = {}  # The parts of the picture that everyone sees alike.
        self._games: dict[bytes, View | None] = {}  # The game as each key's holders last saw it.

    def send_change(self, table_view: TableView, peers: Iterable[Peer]) -> None:
        table, diffs, games = self._table, ViewDiffs(), {}
        shared = {"table": table_view, "log": table.state.log}
        changes = {
            name: diffs.between(self._shared.get(name), now, (name,))
            for name, now in shared.items()
            if self._shared.get(name) != now
        }
        for peer in peers:
            key = peer.seal.key
            if key in games or key not in self._games:
                continue
            before, games[key] = self._games[key], self._game_for(peer)
            own = {} if games[key] == before else {"game": diffs.between(before, games[key])}
            payload = pack((table.clock.now, table.pace, changes | own))
            self._publish(peer.seal.close(table.seq, payload))
        self._shared, self._games = shared, games

    def snapshot(self, peer: Peer) -> Snapshot:
        table = self._table
        game = self._games.setdefault(peer.seal.key, self._game_for(peer))
        return Snapshot(
            table.state.token, peer.member, peer.owner, peer.seal.key,
            table.seq, table.clock.now, table.pace, self._shared | {"game": game},
        )  # fmt: skip

    def _game_for(self, peer: Peer) -> View | None:
        table = self._table
        view = table.views.get(table.state.screen(peer.member).shown)
        return table.game.covered(view) if view and table.paused else view
