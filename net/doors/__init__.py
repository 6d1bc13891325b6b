"""The ways into a LAN table: its announcement, SSH and the browser.

Each is kept by a process of its own, so the table loads none of their libraries and never waits
for a guest.
"""

import importlib.util
import threading
from collections.abc import Callable, Sequence
from typing import Literal

import msgspec

from wordparty.core.refusal import Refusal
from wordparty.net.address import Address
from wordparty.net.discovery import discovery_scope
from wordparty.net.doors.keeper import Keeper
from wordparty.net.doors.listener import listen
from wordparty.net.doors.order import DoorOrder
from wordparty.net.interfaces import is_loopback, own_addresses
from wordparty.net.table_view import DoorKind, WayIn

GuestDoor = Literal["ssh", "web"]

_DEFAULT_PORTS = {"ssh": 7022, "web": 7080}
_NAMES = {"ssh": "SSH guests", "web": "browser guests"}
_NO_PTY = "SSH guests need a host on Linux or macOS. Browser guests work here."
_PLAIN_HTTP = "Plain HTTP: anyone listening on this network sees the code to every door."
_ADDRESSES_SHOWN = 3
_ADDRESS_CHECK_SECONDS = 5.0
_CLOSING_SECONDS = 4.0


class Doors:
    def __init__(
        self,
        bind: str,
        port: int,
        code: str,
        title: str,
        guest_command: Sequence[str],
        changed: Callable[[], None],
    ) -> None:
        bind = bind.strip("[] ")
        self._order = DoorOrder("lan", bind, port, code, title, tuple(guest_command))
        self._changed = changed
        self._addresses = own_addresses(bind)
        self._keepers: dict[DoorKind, Keeper] = {}
        self._closed = threading.Event()
        if discovery_scope() != "off":
            without_code = msgspec.structs.replace(self._order, code="")
            self._keepers["lan"] = Keeper(without_code, None, changed)
        threading.Thread(target=self._follow_addresses, daemon=True).start()

    def open(self, kind: GuestDoor, port: int | None) -> int:
        """Listen for guests, and return the port. A door that is open stays as it is."""
        if kind == "ssh" and not _has_pty():
            raise Refusal(_NO_PTY)
        keeper = self._keepers.get(kind)
        if keeper is None or keeper.problem:
            default = keeper.port if keeper else _DEFAULT_PORTS[kind]
            listener = listen(self._order.bind, port, default, _NAMES[kind])
            order = msgspec.structs.replace(self._order, kind=kind, port=listener.getsockname()[1])
            self._keepers[kind] = keeper = Keeper(order, listener, self._changed)
        return keeper.port

    def ways_in(self) -> tuple[WayIn, ...]:
        first, *others = self._addresses[:_ADDRESSES_SHOWN]
        announcer = self._keepers.get("lan")
        if is_loopback(first):
            note = "Only this machine can reach the table."
        elif announcer and not announcer.problem:
            note = "On the same network, wordparty join alone finds the table."
        else:
            note = "The table is not announced, so friends must type the address."
        return (
            self._join(first, note),
            *(self._join(other, "From another network of this machine.") for other in others),
            self._guest_way("ssh", first),
            self._guest_way("web", first),
        )

    def close(self) -> None:
        """Send the guests home, withdraw the announcement and free the ports."""
        self._closed.set()
        for keeper in self._keepers.values():
            keeper.dismiss()
        for keeper in self._keepers.values():
            keeper.wait(_CLOSING_SECONDS)

    def _join(self, address: str, note: str) -> WayIn:
        return WayIn("lan", f"wordparty join {Address(address, self._order.table_port)}", note)

    def _guest_way(self, kind: GuestDoor, address: str) -> WayIn:
        keeper = self._keepers.get(kind)
        if keeper is None:
            problem = _NO_PTY if kind == "ssh" and not _has_pty() else ""
            return WayIn(kind, f"Shut to {_NAMES[kind]}", problem, open=False)
        if keeper.problem:
            return WayIn(kind, f"Shut to {_NAMES[kind]}", keeper.problem, open=False)
        if kind == "ssh":
            return WayIn(kind, f"ssh -p {keeper.port} NAME@{address}", "The password is the code.")
        return WayIn(kind, f"http://{Address(address, keeper.port)}", _PLAIN_HTTP)

    def _follow_addresses(self) -> None:
        """A laptop may join the Wi-Fi, or change it, after the table has opened."""
        while not self._closed.wait(_ADDRESS_CHECK_SECONDS):
            if (addresses := own_addresses(self._order.bind)) != self._addresses:
                self._addresses = addresses
                self._changed()


def _has_pty() -> bool:
    return importlib.util.find_spec("termios") is not None
