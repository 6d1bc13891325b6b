"""Lines from standard input. They are read unbuffered, so that a reader's thread can be left."""

import locale
from contextlib import suppress
from functools import cache
from typing import BinaryIO

_LONGEST = 64 * 1024


def read_line() -> str | None:
    """None at the end of the input."""
    line = bytearray()
    while True:
        try:
            byte = _input().read(1)
        except OSError:
            byte = b""
        if byte == b"\n" or (not byte and line):
            return _decoded(line)
        if not byte:
            return None
        if len(line) < _LONGEST:
            line += byte


@cache
def _input() -> BinaryIO:
    """Unlike `os.read`, this gives a Windows console's letters as UTF-8, whatever its code page."""
    return open(0, "rb", buffering=0, closefd=False)


def _decoded(line: bytearray) -> str:
    with suppress(UnicodeDecodeError):
        return line.decode()
    return line.decode(locale.getpreferredencoding(False), "replace")
