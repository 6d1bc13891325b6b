"""The 108 cards. A card is its letter, or "?" for a wild one, and a run of cards is a string."""

from collections.abc import Mapping
from functools import lru_cache

from wordparty.core.words.judge import Judge
from wordparty.core.words.spelling import ALPHABET, WILD

WILDS = 4
DECK_SIZE = 108

# For each number of exclamation marks, how many of each letter there are.
_ENGLISH = {
    1: {"e": 12, "a": 9, "i": 8, "o": 8, "n": 6, "r": 6, "t": 6, "s": 5},
    2: {"l": 5, "d": 4, "u": 4, "c": 3, "h": 3},
    3: {"g": 3, "m": 3, "p": 3, "b": 2, "y": 2},
    4: {"f": 2, "k": 2, "v": 2, "w": 2},
    5: {"j": 1, "q": 1, "x": 1, "z": 1},
}
# Other languages give their letters these marks, from the commonest letter to the rarest.
_MARKS_BY_RANK = [marks for marks, letters in _ENGLISH.items() for _ in letters]
# A letter rarer than this belongs to loan words, and its card could hardly ever be used.
_RAREST_SHARE = 0.0008

Deck = tuple[str, str]  # The cards, and one digit of marks for each letter from A to Z.


def choose_deck(judge: Judge) -> Deck:
    english = judge.dictionary.language == "en"
    return english_deck() if english else deck_from(judge.letter_frequencies())


def english_deck() -> Deck:
    counts = {letter: count for band in _ENGLISH.values() for letter, count in band.items()}
    return _deck(counts, {letter: marks for marks, band in _ENGLISH.items() for letter in band})


def deck_from(frequencies: Mapping[str, float]) -> Deck:
    """A deck for another language: common letters come often and are worth little."""
    shares = {letter: frequencies.get(letter, 0.0) for letter in ALPHABET}
    ranked = sorted(ALPHABET, key=lambda letter: -shares[letter])
    counts = {letter: 1 for letter in ranked if shares[letter] >= _RAREST_SHARE}
    for _ in range(DECK_SIZE - WILDS - len(counts)):
        counts[max(counts, key=lambda letter: shares[letter] / (counts[letter] + 0.5))] += 1
    return _deck(counts, dict(zip(ranked, _MARKS_BY_RANK, strict=True)))


def points(cards: str, marks: str) -> int:
    return sum(map(worths(marks).__getitem__, cards))


@lru_cache(maxsize=8)
def worths(marks: str) -> Mapping[str, int]:
    return dict(zip(ALPHABET, map(int, marks), strict=True)) | {WILD: 0}


def _deck(counts: Mapping[str, int], marks: Mapping[str, int]) -> Deck:
    cards = "".join(letter * counts.get(letter, 0) for letter in ALPHABET) + WILD * WILDS
    return cards, "".join(str(marks[letter]) for letter in ALPHABET)
