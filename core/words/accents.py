"""Gives a word back the accents that the cards lack.

Only the accents are stored, since they repeat where words do not. A word has a pattern for each
of its spellings, commonest first: ANO has ".ñ," for AÑO and ANO, and STRASSE has "....ß_".
"""

import unicodedata
from collections.abc import Iterable
from itertools import zip_longest

from wordparty.core.words.lexicon import load_lexicon
from wordparty.core.words.spelling import fold, is_spelled

# In German, two cards may stand for an umlaut.
UMLAUTS = {"ä": "ae", "ö": "oe", "ü": "ue"}

_SAME, _DROPPED = ".", "_"


def accented(word: str, language: str) -> str:
    """The commonest spelling of the word that these cards make. English does without accents."""
    return word if language == "en" else next(iter(_spellings(word, language)), word)


def as_written(typed: str, language: str) -> str:
    """A typed word in lower case, with its accents mended if they are missing or wrong."""
    typed, word = unicodedata.normalize("NFC", typed.lower()), fold(typed)
    if not (is_spelled(word) and typed.isalpha()) or (language == "en" and typed == word):
        return word
    spellings = _spellings(word, language)
    return spellings[0] if spellings and typed not in spellings else typed


def with_umlauts_spelled_out(word: str, language: str) -> set[str]:
    """The other cards that make the same word: BAER for BÄR."""
    spellings = _spellings(word, language) if language == "de" else []
    return {fold(each.translate(str.maketrans(UMLAUTS))) for each in spellings}


def accent_line(spellings: Iterable[Iterable[tuple[str, str]]]) -> str:
    """Each spelling is given as its letters, each with the cards that stand for it."""
    return ",".join(
        "".join(
            _SAME if letter == cards else letter.ljust(len(cards), _DROPPED)
            for letter, cards in spelling
        ).rstrip(_SAME)
        for spelling in spellings
    )


def _spellings(word: str, language: str) -> list[str]:
    line = load_lexicon(language).accents(word)
    return [] if line is None else [_written(word, pattern) for pattern in line.split(",")]


def _written(plain: str, pattern: str) -> str:
    pairs = zip_longest(plain, pattern, fillvalue=_SAME)
    return "".join(letter if mark == _SAME else mark for letter, mark in pairs if mark != _DROPPED)
