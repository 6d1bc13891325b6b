"""A guest's way from a door to the table, and what the guest is told on leaving it."""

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


def exit_for(refusal: Refusal) -> Exit:
    match refusal:
        case JoinRefusal(cause="name" | "full" | "locked"):
            return Exit.REFUSED
        case JoinRefusal(cause="removed"):
            return Exit.REMOVED
    return Exit.LOST
