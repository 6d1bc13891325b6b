"""What differs between systems about sockets: when a port is taken, and how many may be open."""

import errno
import sys
import time
from collections.abc import Iterator
from contextlib import suppress

_WINDOWS_ACCESS_DENIED = 10013
_WINDOWS_ADDRESS_IN_USE = 100, 10048  # As its C library has it, and as its sockets do.
_LINGER_SECONDS = 6.0
_DESCRIPTORS = 2048


def is_taken(error_number: int | None) -> bool:
    """Windows reserves whole ranges, for Hyper-V among others, and denies access to them."""
    if sys.platform == "win32":
        return error_number in (errno.EACCES, _WINDOWS_ACCESS_DENIED, *_WINDOWS_ADDRESS_IN_USE)
    return error_number == errno.EADDRINUSE


def tries_at(port: int) -> Iterator[int]:
    """The port, as often as is worth trying: Windows holds one while an old connection lingers."""
    yield port
    give_up = time.monotonic() + (_LINGER_SECONDS if sys.platform == "win32" else 0)
    while time.monotonic() < give_up:
        time.sleep(0.25)
        yield port


def allow_many_sockets() -> None:
    """macOS starts a process with room for 256 open files, which is less than a table takes."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _DESCRIPTORS if hard == resource.RLIM_INFINITY else min(hard, _DESCRIPTORS)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
