"""A language's shipped words, packed so that loading makes no object for each word."""

import gzip
import lzma
import struct
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from enum import IntFlag
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import msgspec

from wordparty.core.words.dictionary import Size

DATA = Path(__file__).parent / "data"
SIZES: tuple[Size, ...] = ("everyday", "standard", "large")
NO_SIZE = len(SIZES)

# A rank below this means an everyday word. The data build holds the ranks to it.
EVERYDAY = 12_000

# Nearly every game opens English, so it is packed for speed, and the others for size.
_QUICKEST = "en"
_BLOCK = 32
_FACTS = struct.Struct("<IHBB")


class Kind(IntFlag):
    PLAIN = 1
    NAME = 2
    ACRONYM = 4
    ABBREVIATION = 8
    ONOMATOPOEIA = 16
    SLANG = 32
    CONTRACTION = 64
    OFFENSIVE = 128
    SLUR = 256


class Entry(NamedTuple):
    """A word's facts. Each size is the first of SIZES in which it counts in that game."""

    rank: int
    kinds: int
    bluff_size: int
    fourwords_size: int


class _Shelf(msgspec.Struct, frozen=True, array_like=True):
    """The words of one length in alphabetical order, and their facts in the same order."""

    words: str
    facts: bytes


class _Packed(msgspec.Struct, frozen=True):
    shelves: dict[int, _Shelf]
    letter_frequencies: dict[str, float]


class Lexicon:
    def __init__(self, packed: bytes) -> None:
        contents = msgspec.msgpack.decode(packed, type=_Packed)
        self.letter_frequencies = contents.letter_frequencies
        self._shelves = contents.shelves
        self._guide_words = {
            length: [
                shelf.words[at : at + length]
                for at in range(0, len(shelf.words), _BLOCK * (length + 1))
            ]
            for length, shelf in self._shelves.items()
        }

    def find(self, word: str) -> Entry | None:
        length = len(word)
        if length not in self._shelves or " " in word:
            return None
        shelf, stride = self._shelves[length], length + 1
        end = bisect_right(self._guide_words[length], word) * _BLOCK * stride
        at = shelf.words.find(word, max(0, end - _BLOCK * stride), end)
        if at < 0:
            return None
        return Entry(*_FACTS.unpack_from(shelf.facts, at // stride * _FACTS.size))

    def word_lengths(self) -> list[int]:
        return list(self._shelves)

    def entries(
        self, length: int | None = None, limit: int | None = None
    ) -> Iterator[tuple[str, Entry]]:
        """The words of one length or of all, leaving out those whose rank is limit or more."""
        for shelf_length, shelf in self._shelves.items():
            if length in (None, shelf_length):
                stride = shelf_length + 1
                for at, facts in enumerate(_FACTS.iter_unpack(shelf.facts)):
                    if limit is None or facts[0] < limit:
                        yield shelf.words[at * stride : (at + 1) * stride - 1], Entry(*facts)


def pack_lexicon(
    language: str, entries: Iterable[tuple[str, Entry]], frequencies: dict[str, float]
) -> bytes:
    shelves = {}
    ordered = sorted(entries, key=lambda item: (len(item[0]), item[0]))
    for length, group in groupby(ordered, key=lambda item: len(item[0])):
        words, facts = zip(*group, strict=True)
        shelves[length] = _Shelf(" ".join(words), b"".join(_FACTS.pack(*fact) for fact in facts))
    packed = msgspec.msgpack.encode(_Packed(shelves, frequencies))
    return gzip.compress(packed, mtime=0) if language == _QUICKEST else lzma.compress(packed)


def lexicon_path(language: str) -> Path:
    return DATA / f"{language}.lexicon"


@lru_cache(maxsize=2)
def load_lexicon(language: str) -> Lexicon:
    decompress = gzip.decompress if language == _QUICKEST else lzma.decompress
    return Lexicon(decompress(lexicon_path(language).read_bytes()))
