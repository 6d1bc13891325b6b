"""Covers a table's letters with fractions of words: a small linear programme.

If even fractions of words need more cards than the table has, no split exists. That settles at
once the big, lopsided tables that a search would take hours over. Otherwise the largest fraction
is a good word to try.

It is a revised simplex over 26 rows at most, too small a job to load a numerical library for.
"""

import heapq
from collections import Counter
from collections.abc import Callable
from operator import mul

from wordparty.core.words.spelling import ALPHABET, WILD

_TOLERANCE = 1e-7
_NEW_WORDS_A_ROUND = 40
_SAMPLE = 1000
_MOST_ROUNDS = 30
_MOST_PIVOTS = 200


def promising_word(letters: str, words: list[str], hardest: str) -> str | None:
    """The word to try next, or None with proof that these words cannot use up the letters.

    The words come shortest first. The answer has the hardest letter, because few words do: if it
    leads nowhere, ruling it out soon settles the table.
    """
    if not words:
        return None
    cover = _Cover(letters)
    pool: list[str] = []
    stride = len(words) // _SAMPLE + 1
    for turn in range(_MOST_ROUNDS):
        burden = cover.burden()
        needed = sum(map(burden, letters)) / len(letters) - _TOLERANCE
        # Rating words is the slow part, so a sample serves until it has nothing good to offer.
        sample = words[:_SAMPLE] + words[_SAMPLE + turn % stride :: stride]
        best = _best_carriers(sample, burden)
        if best[0][0] < needed and stride > 1:
            best = _best_carriers(words, burden)
        # No word carries more burden on each card than the best does, so neither can a split.
        # This holds for any burdens at all, so rounding in the simplex cannot make it false.
        if best[0][0] < needed:
            return None
        pool += [word for _, word in best]
        if not cover.improve(pool) or cover.cards_needed() <= len(letters) + _TOLERANCE:
            break
    return cover.largest_word(hardest) or words[-1]


def _best_carriers(words: list[str], burden: Callable[[str], float]) -> list[tuple[float, str]]:
    rated = [(sum(map(burden, word)) / len(word), word) for word in words]
    return heapq.nlargest(_NEW_WORDS_A_ROUND, rated)


class _Cover:
    """The fewest cards' worth of words found so far that has every letter often enough."""

    def __init__(self, letters: str) -> None:
        counts = Counter(letters.replace(WILD, ""))
        self._rows = list(counts)
        self._amounts = [float(count) for count in counts.values()]
        # It starts from stand-ins of one letter each, dearer than any real cover.
        self._basis = [""] * len(counts)
        self._costs = [len(letters) + 1.0] * len(counts)
        self._inverse = [[float(row == column) for column in counts] for row in counts]

    def cards_needed(self) -> float:
        return sum(map(mul, self._costs, self._amounts), 0.0)

    def largest_word(self, letter: str) -> str:
        shares = zip(self._amounts, self._basis, strict=True)
        return max(((share, word) for share, word in shares if letter in word), default=(0, ""))[1]

    def burden(self) -> Callable[[str], float]:
        """What each letter adds to the cards needed. A wild adds nothing."""
        burdens = dict.fromkeys(ALPHABET + WILD, 0.0)
        burdens.update(zip(self._rows, (max(price, 0) for price in self._prices()), strict=True))
        return burdens.__getitem__

    def improve(self, pool: list[str]) -> bool:
        """Bring in words from the pool while they help. Whether any did."""
        prices = dict.fromkeys(ALPHABET, 0.0)
        for pivots in range(_MOST_PIVOTS):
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
