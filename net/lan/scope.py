"""Where tables are announced and sought, and what is known of one that is found."""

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
