"""What bots know about a topic: which words go with it."""

from functools import cache

from wordparty.core.fourwords.bots.associations import brings_to_mind, meaningful, rows, sayable
from wordparty.core.fourwords.modes.topics.table import LIST_LENGTH
from wordparty.core.setup import Topic
from wordparty.core.words.judge import Judge

_ENDINGS = ("ing", "ies", "ed", "es", "s", "y", "e")


def theme_words(name: str) -> list[str]:
    return list(dict.fromkeys(word for stem in _stems(name) for word in _themes().get(stem, ())))


def on_topic(topic: Topic, judge: Judge) -> list[str]:
    """Words that go with a topic. Those that are only near in meaning fill any gaps."""
    sure = dict.fromkeys((*theme_words(topic.name), *topic.examples))
    words = [word for word in sure if word in sayable(judge)]
    if len(words) < 2 * LIST_LENGTH:
        loose = brings_to_mind(" ".join((topic.name, *topic.examples)), judge)
        words = list(dict.fromkeys((*words, *loose)))[: LIST_LENGTH + 2]
    return words


@cache
def _themes() -> dict[str, list[str]]:
    themes = reversed(rows("themes.txt", ":"))
    return {stem: words.split() for names, words in themes for stem in _stems(names)}


def _stems(text: str) -> list[str]:
    """The words that carry meaning, cut so that "swims" and "swimming" meet."""
    return list(dict.fromkeys(map(_stem, meaningful(text))))


def _stem(word: str) -> str:
    ending = next((end for end in _ENDINGS if word.endswith(end) and word[2 : -len(end)]), "")
    stem = word.removesuffix(ending)
    return stem[:-1] if stem[-1:] == stem[-2:-1] else stem
