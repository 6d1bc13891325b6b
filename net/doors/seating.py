"""A guest's way from a door to the table, and what they are told if it is barred."""

from wordparty.core.refusal import Refusal
from wordparty.net.client.client import Client
from wordparty.net.client.joining import join_table
from wordparty.net.doors.ticket import Exit, GuestTicket
from wordparty.net.protocol.wire import JoinRefusal


def take_seat(ticket: GuestTicket, *, watch: bool = False) -> Client:
    return join_table(
        [ticket.address],
        ticket.code,
        ticket.name,
        watch=watch,
        secret=ticket.secret,
        back_at=ticket.back_at,
    )


def explained(refusal: Refusal, ticket: GuestTicket, way_back: str) -> str:
    """`way_back` tells the owner of a seat how to prove it at this door."""
    cause = refusal.cause if isinstance(refusal, JoinRefusal) else ""
    if cause == "full" and ticket.name:
        return "The table is full. Its leader can free a seat, or choose a game that seats more."
    taken = cause == "name" and " is taken. " in str(refusal)
    return f"{refusal}\n{way_back}" if taken else str(refusal)


def exit_for(refusal: Refusal) -> Exit:
    match refusal:
        case JoinRefusal(cause="name" | "full" | "locked"):
            return Exit.REFUSED
        case JoinRefusal(cause="removed"):
            return Exit.REMOVED
    return Exit.LOST
