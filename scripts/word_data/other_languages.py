"""Makes rough word lists for the other languages from pyspellchecker's."""

import re
from collections import Counter

from scripts.word_data.sources import pattern_of, read_corrections, read_counts, read_scowl
from wordparty.core.words.lexicon import NO_SIZE, Entry, Kind
from wordparty.core.words.spelling import fold, is_spelled

# pyspellchecker gives this count to dictionary words that it seldom or never saw.
_UNSEEN_COUNT = 50
_UNSEEN_RANK = 100_000
_LONGEST = 14
# ROSA and KLEIN are names in English, but their counts show that they are words here.
_COUNT_FOR_A_NAMESAKE = 200
_LISTS_WITH_NAMES = ("de", "nl", "pt")
_EVERYDAY_WORDS = 20_000


def entries_for(language: str) -> dict[str, Entry]:
    corrections = read_corrections("other_languages")[language]
    slurs, rude = pattern_of(corrections["slurs"]), pattern_of(corrections["rude"])
    counts = _folded_counts(language)
    if language == "es":
        for plural in _spanish_plurals(counts):
            counts[plural] = max(counts[plural], _UNSEEN_COUNT)
    for word in corrections["two_letters"]:
        counts[word] = max(counts[word], _UNSEEN_COUNT + 1)
    names = _english_names() if language in _LISTS_WITH_NAMES else set()
    words = [
        word
        for word in sorted(counts, key=lambda word: (-counts[word], word))
        if word not in corrections["not_words"]
        and (word in corrections["two_letters"] if len(word) == 2 else re.search("[aeiouy]", word))
    ]
    entries = {}
    for place, word in enumerate(words):
        seen = counts[word] > _UNSEEN_COUNT
        rank = place if seen else _UNSEEN_RANK
        # Most unseen three-letter entries are initials, so only the large dictionary has them.
        size = 0 if seen and place < _EVERYDAY_WORDS else 1 if seen or len(word) > 3 else 2
        if slurs.fullmatch(word):
            entries[word] = Entry(rank, Kind.SLUR, NO_SIZE, NO_SIZE)
        elif word in names and counts[word] < _COUNT_FOR_A_NAMESAKE:
            entries[word] = Entry(rank, Kind.NAME, NO_SIZE, size)
        else:
            kinds = Kind.PLAIN | Kind.OFFENSIVE if rude.fullmatch(word) else Kind.PLAIN
            entries[word] = Entry(rank, kinds, size, size)
    return entries


def _spanish_plurals(counts: Counter[str]) -> list[str]:
    """The Spanish list has no plurals. The regular rule supplies them, with a few false ones."""
    plurals = []
    for word, count in counts.items():
        if count > _UNSEEN_COUNT and len(word) > 2 and not word.endswith("mente"):
            if word[-1] in "aeo":
                plurals.append(word + "s")
            elif word[-1] in "dlnryz":
                plurals.append(re.sub("z$", "c", word) + "es")
    return plurals


def _english_names() -> set[str]:
    """Well-known names, which are much the same in every language."""
    return {
        word
        for word, kinds in read_scowl().items()
        if len(word) > 3 and kinds.get(Kind.PLAIN, 100) > 35 and kinds.get(Kind.NAME, 100) <= 50
    }


def _folded_counts(language: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for spelling, count in read_counts(language).items():
        if is_spelled(word := fold(spelling)) and 2 <= len(word) <= _LONGEST:
            counts[word] = max(counts[word], count)
    return counts
