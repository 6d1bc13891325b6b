"""Covers a table's letters with fractions of words: a small linear programme.

If even fractions of words need more cards than the table has, no split exists. That settles at
once the big, lopsided tables that a search would take hours over. If they need nearly all of the
cards, only a few words are thrifty enough to be in a split, and the largest fraction is a good one
to try.

It is a revised simplex over 26 rows at most, too small a job to load a numerical library for.
"""

import heapq
from collections import Counter
from collections.abc import Callable
from operator import mul
from typing import NamedTuple

from wordparty.core.words.spelling import ALPHABET, WILD
from wordparty.core.words.work import Work

_TOLERANCE = 1e-7
_NEW_WORDS_A_ROUND = 40
_SAMPLE = 1000
_MOST_ROUNDS = 30
_MOST_PIVOTS = 200
# With more cards to spare than these, too few words would be ruled out to repay the effort.
_ROOM_TO_STOP = 1
_ROOM_TO_KEEP_ALL = 3
_RATING_COST = 1
_PIVOT_COST = 150


class Relaxed(NamedTuple):
    """The only words that can be in a split, and how much of each the best cover found has."""

    words: list[str]
    shares: dict[str, float]


def relax(letters: str, words: list[str], work: Work) -> Relaxed:
    """No words in the answer proves that there is no split. They come and go shortest first."""
    cover = _Cover(letters, work)
    pool: list[str] = []
    for turn in range(_MOST_ROUNDS):
        burden = cover.burden()
        # Rating words is the slow part, so a sample serves until it has nothing good to offer.
        stride = len(words) // _SAMPLE + 1
        rated = words[:_SAMPLE] + words[_SAMPLE + turn % stride :: stride]
        rates = _rates(rated, burden, work)
        if stride > 1 and max(rates) <= 1 + _TOLERANCE:
            rated, rates = words, _rates(words, burden, work)
        if len(rated) == len(words):
            words = _thrifty(words, rates, len(letters), sum(map(burden, letters)))
        best = heapq.nlargest(_NEW_WORDS_A_ROUND, range(len(rates)), key=rates.__getitem__)
        pool = [*cover.shares(), *map(rated.__getitem__, best)]
        if not words or not cover.improve(pool):
            break
        if cover.cards_needed() < len(letters) - _ROOM_TO_STOP:
            break
    return Relaxed(words, cover.shares())


def _rates(words: list[str], burden: Callable[[str], float], work: Work) -> list[float]:
    """The burden that each word carries on each of its cards."""
    work.spend(len(words) * _RATING_COST)
    return [sum(map(burden, word)) / len(word) for word in words]


def _thrifty(words: list[str], rates: list[float], cards: int, burden: float) -> list[str]:
    """A split must carry the table's whole burden, so its words can fall only so far short.

    This holds for any burdens at all, so rounding in the simplex cannot make it false.
    """
    best = max(rates, default=0.0)
    spare = best * cards - burden + _TOLERANCE
    if spare > _ROOM_TO_KEEP_ALL:
        return words
    pairs = zip(words, rates, strict=True)
    return [word for word, rate in pairs if (best - rate) * len(word) <= spare]


class _Cover:
    """The fewest cards' worth of words found so far that has every letter often enough."""

    def __init__(self, letters: str, work: Work) -> None:
        self._work = work
        counts = Counter(letters.replace(WILD, ""))
        self._rows = list(counts)
        self._amounts = [float(count) for count in counts.values()]
        # It starts from stand-ins of one letter each, dearer than any real cover.
        self._basis = [""] * len(counts)
        self._costs = [len(letters) + 1.0] * len(counts)
        self._inverse = [[float(row == column) for column in counts] for row in counts]

    def cards_needed(self) -> float:
        return sum(map(mul, self._costs, self._amounts), 0.0)

    def shares(self) -> dict[str, float]:
        return {word: share for word, share in zip(self._basis, self._amounts, strict=True) if word}

    def burden(self) -> Callable[[str], float]:
        """What each letter adds to the cards needed. A wild adds nothing."""
        burdens = dict.fromkeys(ALPHABET + WILD, 0.0)
        burdens.update(zip(self._rows, (max(price, 0) for price in self._prices()), strict=True))
        return burdens.__getitem__

    def improve(self, pool: list[str]) -> bool:
        """Bring in words from the pool while they help. Whether any did."""
        prices = dict.fromkeys(ALPHABET, 0.0)
        for pivots in range(_MOST_PIVOTS):
            self._work.spend(_PIVOT_COST + len(pool) * _RATING_COST)
            prices.update(zip(self._rows, self._prices(), strict=True))
            cheapest = min(prices, key=prices.__getitem__)
            if prices[cheapest] < -_TOLERANCE:
                self._pivot("", [-float(row == cheapest) for row in self._rows])
                continue
            gain, word = max((sum(map(prices.__getitem__, it)) / len(it), it) for it in pool)
            if gain <= 1 + _TOLERANCE:
                return pivots > 0
            self._pivot(word, [word.count(row) for row in self._rows])
        return True

    def _prices(self) -> list[float]:
        return [sum(map(mul, self._costs, column)) for column in zip(*self._inverse, strict=True)]

    def _pivot(self, word: str, column: list[float]) -> None:
        rates: list[float] = [sum(map(mul, row, column)) for row in self._inverse]
        limits = [
            (self._amounts[at] / rate, at) for at, rate in enumerate(rates) if rate > _TOLERANCE
        ]
        if not limits:
            return
        amount, leaving = min(limits)
        pivot = [value / rates[leaving] for value in self._inverse[leaving]]
        for at, rate in enumerate(rates):
            if rate:
                self._amounts[at] -= rate * amount
                pairs = zip(self._inverse[at], pivot, strict=True)
                self._inverse[at] = [value - rate * step for value, step in pairs]
        self._inverse[leaving], self._amounts[leaving] = pivot, amount
        self._basis[leaving], self._costs[leaving] = word, len(word)
