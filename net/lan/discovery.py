"""Finds the tables nearby. zeroconf is slow to import, so only `mdns` touches it."""

from wordparty.net.lan.scope import FoundTable, discovery_scope


def find_tables(seconds: float = 2.0) -> list[FoundTable]:
    """Listen for up to `seconds`, or less once tables have answered. Empty without multicast."""
    if discovery_scope() == "off":
        return []
    from wordparty.net.lan.mdns import browse

    return browse(seconds, loopback=discovery_scope() == "loopback")
