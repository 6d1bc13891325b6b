"""English definitions. They stay compressed in small pages, and one page opens for each ask."""

import zlib
from collections.abc import Mapping
from functools import cache, lru_cache

import msgspec

from wordparty.core.words.dictionary import Dictionary
from wordparty.core.words.lexicon import DATA
from wordparty.core.words.spelling import fold, is_spelled

DEFINITIONS_PATH = DATA / "en.definitions"

# "plural of CAT@cat" is shown with the meaning stored under "cat", which is kept only once.
SEE = "@"
# Begins a meaning that family mode does not show.
ADULT = "!"

_PAGES = 256


def meaning_of(word: str, dictionary: Dictionary) -> str | None:
    word = fold(word)
    known = dictionary.language == "en" and is_spelled(word)
    return _look_up(word, dictionary.family) if known else None


@lru_cache(64)  # The phones at a table all ask for the same word, in one process.
def _look_up(key: str, family: bool) -> str | None:
    page = zlib.decompress(_pages()[_page_number(key)])
    _, found, rest = page.partition(f"\n{key}\t".encode())
    if not found:
        return None
    text, _, stem = rest.partition(b"\n")[0].decode().partition(SEE)
    if family and text.startswith(ADULT):
        return "family mode hides this meaning"
    text = text.removeprefix(ADULT)
    meaning = _look_up(stem, family) if stem else None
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
