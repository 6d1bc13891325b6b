"""Plain text: takes off bullets and decoration, and marks what may be a heading."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from msgspec.structs import replace

from wordparty.core.lists.layout.cells import csv_rows
from wordparty.core.lists.layout.parts import Kind, Line

_BULLET = re.compile(
    r"(?:[-–—>→]\s+|\*(?!\S*\*)\s*|[+•·◦▪●○■□‣☐☑✓✔\uf0b7]\s*|\(?\d{1,9}[.)](?!\d)\s*"
    r"|\(?[a-z]\)\s+|[a-z]\.\s+(?=\S+$))?(?:\[[ xX]\]\s+)?"
)
# These are bullets only where all of a file's entries have one: -qi, A. Lincoln and #1 fan are not.
_UNSURE_BULLET = re.compile(
    r"[-–](?=[^\W\d])|o\s+|\(?(?:[ivxl]+|[IVXL]+|[A-Z])[.)]\s+|#\d+[.:]?\s+|\d+(?:\.\d+)+\.?\s+"
)
_NEXT_NUMBER = re.compile(r"(?<=\S)\s+(?=\d{1,3}[.)]\s+\w)")
_CHAT_STAMP = re.compile(r"\[?[\d/.-]{6,10},? \d\d?:\d\d[\d:]*(?:\s?[apAP][mM])?(?:\]| -) [^:]+: ")
_RULE = re.compile(r"[-=_*~─━═+]{3,}(?:\s+[-=─]{3,})*")
_IGNORED = re.compile(r"sep=.|```\w*|[,;|\s]*")
_FRAMED = re.compile(r"\[([^\[\],\"']+)\]|[-=*~]{2,} ?(\w.*?) ?[-=*~]{2,}:?")
_OPEN_CELL = re.compile(r'(?:^|[,;\t] ?)"(?:[^"]|"")*$')
_SAMPLE = 200
_LONGEST_TITLE = 100
_TALLEST_CELL = 30
_UNDERLINES = {"=": 1, "-": 2}
_FRAMED_DEPTH = 6


def plain_lines(lines: list[str], first: int) -> Iterator[Line]:
    opens = True
    records = list(whole_records(_with_sure_bullets(lines), first))
    for (number, raw), (_, below) in zip(records, [*records[1:], (0, "")], strict=True):
        text = raw.strip()
        if not text.isalpha() and (_IGNORED.fullmatch(text) or _RULE.fullmatch(text)):
            opens = True
            continue
        line = marked_line(number, raw, opens)
        underlined = opens and below[:1] in _UNDERLINES and _RULE.fullmatch(below.strip())
        # A lone word above a rule may only be the end of a group.
        if underlined and line.kind == "plain" and (number == 1 or not text.islower()):
            line = Line(number, text, "title", _UNDERLINES[below[0]], opens)
        yield from _numbered_across(line) if text[0].isdigit() else [line]
        opens = False


def _with_sure_bullets(lines: list[str]) -> list[str]:
    texts = (line.strip() for line in lines[1:])  # The first may be a title.
    entries = (text for text in texts if text and text[-1] != ":" and not re.match(r"#\D", text))
    marks = [_UNSURE_BULLET.match(text) for text in islice(entries, _SAMPLE)]
    first_too = _UNSURE_BULLET.match(lines[0].strip()) is not None
    if not all(marks) or len(marks) + first_too < 2 or (lines[0].islower() and not first_too):
        return lines
    bullet = re.compile(rf"^(\s*)(?:{_UNSURE_BULLET.pattern})")
    return [bullet.sub(r"\1- ", line) for line in lines]


def _numbered_across(line: Line) -> list[Line]:
    """`1. zorb  11. blorp`, as on a sheet that is printed in columns."""
    texts = _NEXT_NUMBER.split(line.text)
    if line.kind != "bullet" or any(":" in text for text in texts):
        return [line]
    return [replace(line, text=_BULLET.sub("", text, count=1)) for text in texts]


def marked_line(number: int, raw: str, opens: bool) -> Line:
    text = raw.strip()
    indent = len(raw) - len(raw.lstrip())
    if text.isalpha():
        return Line(number, text, "plain", indent, opens)
    if text.startswith(("#", "//")):
        level = len(text) - len(text.lstrip("#"))
        return Line(number, text.strip("#/ \t"), "hash", level, opens)
    if len(text) < _LONGEST_TITLE and (framed := _FRAMED.fullmatch(text)):
        return Line(number, framed[1] or framed[2], "title", _FRAMED_DEPTH, opens)
    stamp = _CHAT_STAMP.match(text)
    bare = text[stamp.end() :] if stamp else _BULLET.sub("", text, count=1)
    kind: Kind = "plain" if bare == text else "bullet"
    return Line(number, bare, kind, indent, opens)


def whole_records(lines: list[str], first: int) -> Iterator[tuple[int, str]]:
    """Numbered lines, joined where a quoted cell runs over several."""
    at = 0
    while at < len(lines):
        height = _height(lines[at : at + _TALLEST_CELL]) if lines[at].count('"') % 2 else 1
        yield first + at, " ".join(lines[at : at + height])
        at += height


def _height(lines: list[str]) -> int:
    """A quotation mark that is never properly closed takes no further line with it."""
    for delimiter in ",;\t" if _OPEN_CELL.search(lines[0]) else "":
        unread = iter(lines)
        with suppress(csv.Error):
            next(csv_rows(unread, delimiter, strict=True))
            return len(lines) - len(list(unread))
    return 1
