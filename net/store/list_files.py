"""Reads a file of words or topics, for a flag or for the lobby."""

from pathlib import Path

from msgspec import Struct

from wordparty.core.refusal import Refusal
from wordparty.core.setup import Topic
from wordparty.core.table.lists import ListInUse, ListKind
from wordparty.core.text import clean
from wordparty.core.words.dictionary import HouseWords
from wordparty.net.store.text_file import read_text_file

_CURES = {
    "words": "Put one word on each line.",
    "topics": "Write one on each line, like Fruit: PEAR, PLUM",
}


class ListFile(Struct, frozen=True):
    path: str = ""  # Whole. The table is told only its name.
    in_use: ListInUse = ListInUse()
    house: HouseWords = HouseWords()
    topics: tuple[Topic, ...] = ()
    refusal: str = ""  # Where it is passed between processes.


def read_list(
    kind: ListKind, path: str, language: str = "en", *, only_a_file: bool = False
) -> ListFile:
    from wordparty.core.lists.house_words import parse_house_words
    from wordparty.core.lists.topics import parse_topics

    text = read_text_file(path, only_a_file=only_a_file)
    house, topics = HouseWords(), tuple[Topic, ...]()
    try:
        if kind == "words":
            house, report = parse_house_words(text, language)
        else:
            topics, report = parse_topics(text)
    except Refusal as refusal:
        raise Refusal(f"{path}, {refusal}") from None
    if not (house.added or house.banned or topics):
        skips = ListInUse(report=report).skips
        raise Refusal("\n".join((f"{path} has no {kind} in it. {_CURES[kind]}", *skips)))
    whole = Path(str(Path(path).expanduser().absolute()).encode(errors="replace").decode())
    name = clean(whole.name)
    return ListFile(
        str(whole), ListInUse(name, (f"{name}: {report[0]}", *report[1:])), house, topics
    )
