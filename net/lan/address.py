"""Where a table is, as people type or paste it."""

import socket
from typing import NamedTuple
from urllib.parse import urlsplit

from wordparty.core.refusal import Refusal
from wordparty.core.text import clean

DEFAULT_PORT = 7420
HIGHEST_PORT = 65534  # A table also uses the next one.


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def endpoints(self) -> tuple[str, str]:
        """The ZeroMQ endpoints for actions and for diffs."""
        return f"tcp://{self}", f"tcp://{self._replace(port=self.port + 1)}"


def parse_address(text: str) -> Address:
    typed = clean(text)
    bare = typed.split("://")[-1].rstrip("/")
    if bare.count(":") > 1 and not bare.startswith("["):
        bare = f"[{bare}]"
    try:
        parts = urlsplit(f"//{bare}")
        host, port = parts.hostname, DEFAULT_PORT if parts.port is None else parts.port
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
