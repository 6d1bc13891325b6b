"""Who is at a screen that several people share, and when it must be covered. Pure."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from wordparty.core.refusal import Refusal
from wordparty.core.table.sharing import SharedScreen, shared_screens
from wordparty.net.store.table_state import TableState


class Prompt(NamedTuple):
    waiting: Sequence[int] = ()
    in_the_open: bool = False
    in_company: tuple[int, ...] = ()

    @property
    def wanted(self) -> list[int]:
        """The seats that need the screen to themselves."""
        return [seat for seat in self.waiting if seat not in self.in_company]

    def involves(self, seat: int | None) -> bool:
        return seat in self.waiting or seat in self.in_company


def take_screen(state: TableState, holder: int, seat: int | None, prompt: Prompt) -> TableState:
    screen = state.screen(holder)
    if state.phase != "playing" or not screen.takes_turns:
        raise Refusal("Nobody else at this screen is in a game, so it needs no cover.")
    if seat not in (None, *screen.seats):
        raise Refusal("That player is not at this screen.")
    if seat is not None and seat != screen.shown and not prompt.involves(seat):
        # Nothing proves who is there, so a look at another's hand is at least seen.
        state = state.noting(f"{state.seated[seat].name} takes the screen out of turn.")
    return _showing(state, screen, seat)


def follow(state: TableState, before: Prompt, now: Prompt) -> TableState:
    """A screen is covered as soon as its player is done, or someone else there is wanted."""
    for screen in shared_screens(state.members, state.deal):
        waited = screen.waited_for(now.wanted)
        displaced = screen.shown not in waited and any(seat not in before.wanted for seat in waited)
        done = before.involves(screen.shown) and not now.involves(screen.shown)
        if now.in_the_open:
            fetched = screen.fetched(now.wanted)
            state = _showing(state, screen, screen.shown if screen.shown in waited else fetched)
        elif before.in_the_open or done or displaced:
            state = _showing(state, screen, None)
    return state


def _showing(state: TableState, screen: SharedScreen, seat: int | None) -> TableState:
    members = (
        replace(each, at_screen=seat is not None and state.seat_of(each.id) == seat)
        if each in screen.people
        else each
        for each in state.members
    )
    return replace(state, members=tuple(members))
