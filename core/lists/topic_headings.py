"""A heading is either a topic above its examples, or a label above topics. This tells which."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from wordparty.core.lists.layout.parts import Line, Part, Table
from wordparty.core.lists.report import Report
from wordparty.core.lists.topic_line import (
    Entry,
    are_like_topics,
    is_example,
    is_group,
    is_title,
    split_examples,
)

_SHORTEST_SENTENCE = 5  # Words.
_FIRST_TITLE = re.compile(r"[^:,;\t|]*[:,;\t| ]*")


class _Section(Struct):
    heading: Line | None
    parts: list[Part]

    @property
    def lines(self) -> list[Line]:
        return [part for part in self.parts if isinstance(part, Line) and not _is_sentence(part)]

    @property
    def items(self) -> list[str]:
        """What would be its examples. There are none if anything shows them to be topics."""
        if not self.heading or is_title(self.heading.text) or is_group(self.heading.text):
            return []
        texts = [re.sub(r"(?i)^(?:examples?|words):", "", line.text) for line in self.lines]
        if any(":" in text for text in texts):
            return []
        return [item for text in texts for item in split_examples(text)]


def under_headings(parts: Sequence[Part], report: Report) -> Iterator[Part | Entry]:
    """Entries for the headings that are topics, and the other parts that hold topics."""
    sections = _sections(parts)
    topical = _topical(sections)
    depths = {(s.heading.kind, s.heading.depth) for s in topical if s.heading}
    chosen = set(map(id, topical))
    marked = sum(len(p.rows) + 1 if isinstance(p, Table) else p.kind != "plain" for p in parts)
    structured = marked * 2 >= len(parts)
    only_headings = not any(section.lines or section.parts for section in sections)
    for section in sections:
        heading = section.heading
        if heading and id(section) in chosen:
            report.read_as("headings with examples under them")
            yield from _with_examples(heading, section)
            continue
        if heading and not section.lines and not is_title(heading.text):
            if (heading.kind, heading.depth) in depths or (only_headings and heading.depth > 1):
                yield Entry(heading.number, _name(heading))
        elif heading and heading.kind != "hash" and not is_title(heading.text):
            report.read_as("topics under headings")
        elif heading and _might_be_topic(section):
            cause = "it is a comment; to make it the topic of the words below, write it as Name:"
            report.skip(heading.number, heading.text, cause)
        for part in section.parts:
            if structured and isinstance(part, Line) and _is_sentence(part):
                report.skip(part.number, part.text, "it is a sentence, not a topic")
            else:
                yield part


def _sections(parts: Sequence[Part]) -> list[_Section]:
    sections = [_Section(None, [])]
    blocks = _has_blocks(parts)
    # Beside `Fruit: pear`, a line that ends in a colon may be a topic with no examples yet.
    colons_head = not any(isinstance(part, Line) and ":" in part.text[:-1] for part in parts)
    for part, below in zip(parts, [*parts[1:], None], strict=False):
        started = any(section.parts for section in sections[-2:]) or len(sections) > 3
        if isinstance(part, Line) and (
            _is_heading(part, below)
            or (blocks and part.opens)
            or (colons_head and part.opens and _is_label_above(part, below))
            or (not started and is_title(part.text) and _FIRST_TITLE.fullmatch(part.text))
        ):
            sections.append(_Section(part, []))
        elif isinstance(part, Line) and _steps_out(part, sections[-1]):
            sections.append(_Section(None, [part]))
        else:
            sections[-1].parts.append(part)
    return sections


def _is_heading(line: Line, below: Part | None) -> bool:
    if line.kind in ("hash", "title"):
        return True
    if isinstance(below, Table):
        return line.text.endswith(":")
    if below is None or below.kind not in ("plain", "bullet") or ":" in line.text[:-1]:
        return False
    if _is_sentence(line) and not line.text.endswith(":"):
        return False
    if below.depth > line.depth and (below.kind == "bullet" or line.text.endswith(":")):
        return below.depth - line.depth > 1 or line.kind == "plain"  # Numbers may be aligned.
    if line.kind == "plain" and below.kind == "bullet":
        return line.text.endswith(":") or (line.opens and "," not in line.text)
    examples = split_examples(below.text)
    if below.depth > line.depth or line.text.endswith(":"):
        return not below.text.istitle() and all(map(is_example, examples)) and bool(examples)
    listed = len(examples) > 1 and "," in below.text and all(map(is_example, examples))
    return listed and below.text.islower() and not line.text.islower() and "," not in line.text


def _is_label_above(line: Line, below: Part | None) -> bool:
    return line.text.endswith(":") and isinstance(below, Line) and not below.text.endswith(":")


def _steps_out(line: Line, section: _Section) -> bool:
    """Whether a line stands outside the list that is under a heading."""
    first = section.parts[0] if section.parts else None
    if not section.heading or not isinstance(first, Line) or _is_sentence(first):
        return False
    if section.heading.kind in ("hash", "title"):
        return False
    return line.kind != first.kind or line.depth < first.depth or ":" in line.text


def _has_blocks(parts: Sequence[Part]) -> bool:
    """Whether each of several paragraphs is a name above four-letter words in another case."""
    lines = [part for part in parts if isinstance(part, Line) and part.kind == "plain"]
    heads = [line.text for line in lines if line.opens]
    rest = [item for line in lines if not line.opens for item in split_examples(line.text)]
    if len(lines) < len(parts) or not 2 <= len(heads) <= len(rest) / 2:
        return False
    named = not any(head.islower() or re.search(r"[,;\t]|:.", head) for head in heads)
    humble = all(map(str.islower, rest)) and sum(map(is_example, rest)) * 2 >= len(rest)
    return named and (humble or all(is_example(item) and not item.istitle() for item in rest))


def _topical(sections: Sequence[_Section]) -> list[_Section]:
    """The sections whose heading is a topic."""
    filled = [(section, items) for section in sections if (items := section.items)]
    pooled = [item for _, items in filled for item in items]
    all_agree = sum(map(is_example, pooled)) * 4 >= len(pooled) * 3
    some_fit = sum(map(is_example, pooled)) * 4 >= len(pooled)
    like_examples = len(filled) > 1 and some_fit and not are_like_topics(pooled)
    found = []
    for section, items in filled:
        assert section.heading
        fours = sum(map(is_example, items))
        # Topics have capitals, or several words, more often than examples do.
        humble = not any(item.istitle() for item in items) and not section.heading.text.islower()
        single = sum(" " not in item for item in items) * 3 >= len(items) * 2
        lowly = humble and single and "".join(items).islower()
        # Beside other topics, one may lack a word of four letters.
        surely_headed = section.heading.kind != "hash" or section.heading.depth > 1
        alike = like_examples and (surely_headed or lowly)
        if not (alike or (fours and (all_agree or lowly))):
            continue
        if section.heading.kind == "hash" and not _is_hash_topic(section, len(filled), humble):
            continue
        found.append(section)
    return found


def _might_be_topic(section: _Section) -> bool:
    bullets = all(line.kind == "bullet" and not line.text.istitle() for line in section.lines)
    return bullets and len(section.items) > 1 and all(map(is_example, section.items))


def _is_hash_topic(section: _Section, sections: int, humble: bool) -> bool:
    """Without evidence, a line that starts with # is a comment."""
    heading, lines = section.heading, section.lines
    assert heading
    if heading.depth < 2 and heading.text[:1].islower():
        listed = [line.text for line in lines if line.kind == "bullet" and line.text.islower()]
        return sections > 1 and len(listed) == len(lines) > 1 and all(map(is_example, listed))
    if all(line.kind == "bullet" for line in lines):
        placed = heading.depth > 1 or (heading.opens and heading.number > 1)
        return sections > 1 or (placed and humble and len(section.items) > 1)
    four_letters = all(map(is_example, section.items)) and len(section.items) > 1
    return (
        humble
        and four_letters
        and not heading.text[:1].islower()
        and (sections > 1 or heading.depth > 1)
    )


def _with_examples(heading: Line, section: _Section) -> Iterator[Entry]:
    yield Entry(heading.number, _name(heading))
    for line in section.lines:
        yield Entry(line.number, _name(heading), split_examples(line.text.rpartition(":")[2]))


def _name(heading: Line) -> str:
    return re.sub(r"^\d+[.)]\s+", "", heading.text).rstrip(":,; ")


def _is_sentence(line: Line) -> bool:
    ended = line.text.endswith((".", "!", ":")) and ":" not in line.text[:-1]
    return line.kind == "plain" and ended and len(line.text.split()) >= _SHORTEST_SENTENCE
