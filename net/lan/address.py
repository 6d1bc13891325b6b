"""Where a table is, as people type or paste it."""

import socket
import threading
import time
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import urlsplit

from wordparty.core.refusal import Refusal
from wordparty.core.text import clean
from wordparty.core.typed.addresses import address_in

DEFAULT_PORT = 7420
HIGHEST_PORT = 65534  # A table also uses the next one.
TABLE_PORT_HEADER = "Wordparty-Table-Port"  # The web door tells `join` where its table is.
_RESOLVE_SECONDS = 2.0
_LONGEST_QUOTE = 80


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def endpoints(self) -> tuple[str, str]:
        """The ZeroMQ endpoints for actions and for diffs."""
        return f"tcp://{self}", f"tcp://{self._replace(port=self.port + 1)}"


def parse_address(text: str, usual_port: int = DEFAULT_PORT) -> Address:
    typed = clean(text[:_LONGEST_QUOTE])
    try:
        parts = urlsplit(f"//{address_in(text)}")
        host, port = parts.hostname, usual_port if parts.port is None else parts.port
    except ValueError:
        host, port = None, 0
    if not host or " " in host or not 0 < port <= HIGHEST_PORT:
        raise Refusal(
            f"{typed!r} is not an address. Give HOST or HOST:PORT as the host's lobby shows it, "
            f"with a port from 1 to {HIGHEST_PORT}."
        )
    return Address(host, port)


def resolve(address: Address) -> list[Address]:
    """Every numeric address of a host, since a table may listen on only one of them."""
    try:
        found = socket.getaddrinfo(address.host, address.port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        return []
    # getaddrinfo gives a link-local address's interface apart from it.
    scope = "".join(address.host.partition("%")[1:])
    hosts = dict.fromkeys(str(entry[4][0]).partition("%")[0] + scope for entry in found)
    return [Address(host, address.port) for host in hosts]


def resolved(typed: Sequence[str], usual_port: int = DEFAULT_PORT) -> list[Address]:
    """The numeric addresses of all that was typed, or a Refusal."""
    addresses = [parse_address(text, usual_port) for text in typed]
    found: dict[Address, list[Address]] = {}
    # A name server that does not answer cannot be interrupted, only left behind.
    lookups = [
        threading.Thread(target=lambda a: found.update({a: resolve(a)}), args=(each,), daemon=True)
        for each in addresses
    ]
    give_up = time.monotonic() + _RESOLVE_SECONDS
    for lookup in lookups:
        lookup.start()
    for lookup in lookups:
        lookup.join(max(0.0, give_up - time.monotonic()))
    numeric = list(dict.fromkeys(each for address in addresses for each in found.get(address, ())))
    if not numeric:
        raise Refusal(
            f"No host called {addresses[0].host!r} was found. "
            "Use the address that the host's lobby shows.",
        )
    return numeric
