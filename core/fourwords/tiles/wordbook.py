"""The four-letter words that a search draws on, found by their halves."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from wordparty.core.fourwords.tiles.faces import FACES, Edge
from wordparty.core.fourwords.tiles.joins import WORD_LENGTH, Fit, Join, join, pattern

if TYPE_CHECKING:
    from wordparty.core.words.judge import Judge


class Wordbook:
    def __init__(self, words: Sequence[str]) -> None:
        self.words = tuple(words)
        self._matching: dict[tuple[str | None, str | None], list[str]] = {}
        for word in words:
            for prefix in (word[:2], None):
                for suffix in (word[2:], None):
                    self._matching.setdefault((prefix, suffix), []).append(word)

    def matching(self, prefix: str | None, suffix: str | None) -> Sequence[str]:
        """The words with these halves, commonest first. None matches any."""
        return self._matching.get((prefix, suffix), ())

    def across(self, one: Edge, other: Edge) -> Sequence[str]:
        """The words that two edges can spell, commonest first."""
        halves = pattern(one, other)
        return self._matching.get(halves, ()) if halves else ()

    def first_join(
        self,
        one: Edge,
        other: Edge,
        spent: Container[str] = (),
        barred: Container[str] = (),
    ) -> Join | None:
        """The commonest word across two edges. `spent` words are barred only with a blank."""
        with_blank = one.pair is None or other.pair is None
        for word in self.across(one, other):
            if word not in barred and not (with_blank and word in spent):
                return join(one, other, word)
        return None

    def fits(
        self,
        face: int,
        other: int,
        spent: Container[str] = (),
        barred: Container[str] = (),
    ) -> Iterator[Fit]:
        """A word for each two edges of two faces that can make one."""
        for i, one in enumerate(FACES[face]):
            for j, two in enumerate(FACES[other]):
                if made := self.first_join(one, two, spent, barred):
                    yield Fit(made, (i, j))


@lru_cache(maxsize=12)
def wordbook(judge: Judge, limit: int | None) -> Wordbook:
    return Wordbook(judge.vocabulary("fourwords", limit, WORD_LENGTH))


def everyday_words(judge: Judge) -> Wordbook:
    """What hints and reviews draw on."""
    from wordparty.core.words.judge import EVERYDAY

    return wordbook(judge, EVERYDAY)
