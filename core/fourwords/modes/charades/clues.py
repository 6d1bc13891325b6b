"""When two spellings are one word, and when a clue gives the word away."""

from __future__ import annotations

import re
from itertools import accumulate
from typing import TYPE_CHECKING

from wordparty.core.words.spelling import fold, is_spelled

if TYPE_CHECKING:
    from wordparty.core.words.judge import Judge

# British and American spellings, of which at least one has four letters. Model-labelled.
_SPELLINGS = """
    adze/adz aeon/eon balk/baulk calk/caulk cozy/cosy curb/kerb czar/tsar/tzar dike/dyke disk/disc
    eons/aeons gage/gauge gram/gramme gray/grey jail/gaol jibe/gibe/gybe math/maths matt/matte
    mold/mould molt/moult moms/mums nosy/nosey odor/odour plow/plough poky/pokey raze/rase
    swap/swop tike/tyke tire/tyre vise/vice whir/whirr
"""
_VARIANTS = {word: group.split("/") for group in _SPELLINGS.split() for word in group.split("/")}
_LOOKALIKES = str.maketrans("0134578@$!|", "oieastbasii")
_ENDINGS = ("s", "es", "d", "ed", "ing", "r", "er", "rs", "ers", "est", "y", "ly", "ish", "ful")
_BEGINNINGS = ("un", "re", "mis", "non", "pre")
_SHORTEST_PART = 3


def spellings(word: str) -> list[str]:
    return _VARIANTS.get(word, [word])


def same_word(one: str | None, other: str) -> bool:
    return one in spellings(other)


def in_four_letters(text: str) -> str:
    """PLOW for PLOUGH. Any other text stays as it is."""
    word = fold(text.strip())
    return text if len(word) == 4 else next((w for w in spellings(word) if len(w) == 4), text)


def gives_away(clue: str, word: str, judge: Judge) -> bool:
    """Whether a clue has the word in it: whole, spelled out, backwards, or in disguise."""
    text = fold(clue)
    readings = [re.findall("[a-z]+", each) for each in (text, text.translate(_LOOKALIKES))]
    return any(
        any(_masked(chunk, form) for chunk in text.split())
        or any(_spelled_out(parts, form) for parts in readings)
        or any(_holds(part, form, judge) for part in readings[0])
        or any(form in part for part in set(readings[1]) - set(readings[0]))
        for form in spellings(word)
    )


def _masked(chunk: str, word: str) -> bool:
    """As in SW*M, or with a letter from another alphabet."""
    chunk = chunk.strip(".,;:\"'()")
    if len(chunk) != len(word):
        return False
    others = [char for char, letter in zip(chunk, word, strict=True) if char != letter]
    return len(others) == 1 and not is_spelled(others[0]) and others[0] not in "'!?"


def _spelled_out(parts: list[str], word: str) -> bool:
    runs = (run for start in range(len(parts)) for run in accumulate(parts[start : start + 6]))
    return any(run in (word, word[::-1]) for run in runs)


def _holds(part: str, word: str, judge: Judge) -> bool:
    """A real word may hold the letters by chance, as USING does SING."""
    if not judge.is_listed(part, "fourwords"):
        squeezed, core = (re.sub(r"(.)\1+", r"\1", each) for each in (part, word))
        misspelt = len(part) == len(word) and sum(map(str.__ne__, part, word)) == 1
        stretched = len(part) >= len(word) and core in squeezed
        return stretched or sorted(part) == sorted(word) or misspelt
    before, found, after = part.partition(word)
    if not found:
        return False
    if before in _BEGINNINGS:
        before = ""
    # PASSING only ends like SING, where GOLDFISH is made of FISH.
    if before and (word.endswith("ing") or not _is_everyday(before, judge)):
        return False
    endings = (after, after.removeprefix(word[-1]))
    return not after or any(e in _ENDINGS for e in endings) or _is_everyday(after, judge)


def _is_everyday(part: str, judge: Judge) -> bool:
    from wordparty.core.words.judge import EVERYDAY

    return (
        len(part) >= _SHORTEST_PART and judge.accepts(part, "bluff") and judge.rank(part) < EVERYDAY
    )
