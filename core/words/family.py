"""Family mode: a word with no polite sense does not count, and shows only its first letter."""

import re
from collections.abc import Iterable
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import astuple, replace

from wordparty.core.refusal import Refusal
from wordparty.core.words.dictionary import Dictionary
from wordparty.core.words.lexicon import load_lexicon
from wordparty.core.words.spelling import fold

T = TypeVar("T")

FORBIDDEN = "Family mode does not allow that word"

_NO_TEXT = int, bool, float, type(None)
# Letters, with any accents and invisible marks that could be slipped between them.
_WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u200c\u200d\ufe00-\ufe0f])*")


def is_profane(word: str, dictionary: Dictionary) -> bool:
    """Whether family mode is on and forbids the word. COÑO is forbidden, and CONO is a cone."""
    profanity = load_lexicon(dictionary.language).profanity
    return dictionary.family and (fold(word) in profanity or word.lower() in profanity)


def polite(words: Iterable[str], dictionary: Dictionary) -> tuple[str, ...]:
    return tuple(word for word in words if not is_profane(word, dictionary))


def check_polite(word: str, dictionary: Dictionary) -> None:
    if is_profane(word, dictionary):
        raise Refusal(f"{FORBIDDEN}.")


def masked(value: T, dictionary: Dictionary) -> T:
    """Text, or all the text in a struct, a tuple or a dict. Only whole words are masked."""
    if not dictionary.family:
        return value
    profanity = load_lexicon(dictionary.language).profanity

    def mask(word: re.Match[str]) -> str:
        profane = is_profane(word[0], dictionary)
        return word[0][0].ljust(len(word[0]), "*") if profane else word[0]

    def walk(part: Any) -> Any:
        match part:
            case str():
                plain = part.isascii() and profanity.isdisjoint(_WORD.findall(part.lower()))
                return part if plain else _WORD.sub(mask, part)
            case tuple():
                return tuple(map(walk, part))
            case dict():
                return {key: walk(each) for key, each in part.items()}
            case Struct():
                fields = zip(part.__struct_fields__, astuple(part), strict=True)
                walked = {name: walk(each) for name, each in fields if type(each) not in _NO_TEXT}
                return replace(part, **walked)
        return part

    return cast(T, walk(value))
