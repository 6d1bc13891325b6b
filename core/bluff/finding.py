"""Finding words among cards, for bots, hints and reviews."""

import re
from collections.abc import Iterator
from functools import lru_cache
from math import exp

from wordparty.core.bluff.deck import points, worths
from wordparty.core.bluff.last_word import split_hand
from wordparty.core.bluff.spelling import left_over
from wordparty.core.words.judge import Judge
from wordparty.core.words.spelling import WILD

# A rough chance that everyday words can use up a table: a logistic fit to 1,200 random tables.
_BASE, _PER_SIZE, _FEW_VOWELS, _MANY_VOWELS, _AWKWARD, _LONE_Q = 1.65, 0.86, 6.1, 9.2, 1.3, 5.0


def words_in(cards: str, judge: Judge, limit: int) -> Iterator[str]:
    """The words that some of the cards can spell, commonest first."""
    known = "[" + "".join(sorted(set(cards) - {WILD})) + "?]*+"
    pattern = rf"\n({known}(?:[a-z]{known}){{0,{cards.count(WILD)}}})(?=\n)"
    for match in re.finditer(pattern, _word_list(judge, limit)):
        if match[1] and left_over(cards, [match[1]]) is not None:
            yield match[1]


def best_word(hand: str, marks: str, judge: Judge, limit: int) -> str:
    """The last word that sheds the most points, or none."""
    words = words_in(hand, judge, limit)
    return max(words, key=lambda word: points(split_hand(hand, word)[0], marks), default="")


def ease(cards: str, marks: str) -> float:
    """How easy a table looks at a glance, from 0 to 1."""
    size, wilds = len(cards), cards.count(WILD)
    vowels = sum(map(cards.count, "aeiou")) + cards.count("y") / 2
    awkward = sum(worth - 2 for worth in map(worths(marks).__getitem__, cards) if worth > 2)
    trouble = (
        _FEW_VOWELS * max(0, 0.42 * size - vowels - wilds)
        + _MANY_VOWELS * max(0, vowels - 0.5 * size)
        + _AWKWARD * awkward
    )
    lone_q = cards.count("q") > cards.count("u") + wilds
    score = _BASE + _PER_SIZE * size**0.5 - trouble / size**0.5 - _LONE_Q * lone_q
    return 1 / (1 + exp(-score))


@lru_cache(maxsize=8)
def _word_list(judge: Judge, limit: int) -> str:
    return "\n".join(("", *judge.vocabulary("bluff", limit), ""))
