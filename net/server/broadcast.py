"""Turns a table into one picture for each receiver, and publishes the sealed diffs between them."""

from collections.abc import Callable, Iterable
from typing import Any

from wordparty.core.table.view import TableView
from wordparty.net.protocol.codec import builtins, pack
from wordparty.net.protocol.diff import Worked, diff
from wordparty.net.protocol.wire import Snapshot
from wordparty.net.server.peer import Peer
from wordparty.net.table.table import Table


class Broadcast:
    def __init__(self, table: Table, publish: Callable[[bytes], object]) -> None:
        self._table = table
        self._publish = publish
        self._shown: tuple[TableView | None, object] = (None, None)
        self._shared: dict[str, Any] = {}  # The parts of the picture that everyone sees alike.
        self._games: dict[bytes, Any] = {}  # The game as each key's holders last saw it.

    def send_change(self, table_view: TableView, peers: Iterable[Peer]) -> None:
        table = self._table
        shared_diff = self._update_shared(table_view)
        games = {}
        first: Worked | None = None  # Seats see mostly the same change.
        for peer in peers:
            key = peer.seal.key
            if key in games or key not in self._games:
                continue
            games[key] = game = self._game_for(peer)
            before, change = self._games[key], shared_diff
            if game != before:
                change = shared_diff | {"game": diff(before, game, first)}
                first = first or (before, game, change["game"])
            payload = pack((table.clock.now, table.pace, change))
            self._publish(peer.seal.close(table.seq, payload))
        self._games = games

    def snapshot(self, peer: Peer) -> Snapshot:
        table = self._table
        game = self._games.setdefault(peer.seal.key, self._game_for(peer))
        return Snapshot(
            table.state.token, peer.member, peer.owner, peer.seal.key,
            table.seq, table.clock.now, table.pace, self._shared | {"game": game},
        )  # fmt: skip

    def _game_for(self, peer: Peer) -> Any:
        table = self._table
        view = table.views.get(table.state.screen(peer.member).shown)
        return builtins(table.game.covered(view) if view and table.paused else view)

    def _update_shared(self, table_view: TableView) -> dict[str, Any]:
        shown = (table_view, self._table.state.log)
        changes = {}
        for name, before, now in zip(("table", "log"), self._shown, shown, strict=True):
            if before != now:
                raw = builtins(now)
                changes[name] = diff(self._shared.get(name), raw)
                self._shared[name] = raw
        self._shown = shown
        return changes
