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


def take_screen(state: TableState, holder: int, seat: int | None) -> TableState:
    screen = state.screen(holder)
    if state.phase != "playing" or not screen.takes_turns:
        raise Refusal("Nobody else at this screen is in a game, so it needs no cover.")
    if seat not in (None, *screen.seats):
        raise Refusal("That player is not at this screen.")
    return _showing(state, screen, seat)


def follow(state: TableState, before: Prompt, now: Prompt) -> TableState:
    """A screen is covered as soon as its player is done, or someone else there is wanted."""
    for screen in shared_screens(state.members, state.deal):
        waited = screen.waited_for(now.waiting)
        newly_waited = any(seat not in before.waiting for seat in waited)
        done = screen.shown not in waited and (screen.shown in before.waiting or newly_waited)
        if now.in_the_open:
            fetched = screen.fetched(now.waiting)
            state = _showing(state, screen, screen.shown if screen.shown in waited else fetched)
        elif before.in_the_open or done:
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
