"""Lines from standard input. They are read unbuffered, so that a reader's thread can be left."""

import locale
import os

_LONGEST = 64 * 1024


def read_line() -> str | None:
    """None at the end of the input."""
    line = bytearray()
    while True:
        try:
            byte = os.read(0, 1)
        except OSError:
            byte = b""
        if byte == b"\n" or (not byte and line):
            return line.decode(locale.getpreferredencoding(False), "replace")
        if not byte:
            return None
        if len(line) < _LONGEST:
            line += byte
