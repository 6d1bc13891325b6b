"""The printed topics, and the reading of topics that players type or keep in a file."""

import csv
import re

from wordparty.core.refusal import Refusal
from wordparty.core.setup import Topic
from wordparty.core.text import clean
from wordparty.core.words.spelling import fold, is_spelled

NAME_LENGTH = 30
MOST_EXAMPLES = 10
MOST_TOPICS = 200

PRINTED_TOPICS = tuple(
    Topic(name, tuple(examples.split()))
    for name, examples in {
        "Noises": "bang gasp hiss ouch ring",
        "Animals": "ants deer goat owls wasp",
        "Supermarket": "cola foil kale meat rice",
        "Ships": "bait crew mast pier spar",
        "Coast": "cove kelp maps reef surf",
        "Play": "ball dice game lute toys",
        "Office": "dust exit keys plug vent",
        "Money": "ante bail dime math risk",
        "People": "acne fist legs obit scab",
        "Cut-It": "cake deck hair nail rope",
        "Acronyms": "asap fifo mirv nasa seal",
        "Names": "bill dave gary hope lisa",
        "Tools": "adze comb file pins tape",
        "Sports": "away goal home puck team",
        "Inside": "bank camp ears limo nest",
        "Clothing": "hats mumu robe sock vest",
    }.items()
)

_BULLET = re.compile(r"^([-*•·–]|\d+[.)])\s+")
_NAME_END = re.compile(r":|\s[-–—=]\s")
_HEADING = re.compile(r"(topics?|names?|category|categories|themes?)( names?)?", re.IGNORECASE)
_COLUMN = re.compile(r"(examples?|words?)[ _]?\d*", re.IGNORECASE)
_TITLE = re.compile(r"\btopics?\b", re.IGNORECASE)
_LONGEST_LINE = 1000


def topic_name(text: str) -> str:
    name = clean(text[:_LONGEST_LINE])
    if not any(char.isalnum() for char in name):
        raise Refusal("A topic needs a name, such as Animals.")
    if len(name) > NAME_LENGTH:
        raise Refusal(f"A topic's name has at most {NAME_LENGTH} characters, not {len(name)}.")
    return name


def parse_topics(text: str) -> tuple[Topic, ...]:
    """One topic a line: its name, then any examples, after a colon or in further columns."""
    rows = [(number, _cells(line)) for number, line in enumerate(text.split("\n"), 1)]
    topics: dict[str, Topic] = {}
    for number, cells in _below_heading([row for row in rows if row[1]]):
        try:
            name = topic_name(cells[0])
            earlier = topics.get(name.casefold(), Topic(name))
            topics[name.casefold()] = _with_examples(earlier, " ".join(cells[1:]))
            if len(topics) > MOST_TOPICS:
                raise Refusal(f"A file holds at most {MOST_TOPICS} topics.")
        except Refusal as refusal:
            raise Refusal(f"line {number}: {refusal}") from None
    return tuple(topics.values())


def _cells(line: str) -> list[str]:
    line = line[:_LONGEST_LINE].strip().replace("“", '"').replace("”", '"')
    if line.startswith(("#", "sep=")) or not any(char.isalnum() for char in line):
        return []
    line = _BULLET.sub("", line)
    outside_quotes = re.sub(r'"[^"]*"', "", line)
    delimiter = next((mark for mark in "\t;|" if mark in outside_quotes), ",")
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    # Before a colon, commas belong to the name.
    if _NAME_END.search(line) and not _NAME_END.search(cells[0]) and delimiter == ",":
        cells = [", ".join(filter(None, cells))]
    cells = [cell for cell in map(clean, cells) if cell]
    return [*map(str.strip, _NAME_END.split(cells[0], maxsplit=1)), *cells[1:]] if cells else []


def _below_heading(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """Drop a spreadsheet's header with whatever stands above it, or a title about topics."""
    for index, (_, (name, *others)) in enumerate(rows):
        if others and _HEADING.fullmatch(name) and all(map(_COLUMN.fullmatch, others)):
            return rows[index + 1 :]
    titled = rows and _TITLE.search(rows[0][1][0]) and not any(rows[0][1][1:])
    return rows[1:] if titled else rows


def _with_examples(topic: Topic, text: str) -> Topic:
    words = [word for word in re.split(r"[\s,;/.\"]+", fold(text)) if word]
    for word in words:
        if len(word) != 4 or not is_spelled(word):
            raise Refusal(
                f"{word[:NAME_LENGTH].upper()} is not four letters, so it cannot be an example "
                f"of {topic.name}. Write one topic on each line, like Fruit: PEAR, PLUM"
            )
    examples = tuple(dict.fromkeys((*topic.examples, *words)))
    if len(examples) > MOST_EXAMPLES:
        raise Refusal(f"{topic.name} has {len(examples)} examples. Keep {MOST_EXAMPLES} at most.")
    return Topic(topic.name, examples)
