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
_NAME_HEAD = re.compile(r"(topics?|names?|category|categories|themes?)( names?)?", re.IGNORECASE)
_WORD_HEAD = re.compile(r"(examples?|words?)[ _]?\d*", re.IGNORECASE)
_TITLE = re.compile(r"\btopics?\b", re.IGNORECASE)
_LONGEST_LINE = 1000
_LOWEST_HEADER = 10
_PLAIN_QUOTES = str.maketrans("“”\r", '"" ')


def topic_name(text: str) -> str:
    name = clean(text[:_LONGEST_LINE])
    if not any(char.isalnum() for char in name):
        raise Refusal("A topic needs a name, such as Animals.")
    if len(name) > NAME_LENGTH:
        raise Refusal(f"A topic's name has at most {NAME_LENGTH} characters, not {len(name)}.")
    return name


def parse_topics(text: str) -> tuple[Topic, ...]:
    """One topic a line: its name, then any examples, after a colon or in further columns."""
    lines = [line[:_LONGEST_LINE].translate(_PLAIN_QUOTES) for line in text.split("\n")]
    topics: dict[str, Topic] = {}
    for number, cells in _spreadsheet_rows(lines) or _listed_rows(lines):
        try:
            name = topic_name(cells[0])
            earlier = topics.get(name.casefold(), Topic(name))
            topics[name.casefold()] = _with_examples(earlier, " ".join(cells[1:]))
            if len(topics) > MOST_TOPICS:
                raise Refusal(f"A file holds at most {MOST_TOPICS} topics.")
        except Refusal as refusal:
            raise Refusal(f"line {number}: {refusal}") from None
    return tuple(topics.values())


def _spreadsheet_rows(lines: list[str]) -> list[tuple[int, list[str]]]:
    """The rows below a header such as "Topic, Word 1, Word 2", if there is one."""
    for top, line in enumerate(lines[:_LOWEST_HEADER], 1):
        heads = list(map(clean, _split(line)))
        names = [column for column, head in enumerate(heads) if _NAME_HEAD.fullmatch(head)]
        words = [column for column, head in enumerate(heads) if _WORD_HEAD.fullmatch(head)]
        if not (names and words):
            continue
        reader = csv.reader(
            (row + "\n" for row in lines[top:]), delimiter=_delimiter(line), skipinitialspace=True
        )
        try:
            rows = [(top + reader.line_num, dict(enumerate(row))) for row in reader]
        except csv.Error:
            raise Refusal(f"line {top + reader.line_num}: A quotation mark is left open.") from None
        wanted = (names[0], *words)
        picked = [(n, [clean(row.get(column, "")) for column in wanted]) for n, row in rows]
        filled = [(n, cells) for n, cells in picked if any(cells) and cells[0][:1] != "#"]
        if not filled:
            raise Refusal(f"line {top}: There are no topics below this header.")
        return filled
    return []


def _listed_rows(lines: list[str]) -> list[tuple[int, list[str]]]:
    rows = [(number, cells) for number, line in enumerate(lines, 1) if (cells := _cells(line))]
    titled = rows and _TITLE.search(rows[0][1][0]) and not any(rows[0][1][1:])
    return rows[1:] if titled else rows


def _cells(line: str) -> list[str]:
    line = _BULLET.sub("", line.strip())
    if line.startswith(("#", "sep=")) or not any(char.isalnum() for char in line):
        return []
    cells = [cell for cell in map(clean, _split(line)) if cell]
    # Before a colon, commas belong to the name.
    joined = _NAME_END.split(", ".join(cells), maxsplit=1)
    return joined if len(joined) == 2 else cells


def _delimiter(line: str) -> str:
    outside_quotes = re.sub(r'"[^"]*"', "", line)
    return next((mark for mark in "\t;|" if mark in outside_quotes), ",")


def _split(line: str) -> list[str]:
    return next(csv.reader([line], delimiter=_delimiter(line), skipinitialspace=True), [])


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
