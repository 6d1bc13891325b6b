"""English definitions. They stay compressed in small pages, and one page opens for each ask."""

import zlib
from collections.abc import Mapping
from functools import cache

import msgspec

from wordparty.core.words.lexicon import DATA

DEFINITIONS_PATH = DATA / "en.definitions"

# "plural of CAT@cat" is shown with the meaning stored under "cat", which is kept only once.
SEE = "@"
# Begins a meaning that family mode does not show.
ADULT = "!"

_PAGES = 256


def look_up(key: str, family: bool) -> str | None:
    page = zlib.decompress(_pages()[_page_number(key)])
    _, found, rest = page.partition(f"\n{key}\t".encode())
    if not found:
        return None
    text, _, stem = rest.partition(b"\n")[0].decode().partition(SEE)
    if family and text.startswith(ADULT):
        return "family mode hides this meaning"
    text = text.removeprefix(ADULT)
    meaning = look_up(stem, family) if stem else None
    return f"{text}: {meaning}" if meaning else text


def pack_definitions(definitions: Mapping[str, str]) -> bytes:
    pages: list[list[str]] = [[] for _ in range(_PAGES)]
    for key, text in sorted(definitions.items()):
        pages[_page_number(key)].append(f"\n{key}\t{text}")
    return msgspec.msgpack.encode([zlib.compress("".join(page).encode(), 9) for page in pages])


def _page_number(key: str) -> int:
    # Words that begin alike share a page, which makes it compress better.
    return zlib.crc32(key[:4].encode()) % _PAGES


@cache
def _pages() -> list[bytes]:
    return msgspec.msgpack.decode(DEFINITIONS_PATH.read_bytes(), type=list[bytes])
