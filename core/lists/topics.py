"""Reads a list of topics. A name or an example that cannot be used is skipped, never fatal."""

import re
from collections.abc import Iterable, Iterator, Sequence

from wordparty.core.lists.layout import read_layout
from wordparty.core.lists.layout.cells import is_number, split_cells
from wordparty.core.lists.layout.parts import Line, Part, Row, Table
from wordparty.core.lists.layout.spreadsheet import data_rows, head_name, is_total
from wordparty.core.lists.report import Report
from wordparty.core.lists.topic_headings import under_headings
from wordparty.core.lists.topic_line import (
    MOST_EXAMPLES,
    MOST_TOPICS,
    Entry,
    is_example,
    line_entries,
    split_examples,
    topic_name,
)
from wordparty.core.refusal import Refusal
from wordparty.core.setup import Topic
from wordparty.core.typed.words import bare_word
from wordparty.core.words.spelling import fold

# The first that a table has is its column of names.
_NAME_HEADS = tuple(
    re.compile(rf"(?:{head})(?: names?)?")
    for head in ("topics?", "names?|title|prompt|key", "category|categories", "themes?|subject")
)
_EXAMPLE_HEAD = re.compile(r"(?:example|sample)s?(?: words?)?|words?|answers?|value")
_OTHER_HEAD = re.compile(r"id|no|notes?|difficulty|level|count|description|group|round|")


def parse_topics(text: str) -> tuple[tuple[Topic, ...], tuple[str, ...]]:
    """The topics, and sentences that say what was added and skipped."""
    report = Report()
    parts = _as_columns(read_layout(text, _is_header, report))
    topics = _checked(_entries(parts, report), report)
    return topics, report.sentences()


def _entries(parts: Sequence[Part], report: Report) -> Iterator[Entry]:
    sorted_out = list(under_headings(parts, report))
    for part in sorted_out:
        if isinstance(part, Table):
            yield from _table_entries(part, report)
        elif isinstance(part, Entry):
            yield part
        elif len(cells := split_cells(part.text)) < 2 or not is_total(cells, part is parts[-1]):
            yield from line_entries(part.number, part.text, alone=len(sorted_out) == 1)


def _is_header(cells: Sequence[str], above: Sequence[Line]) -> bool:
    names = [head_name(cell) for cell in cells]
    column = _name_column(names)
    if column is None or any(map(is_number, cells)):
        return False
    others = names[:column] + names[column + 1 :]
    if any(map(_EXAMPLE_HEAD.fullmatch, others)):
        return True
    # Names and Themes could be topics.
    plain = names[column].startswith(("topic", "categor")) and ":" not in cells[column]
    return plain and (not above or all(map(_OTHER_HEAD.fullmatch, others)))


def _name_column(names: Sequence[str]) -> int | None:
    found = (at for head in _NAME_HEADS for at, name in enumerate(names) if head.fullmatch(name))
    return next(found, None)


def _as_columns(parts: list[Part]) -> list[Part]:
    """A spreadsheet with no header, but a topic at the head of each column, becomes a table."""
    rows = [
        Row(part.number, tuple(split_cells(part.text)))
        for part in parts
        if isinstance(part, Line) and part.kind == "plain" and ":" not in part.text
    ]
    if len(rows) == len(parts) > 2 and len(rows[1].cells) == len(rows[0].cells) > 1:
        table = Table(rows[0], tuple(rows[1:]))
        if _has_topics_across(table) and any(
            cell and not is_example(cell) for cell in rows[0].cells[1:]
        ):
            return [table]
    return parts


def _has_topics_across(table: Table) -> bool:
    firsts = [row.cell(0) for row in table.rows if row.cell(0)]
    return sum(map(is_example, firsts)) * 3 > len(firsts) * 2 and not any(map(str.istitle, firsts))


def _table_entries(table: Table, report: Report) -> Iterator[Entry]:
    names = [head_name(cell) for cell in table.header.cells]
    rows, column = data_rows(table), _name_column(names)
    if column is None and _has_topics_across(table):
        report.read_as("a topic at the head of each column")
        for at, name in enumerate(table.header.cells):
            yield Entry(table.header.number, name)
            yield from (Entry(row.number, name, split_examples(row.cell(at))) for row in rows)
        return
    if column is None:
        column = next((at for at, name in enumerate(names) if not _OTHER_HEAD.fullmatch(name)), 0)
    examples = [at for at, name in enumerate(names) if _EXAMPLE_HEAD.fullmatch(name)]
    if examples and examples[-1] == len(names) - 1:  # A row may run on past its header.
        examples += range(len(names), max((len(row.cells) for row in rows), default=0))
    name = ""
    for row in rows:
        name = row.cell(column) or name  # As under a merged cell.
        yield Entry(row.number, name, split_examples(",".join(map(row.cell, examples))))


def _checked(entries: Iterable[Entry], report: Report) -> tuple[Topic, ...]:
    topics: dict[str, Topic] = {}
    numbers: dict[str, int] = {}
    for entry in entries:
        try:
            name = topic_name(entry.name)
            if len(topics) == MOST_TOPICS and name.casefold() not in topics:
                raise Refusal(f"A list holds at most {MOST_TOPICS:,} topics.")
        except Refusal as refusal:
            cause = str(refusal).removesuffix(".")
            written = entry.name or ", ".join(entry.examples)
            report.skip(entry.number, written, cause[0].lower() + cause[1:])
            continue
        topic = _with_examples(topics.get(name.casefold(), Topic(name)), entry, report)
        topics[name.casefold()] = topic
        numbers.setdefault(topic.name, entry.number)
    report.took("Added", "topic", numbers)
    return tuple(topics.values())


def _with_examples(topic: Topic, entry: Entry, report: Report) -> Topic:
    examples = list(topic.examples)
    for text in entry.examples:
        word = fold(bare_word(text))
        if not is_example(text):
            report.skip(entry.number, text, "an example has four letters")
        elif word not in examples and len(examples) == MOST_EXAMPLES:
            report.skip(entry.number, text, f"a topic keeps {MOST_EXAMPLES} examples")
        elif word not in examples:
            examples.append(word)
    return Topic(topic.name, tuple(examples))
