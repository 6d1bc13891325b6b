"""This machine's addresses, with the one that friends most likely reach first."""

import ipaddress
from collections.abc import Iterable

import ifaddr

LOOPBACK = "127.0.0.1"
_EVERY_INTERFACE = ("*", "", "0.0.0.0", "::")
_VIRTUAL_PREFIXES = (
    "docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "incus", "cni", "podman",
    "flannel", "bridge", "tun", "tap", "utun", "wg", "ppp", "ipsec", "zt", "awdl", "llw",
)  # fmt: skip
_VIRTUAL_WORDS = ("virtual", "vpn", "vmware", "tailscale", "wireguard", "zerotier", "nordlynx")


def is_every_interface(bind: str) -> bool:
    return bind in _EVERY_INTERFACE


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def ranked(interfaces: Iterable[tuple[str, str]]) -> tuple[str, ...]:
    """Order (interface name, IPv4 address) pairs: LAN first, Docker and VPN last, no loopback."""

    def remoteness(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface[0].lower(), ipaddress.ip_address(interface[1])
        virtual = name.startswith(_VIRTUAL_PREFIXES) or any(word in name for word in _VIRTUAL_WORDS)
        at_home = address in ipaddress.ip_network("192.168.0.0/16")
        return virtual, address.is_link_local, not address.is_private, not at_home

    ordered = sorted(interfaces, key=remoteness)
    return tuple(dict.fromkeys(address for _, address in ordered if not is_loopback(address)))


def own_addresses(bind: str = "*") -> tuple[str, ...]:
    """Where something bound to `bind` is reached. Loopback, on a machine with no network."""
    if not is_every_interface(bind):
        return (bind,)
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return (LOOPBACK,)
    return ranked(
        (adapter.nice_name, address.ip)
        for adapter in adapters
        for address in adapter.ips
        if isinstance(address.ip, str)
    ) or (LOOPBACK,)
