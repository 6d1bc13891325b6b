"""A command's arguments, where `-` stands for whatever comes on standard input."""

import codecs
import sys
from collections.abc import Iterator

from wordparty.core.refusal import Refusal
from wordparty.net.store.text_file import MAX_BYTES, decode_text


def arguments_or_input(arguments: list[str]) -> Iterator[str]:
    """Each argument, or each line of input as it arrives, so that a script can hold a dialogue."""
    for argument in arguments:
        if argument == "-":
            yield from filter(None, map(str.strip, _input_lines()))
        else:
            # Bytes that the locale could not decode would make the JSON invalid.
            yield argument.encode(errors="replace").decode()


def _input_lines() -> Iterator[str]:
    if sys.stdin is None:
        raise Refusal("Standard input is closed, so - has nothing to read.")
    while data := sys.stdin.buffer.readline(MAX_BYTES + 1):
        # UTF-16, which PowerShell pipes, cannot be cut into lines before it is decoded.
        if b"\0" in data or data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            data += sys.stdin.buffer.read(MAX_BYTES)
        yield from decode_text(data, "Standard input").splitlines()
