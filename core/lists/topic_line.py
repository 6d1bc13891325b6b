"""One topic: its limits, and how its name and its examples share a line."""

import re
from collections.abc import Sequence

from msgspec import Struct

from wordparty.core.lists.layout.cells import delimiter_of, is_number, split_cells
from wordparty.core.refusal import Refusal
from wordparty.core.text import clean
from wordparty.core.typed.words import bare_word
from wordparty.core.words.spelling import fold, is_spelled

NAME_LENGTH = 80
MOST_EXAMPLES = 10
MOST_TOPICS = 5000

_LONGEST_LINE = 1000
_NAME_END = re.compile(r":(?!\d)|\s[-–—=]\s")
_SOFT_NAME_END = re.compile(r"\s*(?:[-=]>|[→—\[])\s*|,?\s(?:e\.g\.|eg|such as|for example),?\s")
_GROUP = re.compile(
    r"(?:very )?(?:easy|medium|hard|difficult|tricky)(?: ones)?"
    r"|(?:round|list|level|week|set|card) \d+",
    re.IGNORECASE,
)
_BRACKETED = re.compile(r"(.+?) \((e\.g\.,? |like |such as )?([^()]+)\)")
_QUOTED = re.compile(r"^['‘]([^'‘’]+)['’]$")
_TITLE = re.compile(r"\btopics?\b|^categor(?:y|ies)\b|\bcategories:?$|^Theme$", re.IGNORECASE)


class Entry(Struct, frozen=True):
    """A topic as it was written. Its name and examples are not yet checked."""

    number: int
    name: str
    examples: tuple[str, ...] = ()


def topic_name(text: str) -> str:
    name = clean(text[:_LONGEST_LINE])
    if not any(char.isalnum() for char in name):
        raise Refusal("A topic needs a name, such as Animals.")
    if len(name) > NAME_LENGTH:
        raise Refusal(f"A topic's name has at most {NAME_LENGTH} characters, not {len(name)}.")
    return name


def is_title(text: str) -> bool:
    """Whether it names the list, rather than a topic."""
    return _TITLE.search(text) is not None


def is_group(text: str) -> bool:
    """Whether it sorts topics, as Easy and Round 1 do."""
    return _GROUP.fullmatch(text.rstrip(": ")) is not None


def are_like_topics(texts: Sequence[str]) -> bool:
    """Topics are often plural, or of several words. Examples seldom are."""
    return sum(" " in text or text.lower().endswith("s") for text in texts) * 2 >= len(texts)


def is_example(text: str) -> bool:
    word = fold(bare_word(text))
    return len(word) == 4 and is_spelled(word)


def split_examples(text: str) -> tuple[str, ...]:
    """`pear plum` is two examples, but `ice cream` and `things you kick` are one phrase each."""
    examples: list[str] = []
    for cell in re.split(r"[,;/\t\"]|\s(?:and|or|&)\s", text):
        words = [word for word in re.split(r"[\s.]+", cell) if bare_word(word)]
        listed = sum(map(is_example, words)) * 2 > len(words)
        examples += words if listed or len(words) < 2 else [cell.strip()]
    return tuple(example for example in examples if not is_number(example))


def line_entries(number: int, text: str, alone: bool) -> list[Entry]:
    """`alone` is for the only line of a file, which may hold all of its topics."""
    cells = [_QUOTED.sub(r"\1", cell) for cell in map(clean, split_cells(text)) if cell]
    while len(cells) > 1 and is_number(cells[0]) and not is_example(cells[1]):
        del cells[0]
    # Before a colon, commas belong to the name.
    whole = ", ".join(cells)
    name, *rest = _NAME_END.split(whole, maxsplit=1)
    if rest:
        examples = split_examples(rest[0])
        numbered = is_group(name) and name[-1].isdigit() and rest[0].istitle()
        if numbered or ((is_title(name) or is_group(name)) and not all(map(is_example, examples))):
            return [Entry(number, each) for each in split_cells(rest[0]) if each]
        return [Entry(number, name, examples)]
    if bracketed := _BRACKETED.fullmatch(whole):
        examples = split_examples(bracketed[3])
        if bracketed[2] or (len(examples) > 1 and _mostly_examples(examples)):
            return [Entry(number, bracketed[1], examples)]
    name, *rest = _SOFT_NAME_END.split(whole, maxsplit=1)
    if rest and name and (examples := split_examples(rest[0])) and _mostly_examples(examples):
        return [Entry(number, name, examples)]
    examples = split_examples(", ".join(cells[1:]))
    if all(map(is_example, examples)):
        return [Entry(number, cells[0], examples)] if cells else []
    capitals = all(cell[0].isupper() and not cell.isupper() for cell in cells)
    too_many = len(cells) > 3 and not _mostly_examples(examples)
    several = len(cells) > 2 and (alone or are_like_topics(cells[1:]))
    if (capitals and several) or (too_many and (capitals or alone)):
        return [Entry(number, cell) for cell in cells]
    in_prose = delimiter_of(text) == "," and text.count(",") == text.count(", ")
    if in_prose and (" " in cells[1] or not _mostly_examples(examples)):
        return [Entry(number, whole)]
    return [Entry(number, cells[0], examples)]


def _mostly_examples(texts: tuple[str, ...]) -> bool:
    return sum(map(is_example, texts)) * 2 >= len(texts)
