"""Which four-letter words a phrase brings to a bot's mind: a topic's name, or a typed clue."""

import lzma
import re
from collections import Counter, defaultdict
from functools import cache, lru_cache
from importlib.resources import files
from math import log

from wordparty.core.words.judge import Judge
from wordparty.core.words.spelling import fold

_FILLER = frozenset(
    """a about again an and any are as at be both but by can do does especially for from get has
    have in into is it its just kind like made make not of on one or out plural something some
    opposite someone sort stuff that the their them then they thing things this to up use used
    usually very was what when where which who with word you your""".split()  # noqa: SIM905
)
_ENDINGS = ("ing", "ies", "ed", "es", "s", "y", "e")
_CUE, _THEME, _MEANING, _FAMILIAR = 6, 2, 2, 20
_LOOKED_UP = 40
_LONGEST_LINE = 200
_DATA = files("wordparty.core.fourwords.bots") / "data"


def _rows(name: str, separator: str) -> list[list[str]]:
    text = (_DATA / name).read_text("utf-8")
    return [line.split(separator) for line in text.splitlines() if not line.startswith("#")]


def _meaningful(text: str) -> list[str]:
    words = re.findall("[a-z]{2,}", fold(text))
    return [word for word in dict.fromkeys(words) if word not in _FILLER]


def stems(text: str) -> list[str]:
    """The words that carry meaning, cut so that "swims" and "swimming" meet."""
    return list(dict.fromkeys(map(_stem, _meaningful(text))))


def _stem(word: str) -> str:
    ending = next((end for end in _ENDINGS if word.endswith(end) and word[2 : -len(end)]), "")
    stem = word.removesuffix(ending)
    return stem[:-1] if stem[-1:] == stem[-2:-1] else stem


@cache
def mimes() -> dict[str, str]:
    """The words that bots act, each with its act."""
    return {word: act for word, act, _ in _rows("mimes.txt", "|")}


@cache
def _themes() -> dict[str, list[str]]:
    rows = _rows("themes.txt", ":")
    return {stem: words.split() for names, words in reversed(rows) for stem in stems(names)}


def theme_words(topic: str) -> list[str]:
    return list(dict.fromkeys(word for stem in stems(topic) for word in _themes().get(stem, ())))


@lru_cache(maxsize=2)
def sayable(judge: Judge) -> frozenset[str]:
    """The words that a bot may say at this table: none that is banned or rude."""
    return frozenset(judge.vocabulary("fourwords", None, 4))


@cache
def _cues() -> dict[str, dict[str, float]]:
    """For each stem, the words whose act or theme has it, and how strongly that suggests them."""
    cues: dict[str, Counter[str]] = defaultdict(Counter)
    for stem, words in _themes().items():
        cues[stem].update(dict.fromkeys(words, _THEME))
    for word, act, others in _rows("mimes.txt", "|"):
        for stem in stems(f"{act} {others}"):
            cues[stem][word] += _CUE
    return {
        stem: {word: weight / log(3 + len(words)) for word, weight in words.items()}
        for stem, words in cues.items()
    }


@cache
def _nearest_table() -> bytes:
    """Made by scripts/make_associations.py: a cue on each line, then words with a digit each."""
    return lzma.decompress((_DATA / "nearest.txt.xz").read_bytes())


def _nearest(cue: str) -> dict[str, int]:
    table = _nearest_table()
    start = table.find(f"\n{cue} ".encode())
    line = table[start : start + _LONGEST_LINE][len(cue) + 2 :].partition(b"\n")[0].decode() * (
        start >= 0
    )
    return {line[at : at + 4]: int(line[at + 4]) for at in range(0, len(line), 5)}


def brings_to_mind(phrase: str, judge: Judge) -> dict[str, float]:
    """Words and how strongly, the likeliest first. The phrase's own are left out."""
    said = stems(phrase)
    strength: dict[str, float] = defaultdict(float)
    for stem in said:
        for word, weight in _cues().get(stem, {}).items():
            strength[word] += weight
    for cue in _meaningful(phrase):
        for word, nearness in _nearest(cue).items():
            strength[word] += nearness
    fitting = [
        word
        for word in strength
        if word in sayable(judge) and word not in _FILLER and _stem(word) not in said
    ]
    for word in fitting:
        strength[word] += _FAMILIAR / log(100 + judge.rank(word))
    likely = sorted(fitting, key=lambda word: (-strength[word], word))[:_LOOKED_UP]
    for word in likely:
        strength[word] += _MEANING * len(set(said) & set(stems(judge.define(word) or "")))
    return {word: strength[word] for word in sorted(likely, key=lambda word: -strength[word])}
