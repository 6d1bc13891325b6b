"""Which four-letter words a phrase brings to a bot's mind: a topic's name, or a typed clue."""

import re
from collections import Counter, defaultdict
from functools import cache, lru_cache
from importlib.resources import files
from math import log

from wordparty.core.words.judge import EVERYDAY, Judge
from wordparty.core.words.spelling import fold

_FILLER = frozenset(
    """a about again an and any are as at be both but by can do does especially for from get has
    have in into is it its just kind like made make not of on one or out plural something some
    someone sort stuff that the their them then they thing things this to up use used usually very
    was what when where which who with word you your""".split()  # noqa: SIM905
)
_ENDINGS = ("ing", "ies", "ed", "es", "s", "y", "e")
_CUE, _THEME, _MEANING, _MENTION = 3.0, 1.0, 1.0, 2.0


def _rows(name: str, separator: str) -> list[list[str]]:
    text = (files("wordparty.core.bots") / "data" / name).read_text("utf-8")
    return [line.split(separator) for line in text.splitlines() if not line.startswith("#")]


def stems(text: str) -> list[str]:
    """The words that carry meaning, cut so that "swims" and "swimming" meet."""
    words = (word for word in re.findall("[a-z]+", fold(text)) if word not in _FILLER)
    return list(dict.fromkeys(map(_stem, words)))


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


@lru_cache(maxsize=2)
def _index(judge: Judge) -> dict[str, dict[str, float]]:
    """For each stem, the words that it suggests and how strongly."""
    index: dict[str, dict[str, float]] = defaultdict(dict)
    for word in judge.vocabulary("fourwords", EVERYDAY, 4):
        for stem in stems(judge.define(word) or ""):
            index[stem][word] = _MEANING
    for stem, words in _themes().items():
        for word in words:
            index[stem][word] = index[stem].get(word, 0) + _THEME
    for word, act, cues in _rows("mimes.txt", "|"):
        for stem in stems(f"{act} {cues}"):
            index[stem][word] = index[stem].get(word, 0) + _CUE
    return dict(index)


def brings_to_mind(phrase: str, judge: Judge) -> list[str]:
    """The likeliest word first. The phrase's own are left out."""
    index, said = _index(judge), stems(phrase)
    strength: Counter[str] = Counter()
    for stem in said:
        suggested = index.get(stem, {})
        for word, weight in suggested.items():
            strength[word] += round(100 * weight / log(3 + len(suggested)))
    for spoken in set(re.findall("[a-z]{3,}", fold(phrase))) - _FILLER:
        meaning = re.findall(r"\b[a-z]{4}\b", judge.define(spoken) or "")
        for word in set(meaning) - _FILLER:
            strength[word] += round(100 * _MENTION / log(30))
    fitting = (word for word in strength if _stem(word) not in said)
    ranked = sorted(fitting, key=lambda word: (-strength[word], judge.rank(word), word))
    return [word for word in ranked if word in sayable(judge)]
