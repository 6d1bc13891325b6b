"""All that one client knows at one moment."""

from msgspec import Struct

from wordparty.core.game import AnyGame
from wordparty.core.registry import load_game
from wordparty.core.table.presets import gets_hints
from wordparty.core.table.sharing import SharedScreen, screen_of
from wordparty.core.table.view import Deal, Line, Member, Settings, TableView
from wordparty.core.view import View
from wordparty.core.words.dictionary import Dictionary


class Scene(Struct, frozen=True):
    seq: int
    me: int | None  # A member's id, or None for a watcher.
    owner: bool  # Whether this player owns the room, and is at the host's own machine.
    table: TableView
    log: tuple[Line, ...]
    view: View | None  # None in the lobby.
    password: str = ""  # This player's own rejoin password.

    @property
    def hosting(self) -> bool:
        """Whether this screen keeps the table open, so that the last to leave it closes it."""
        return self.owner and not self.table.headless

    @property
    def other_screens(self) -> list[Member]:
        """Whoever holds each other screen that is at this table now."""
        holders = (each for each in self.table.members if each.holder == each.id != self.me)
        return [each for each in holders if not (each.bot or each.away)]

    @property
    def has_company(self) -> bool:
        return bool(self.other_screens) or self.table.others_are_elsewhere

    @property
    def member(self) -> Member | None:
        return self.table.member(self.me)

    @property
    def playing(self) -> bool:
        return self.table.phase == "playing"

    @property
    def is_tv(self) -> bool:
        """Whether this screen only watches a table, for the room. A replay has no table."""
        return self.me is None and not self.table.solo

    @property
    def seat(self) -> int | None:
        return self.view.seat if self.view else None

    @property
    def at_seats(self) -> list[Member | None]:
        """Who is in each seat of the deal."""
        deal = self.table.deal
        return [self.table.member(each) for each in deal.seats] if deal else []

    @property
    def screen(self) -> SharedScreen:
        return screen_of(self.table.members, self.table.deal, self.me)

    @property
    def player(self) -> Member | None:
        """Whoever the screen is for just now, where several share it."""
        deal = self.table.deal
        return self.table.member(
            deal.seats[self.seat] if deal and self.seat is not None else self.me
        )

    @property
    def wanted(self) -> list[int]:
        """The seats that need a shared screen to themselves."""
        waiting = self.view.status.waiting if self.view else ()
        return [seat for seat in waiting if seat not in self.table.in_company]

    @property
    def in_next_game(self) -> bool:
        """Whether anyone at this screen would be dealt in."""
        return any(each.role == "player" for each in self.screen.people)

    @property
    def has_to_get_ready(self) -> bool:
        return any(each.role == "player" and not each.ready for each in self.screen.people)

    @property
    def fetched(self) -> int | None:
        """The seat for whose player a shared screen waits."""
        return self.screen.fetched(self.wanted) if self.playing and not self.table.paused else None

    @property
    def seated(self) -> bool:
        """Whether this player has a seat in a game that is not over."""
        return self.playing and self.seat is not None

    @property
    def dealt_in(self) -> bool:
        """Whether anyone at this screen has a seat in a game that is not over."""
        return self.playing and bool(self.screen.seats)

    @property
    def waited_for(self) -> bool:
        view = self.view
        return bool(
            view and self.seated and not self.table.paused and view.seat in view.status.waiting
        )

    @property
    def has_hints(self) -> bool:
        table, player = self.table, self.player
        return bool(self.seated and player and gets_hints(player, table.settings, self.at_seats))

    @property
    def may_pause(self) -> bool:
        return bool(self.screen.seats) or self.leading

    @property
    def may_type(self) -> bool:
        return self.member is not None

    @property
    def leading(self) -> bool:
        return self.me is not None and self.me == self.table.leader

    @property
    def leading_room(self) -> bool:
        leader = self.table.room_leader
        return self.leading if leader is None else self.me == leader

    @property
    def game(self) -> AnyGame:
        """The game on the table, or in the lobby the one that is chosen."""
        deal = self.table.deal
        return load_game(deal.mode if deal else self.table.settings.mode)


def hides_puzzle(table: TableView, game: AnyGame, view: View) -> bool:
    """Whoever the stopped clock waits for could study the table on a TV, or a neighbour's phone."""
    for_a_player = table.held and table.puzzle is None  # Not for someone who is playing along.
    return bool(for_a_player) and game.is_puzzle(view) and view.seat not in view.status.waiting


def scene_of(
    mode: str,
    view: View,
    log: tuple[Line, ...] = (),
    deal: int = 1,
    dictionary: Dictionary = Dictionary(),  # noqa: B008 (it is frozen)
) -> Scene:
    """A game that has no table, such as a lesson or a replay."""
    seats = tuple(range(len(view.names)))
    members = tuple(Member(seat, name) for seat, name in enumerate(view.names))
    dealt, settings = Deal(deal, mode, seats, view.names), Settings(dictionary=dictionary)
    table = TableView("playing", members, settings=settings, deal=dealt, solo=True)
    return Scene(0, view.seat, False, table, log, view)
