"""Which four-letter words a phrase brings to a bot's mind: a topic's name, or a typed clue."""

import lzma
import re
from collections import defaultdict
from functools import cache, lru_cache
from importlib.resources import files
from math import log
from string import ascii_uppercase, digits

from wordparty.core.words.judge import Judge
from wordparty.core.words.spelling import fold

STRENGTH_DIGITS = digits + ascii_uppercase

_FILLER = frozenset(
    """a about again an and any are as at be both but by can do does especially for from get has
    have in into is it its just kind like made make not of on one or plural something some
    opposite someone sort stuff that the their them then they thing things this to use used
    usually very was what when where which who with word you your goes comes""".split()  # noqa: SIM905
)
_FAMILIAR = 40  # How much a common word is preferred to a rare one.
_MOST_IDEAS = 40
_DATA = files("wordparty.core.fourwords.bots") / "data"


def meaningful(text: str) -> list[str]:
    words = re.findall("[a-z]{2,}", fold(text))
    return [word for word in dict.fromkeys(words) if word not in _FILLER]


@cache
def mimes() -> dict[str, str]:
    """The words that bots act, each with its act."""
    lines = (_DATA / "mimes.txt").read_text("utf-8").splitlines()
    return dict(line.split("|") for line in lines if not line.startswith("#"))


@lru_cache(maxsize=2)
def sayable(judge: Judge) -> frozenset[str]:
    """The words that a bot may say at this table: none that is banned or rude."""
    return frozenset(judge.vocabulary("fourwords", None, 4))


@cache
def _nearest_table() -> bytes:
    """Made by scripts/make_associations.py: a cue on each line, then words with a digit each."""
    return lzma.decompress((_DATA / "nearest.txt.xz").read_bytes())


@lru_cache(maxsize=512)
def suggested_by(cue: str) -> dict[str, int]:
    """The words that one word suggests, and how strongly, from 1 to 35."""
    table, opening = _nearest_table(), f"\n{cue} ".encode()
    if (start := table.find(opening)) < 0:
        return suggested_by(cue[:-1]) if cue.endswith("s") else {}
    line = table[start + len(opening) : table.index(b"\n", start + 1)].decode()
    return {line[at : at + 4]: STRENGTH_DIGITS.index(line[at + 4]) for at in range(0, len(line), 5)}


def brings_to_mind(phrase: str, judge: Judge) -> dict[str, float]:
    """Words and how strongly, the likeliest first. The phrase's own are left out."""
    said = meaningful(phrase)
    strength: dict[str, float] = defaultdict(float)
    for cue in said:
        for word, weight in suggested_by(cue).items():
            strength[word] += weight
    unfit = {form for word in said for form in (word, word[:4], f"{word}s")} | _FILLER
    ideas = {
        word: weight + _FAMILIAR / log(1000 + judge.rank(word))
        for word, weight in strength.items()
        if word in sayable(judge) and word not in unfit
    }
    likeliest = sorted(ideas, key=lambda word: (-ideas[word], word))[:_MOST_IDEAS]
    return {word: ideas[word] for word in likeliest}
