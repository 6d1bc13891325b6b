"""Starts one of our modules as a process of its own, with pipes to it."""

import subprocess
import sys
from collections.abc import Iterator
from typing import Any

from wordparty.net.protocol.codec import unpack_stream


def module_command(module: str) -> list[str]:
    # -P keeps the current folder, and whatever it holds, off the import path.
    return [sys.executable, "-P", "-m", module]


def spawn(module: str, inherited: tuple[int, ...] = ()) -> "subprocess.Popen[bytes]":
    """It has its own session, so that Ctrl-C or a closed terminal does not end it."""
    return subprocess.Popen(
        module_command(module),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        pass_fds=inherited,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def replies(process: "subprocess.Popen[bytes]") -> Iterator[Any]:
    unbuffered: Any = getattr(process.stdout, "raw")  # noqa: B009 (typeshed does not know it)
    return unpack_stream(unbuffered, read_size=65536)
