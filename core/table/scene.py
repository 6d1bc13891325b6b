"""All that one client knows at one moment."""

from dataclasses import dataclass

from wordparty.core.game import AnyGame
from wordparty.core.registry import load_game
from wordparty.core.table.view import Line, Member, TableView
from wordparty.core.view import View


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
