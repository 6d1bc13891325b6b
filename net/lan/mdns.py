"""Announces and seeks tables by multicast DNS. An announcement is a title, addresses and a port."""

import asyncio
import ipaddress
import secrets
import socket
import time
from contextlib import suppress
from typing import Any

import zeroconf
from zeroconf import DNSQuestionType, InterfaceChoice, ServiceInfo, Zeroconf
from zeroconf.asyncio import AsyncZeroconf

from wordparty.core.refusal import Refusal
from wordparty.core.text import clean
from wordparty.net.lan.address import Address
from wordparty.net.lan.interfaces import (
    LOOPBACK,
    is_every_interface,
    is_loopback,
    own_addresses,
)
from wordparty.net.lan.scope import FoundTable, discovery_scope

SERVICE = "_wordparty._tcp.local."
_TITLE_LENGTH = 48
_MOST_ADDRESSES = 8
_STRAGGLER_SECONDS = 0.4  # Tables delay their answers at random, by up to 120 ms.
_ADDRESS_CHECK_SECONDS = 5.0


class _LoopbackZeroconf(Zeroconf):
    """zeroconf hears direct questions on every interface; this answers only its own machine."""

    def async_send(self, out: Any, addr: str | None = None, *args: Any, **named: Any) -> None:
        if addr is None or is_loopback(addr):
            super().async_send(out, addr, *args, **named)


async def announce(title: str, bind: str, port: int, stop: asyncio.Event) -> None:
    """Answer for a table until `stop`, then withdraw it."""
    if discovery_scope() == "loopback" and is_every_interface(bind):
        bind = LOOPBACK
    while not stop.is_set():
        addresses = own_addresses(bind)
        try:
            service = _describe(title, addresses, port)
            responder = AsyncZeroconf(zc=_responder(service.parsed_addresses()))
        except (OSError, RuntimeError) as error:
            raise Refusal(f"Multicast does not work on this machine: {error}.") from error
        async with responder:
            # The name is random, so there is no need to wait and see whether another has it.
            await responder.async_register_service(service, cooperating_responders=True)
            while not stop.is_set() and own_addresses(bind) == addresses:
                with suppress(TimeoutError):
                    await asyncio.wait_for(stop.wait(), _ADDRESS_CHECK_SECONDS)


def _responder(addresses: list[str]) -> Zeroconf:
    if is_loopback(addresses[0]) or discovery_scope() == "loopback":
        return _LoopbackZeroconf(interfaces=[LOOPBACK])
    return Zeroconf(interfaces=addresses)


def _describe(title: str, addresses: tuple[str, ...], port: int) -> ServiceInfo:
    name = f"wordparty-{secrets.token_hex(4)}"
    numeric = [str(socket.getaddrinfo(host, port)[0][4][0]) for host in addresses[:_MOST_ADDRESSES]]
    return ServiceInfo(
        SERVICE,
        f"{name}.{SERVICE}",
        port=port,
        server=f"{name}.local.",
        parsed_addresses=numeric,
        # DNS keeps no order among addresses, so the likeliest is named.
        properties={"title": title[:_TITLE_LENGTH], "first": numeric[0]},
    )


def browse(seconds: float, *, loopback: bool) -> list[FoundTable]:
    deadline = time.monotonic() + seconds
    names: set[str] = set()
    found: dict[str, FoundTable] = {}
    try:
        seeker = Zeroconf(interfaces=[LOOPBACK] if loopback else InterfaceChoice.All)
    except (OSError, RuntimeError):
        return []
    with seeker, suppress(zeroconf.Error):
        # Programs on one machine share the port, so a direct answer might reach the wrong one.
        browser = zeroconf.ServiceBrowser(
            seeker,
            SERVICE,
            handlers=[lambda name, **_: names.add(name)],
            question_type=DNSQuestionType.QM,
        )
        while time.monotonic() < deadline:
            for name in names.copy() - found.keys():
                if table := _read(seeker, name):
                    found[name] = table
                    deadline = min(deadline, time.monotonic() + _STRAGGLER_SECONDS)
            time.sleep(0.02)
        browser.cancel()
    return sorted(set(found.values()), key=lambda table: (table.title, table.addresses))


def _read(seeker: Zeroconf, name: str) -> FoundTable | None:
    """Anyone on the network can announce anything, so nothing here is taken on trust."""
    try:
        service = ServiceInfo(SERVICE, name)
    except zeroconf.BadTypeInNameException:
        return None
    if not service.request(seeker, 200, DNSQuestionType.QM) or not service.port:
        return None
    facts = service.decoded_properties
    hosts = [
        host for host in service.parsed_addresses() if not ipaddress.ip_address(host).is_multicast
    ]
    hosts.sort(key=lambda host: host != facts.get("first"))
    title = clean(facts.get("title") or "")[:_TITLE_LENGTH] or "A table"
    addresses = tuple(str(Address(host, service.port)) for host in hosts[:_MOST_ADDRESSES])
    return FoundTable(title, addresses) if addresses else None
