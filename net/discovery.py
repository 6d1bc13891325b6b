"""Finds the tables nearby. zeroconf is slow to import, so only `net.mdns` touches it."""

import os
from typing import Literal

from msgspec import Struct

Scope = Literal["lan", "loopback", "off"]


class FoundTable(Struct, frozen=True):
    title: str
    addresses: tuple[str, ...]  # Each HOST:PORT, the likeliest first.


def discovery_scope() -> Scope:
    """Where tables are announced and sought: WORDPARTY_DISCOVERY can narrow it."""
    match os.environ.get("WORDPARTY_DISCOVERY", "").strip().lower():
        case "off":
            return "off"
        case "loopback":
            return "loopback"
        case _:
            return "lan"


def find_tables(seconds: float = 2.0) -> list[FoundTable]:
    """Listen for up to `seconds`, or less once tables have answered. Empty without multicast."""
    if discovery_scope() == "off":
        return []
    from wordparty.net.mdns import browse

    return browse(seconds, loopback=discovery_scope() == "loopback")
