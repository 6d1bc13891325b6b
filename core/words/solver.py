"""Splits a table of letters into words that use them all, or proves that it cannot be done."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from wordparty.core.refusal import Refusal
from wordparty.core.words.judge import EVERYDAY, Judge
from wordparty.core.words.relaxation import promising_word
from wordparty.core.words.spelling import ALPHABET, WILD, fold
from wordparty.core.words.split_search import Cards, OutOfSteps, Split, SplitSearch, without
from wordparty.core.words.word_index import WordIndex

# Below this rank a word is one that most adults know.
_FAMILIAR = 30_000
_QUICK_STEPS = 200
_EVERYDAY_STEPS = 1000
_STEPS_TO_SAVE_A_WORD = 120

_index = lru_cache(maxsize=8)(WordIndex)


def solve(
    letters: str,
    judge: Judge,
    *,
    limit: int | None = None,
    effort: int | None = None,
    any_word: bool = False,
    extra: tuple[str, ...] = (),
) -> Split | None:
    """Few and common words of Bluff Words that use every letter; `?` is wild.

    `limit` keeps to the words below that rank. With no `effort`, None proves that there is no
    split. With it, the search tries that many words at most and takes the first split it finds.
    `any_word` lets in the rude words that count but must not be shown, and `extra` a few words
    that the table has allowed.
    """
    letters = fold(letters)
    if strays := letters.strip(ALPHABET + WILD):
        raise Refusal(f"{strays[0]!r} is not a card. Use the letters A to Z, and ? for a wild.")
    index = _index(judge, limit)
    words = index.everything if any_word else index.sayable
    for used, rest in _uses_of(extra, letters):
        if (split := _split(rest, index, words, effort)) is not None:
            return used + split
    return None


def _uses_of(extra: tuple[str, ...], letters: str) -> Iterator[tuple[Split, str]]:
    """Each way to spell some of the extra words, none first, with the letters left over."""
    yield (), letters
    for at, word in enumerate(extra):
        rest = without(letters, word)
        if word and len(rest) == len(letters) - len(word):
            yield from (((word, *used), left) for used, left in _uses_of(extra[at:], rest))


def _split(letters: str, index: WordIndex, words: int, effort: int | None) -> Split | None:
    search = SplitSearch(index, letters, words)
    if effort is not None:
        return _attempt(search, effort)
    familiar = SplitSearch(index, letters, words & index.commoner_than(_FAMILIAR))
    if one_word := _attempt(familiar, 0, most_words=1):
        return one_word
    everyday = SplitSearch(index, letters, words & index.commoner_than(EVERYDAY))
    for narrower, steps in ((everyday, _EVERYDAY_STEPS), (familiar, _QUICK_STEPS)):
        if split := _attempt(narrower, steps):
            return _shortened(narrower, split)
    split = _decide(search, search.table)
    return _shortened(search, split) if split else split


def _attempt(search: SplitSearch, steps: int, most_words: int | None = None) -> Split | None:
    try:
        return search.run(search.table, steps, most_words)
    except OutOfSteps:
        return None


def _shortened(search: SplitSearch, split: Split) -> Split:
    while len(split) > 2 and (fewer := _attempt(search, _STEPS_TO_SAVE_A_WORD, len(split) - 1)):
        split = fewer
    return tuple(sorted(split, key=len, reverse=True))


def _decide(search: SplitSearch, cards: Cards) -> Split | None:
    """The exact answer: search a little, and when that fails, ask the relaxation for a word."""
    index = search.index
    steps = _QUICK_STEPS
    while True:
        with suppress(OutOfSteps):
            return search.run(cards, steps)
        hardest = search.hardest_letter(cards.letters, cards.fitting[-1])
        word = promising_word(cards.letters, index.members(cards.fitting[-1]), hardest)
        if word is None:
            return None
        if (rest := _decide(search, search.after(cards, word))) is not None:
            return (word, *rest)
        cards.fitting[-1] ^= 1 << index.words.index(word)
        steps += steps // 2
