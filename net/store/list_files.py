"""Reads the files that `--words` and `--topics` name."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from wordparty.core.refusal import Refusal
from wordparty.core.setup import Topic
from wordparty.core.text import clean
from wordparty.core.words.dictionary import HouseWords
from wordparty.net.store.text_file import read_text_file

T = TypeVar("T")
Sentences = tuple[str, ...]


def read_house_words(path: str | Path, language: str) -> tuple[HouseWords, Sentences]:
    from wordparty.core.lists.house_words import parse_house_words

    house, report = _parsed(path, lambda text: parse_house_words(text, language))
    if house == HouseWords():
        raise _empty(f"{path} has no words in it. Put one word on each line.", report)
    return house, _titled(path, report)


def read_topics(path: str | Path) -> tuple[tuple[Topic, ...], Sentences]:
    from wordparty.core.lists.topics import parse_topics

    topics, report = _parsed(path, parse_topics)
    if not topics:
        cure = "Write one on each line, like Fruit: PEAR, PLUM"
        raise _empty(f"{path} has no topics in it. {cure}", report)
    return topics, _titled(path, report)


def _parsed(path: str | Path, parse: Callable[[str], T]) -> T:
    text = read_text_file(path)
    try:
        return parse(text)
    except Refusal as refusal:
        raise Refusal(f"{path}, {refusal}") from None


def _empty(message: str, report: Sentences) -> Refusal:
    return Refusal("\n".join((message, *report)))


def _titled(path: str | Path, report: Sentences) -> Sentences:
    """Only the file's name, since everyone at the table sees this."""
    name = clean(Path(path).name.encode(errors="replace").decode())
    return (f"{name}: {report[0]}", *report[1:])
