"""What a client tells its screen: a new scene, the state of the link, or the end."""

import time
from dataclasses import dataclass

from wordparty.core.game import AnyGame
from wordparty.core.registry import load_game
from wordparty.core.view import View
from wordparty.net.table_view import Line, Member, TableView


@dataclass(frozen=True)
class Scene:
    seq: int
    me: int | None  # A member's id, or None for a watcher.
    owner: bool  # Whether this player opened the table.
    table: TableView
    log: tuple[Line, ...]
    view: View | None  # None in the lobby.

    @property
    def member(self) -> Member | None:
        return self.table.member(self.me)

    @property
    def seat(self) -> int | None:
        return self.view.seat if self.view else None

    @property
    def leading(self) -> bool:
        return self.me is not None and self.me == self.table.leader

    @property
    def game(self) -> AnyGame:
        """The game on the table, or in the lobby the one that is chosen."""
        deal = self.table.deal
        return load_game(deal.mode if deal else self.table.settings.mode)


@dataclass(frozen=True)
class LinkChanged:
    up: bool  # While it is down the client reconnects by itself and keeps what was sent.


@dataclass(frozen=True)
class Ended:
    reason: str
    failed: bool  # False where the table closed or the player left in good order.


Update = Scene | LinkChanged | Ended


@dataclass(frozen=True)
class ClockReading:
    """The host's game clock, carried forward on this machine's monotonic clock."""

    clock: float = 0.0
    rate: float = 0.0  # Game seconds in a real second; 0 while the clock is stopped.
    taken: float = 0.0

    def now(self) -> float:
        return self.clock + (time.monotonic() - self.taken) * self.rate
