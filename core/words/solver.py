"""Splits a table of letters into words that use them all, or proves that it cannot be done."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from wordparty.core.refusal import Refusal
from wordparty.core.words.judge import EVERYDAY, Judge
from wordparty.core.words.relaxation import relax
from wordparty.core.words.spelling import ALPHABET, WILD, fold
from wordparty.core.words.split_search import OutOfSteps, Split, SplitSearch, without
from wordparty.core.words.word_index import WordIndex, index_members, index_vocabulary
from wordparty.core.words.work import OutOfWork, Work

# Below this rank a word is one that most adults know.
_FAMILIAR = 30_000
_QUICK_STEPS = 200
_EVERYDAY_STEPS = 1000
_STEPS_TO_SAVE_A_WORD = 120
_INDEXING_COST = 4000

_index = lru_cache(maxsize=8)(index_vocabulary)


def solve(
    letters: str,
    judge: Judge,
    *,
    limit: int | None = None,
    effort: int | None = None,
    any_word: bool = False,
    extra: tuple[str, ...] = (),
    work: Work | None = None,
) -> Split | None:
    """Few and common words of Bluff Words that use every letter; `?` is wild.

    `limit` keeps to the words below that rank. With no `effort`, None proves that there is no
    split. With it, the search tries that many words at most and takes the first split it finds.
    `any_word` lets in the rude words that count but must not be shown, and `extra` a few words
    that the table has allowed. If `work` runs out, it raises OutOfWork.
    """
    letters = fold(letters)
    if strays := letters.strip(ALPHABET + WILD):
        raise Refusal(f"{strays[0]!r} is not a card. Use the letters A to Z, and ? for a wild.")
    index = _index(judge, limit)
    words = index.everything if any_word else index.sayable
    for used, rest in _uses_of(extra, letters):
        if (split := _split(rest, index, words, effort, work or Work())) is not None:
            return used + split
    return None


def _uses_of(extra: tuple[str, ...], letters: str) -> Iterator[tuple[Split, str]]:
    """Each way to spell some of the extra words, none first, with the letters left over."""
    yield (), letters
    for at, word in enumerate(extra):
        rest = without(letters, word)
        if word and len(rest) == len(letters) - len(word):
            yield from (((word, *used), left) for used, left in _uses_of(extra[at:], rest))


def _split(
    letters: str, index: WordIndex, words: int, effort: int | None, work: Work
) -> Split | None:
    search = SplitSearch(index, letters, words, work)
    if effort is not None:
        return _attempt(search, effort)
    familiar = SplitSearch(index, letters, words & index.commoner_than(_FAMILIAR), work)
    if one_word := _attempt(familiar, 0, most_words=1):
        return one_word
    everyday = SplitSearch(index, letters, words & index.commoner_than(EVERYDAY), work)
    for narrower, steps in ((everyday, _EVERYDAY_STEPS), (familiar, _QUICK_STEPS)):
        if split := _attempt(narrower, steps):
            return _shortened(narrower, split)
    split = _decide(search, work)
    return _shortened(search, split) if split else split


def _attempt(search: SplitSearch, steps: int, most_words: int | None = None) -> Split | None:
    try:
        return search.run(steps, most_words)
    except OutOfSteps:
        return None


def _shortened(search: SplitSearch, split: Split) -> Split:
    with suppress(OutOfWork):
        while len(split) > 2 and (fewer := _attempt(search, _STEPS_TO_SAVE_A_WORD, len(split) - 1)):
            split = fewer
    return tuple(sorted(split, key=len, reverse=True))


def _decide(search: SplitSearch, work: Work) -> Split | None:
    """The exact answer: search a little, and when that fails, ask the relaxation for a word."""
    letters = search.letters
    while True:
        with suppress(OutOfSteps):
            return search.run(_QUICK_STEPS)
        words, shares = relax(letters, search.index.members(search.words), work)
        if len(words) < search.words.bit_count():
            work.spend(_INDEXING_COST + len(words))
            index = index_members(words)
            search = SplitSearch(index, letters, index.everything, work)
        # Few words have the hardest letter, so ruling them out in turn soon settles the table.
        hardest = search.hardest_letter(letters, search.words)
        options = (word for word in reversed(words) if hardest in word)
        word = max(options, key=lambda word: shares.get(word, 0), default=None)
        if word is None:
            return None
        rest = SplitSearch(search.index, without(letters, word), search.words, work)
        if (split := _decide(rest, work)) is not None:
            return (word, *split)
        search.rule_out(word)
