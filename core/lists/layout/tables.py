"""Finds the tables among lines: a spreadsheet, a Markdown table, or records of labelled fields."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby, islice, pairwise

from wordparty.core.lists.layout.parts import (
    ENTRIES,
    MEANING,
    SAMPLE,
    Cells,
    Grid,
    Line,
    Part,
    peek,
)
from wordparty.core.lists.vocabulary import WORDS, is_column_name, plain_name, says_ban
from wordparty.core.typed.choices import loosely

MEANING_MARK = re.compile(
    r"::+|:(?!\d|//)|=>?|[→—…]|\s[-–]+>?\s|(?<=\w)[-–]\s|\.{3}|(?<!:)//+|@@+|~~+"
    r"|(?<!\|)\|\|++(?=\w)"
)
_NUMBER = re.compile(r"[-+#x×$€£(]?\d[\d.,:/ '’-]*(?:e[-+]?\d+)?(?:st|nd|rd|th|[%x×)]| ?pts)?")
_NO_NUMBER = re.compile(r"(?i)^(?:-?inf(?:inity)?|nan|n/?a|null|none|#.+|-|\?|.* \d\d[\d.,]*)$")
_TOTAL = re.compile(r"(?:(?:Grand|Sub) ?t|T)otals?:?|TOTAL:?|Sum|Average")
_FIELD = re.compile(r"\s*(\w+(?: \w+){0,3}) ?: ?(.*)")
_FIRST_FIELDS = ("word", "term", "topic", "category", "theme", "name", "title", "front", "q")
_LOWEST_HEADER = 10


def is_number(text: str) -> bool:
    """A count, rank, share or date."""
    return _NUMBER.fullmatch(text) is not None


def separator_of(text: str) -> str:
    """Empty if the line is one cell. Commas in a meaning or in brackets part nothing."""
    bare = re.sub(r'"[^"]*"|“[^“”]*”|\([^()]*\)|\[[^][]*]', "_", text.strip())
    head, *meaning = MEANING_MARK.split(bare, maxsplit=1)
    marks = (mark for mark in "\t;|，、," if mark in (bare if mark == "\t" else head))
    return next(marks, MEANING if meaning else "  " if "  " in head else "")


def split_cells(text: str, separator: str) -> Cells:
    if separator == MEANING:
        cells = MEANING_MARK.split(text, maxsplit=1)
    elif separator == "  ":
        cells = re.split(r"\s{2,}", text.strip())
    elif len(text) > 100_000 or not re.search('["“]', text):
        cells = text.split(separator or "\0")
    else:
        quoted = text.replace("“", '"').replace("”", '"').replace("\r", " ").replace("\n", " ")
        cells = next(csv.reader([quoted], delimiter=separator or "\0", skipinitialspace=True))
    return tuple(map(str.strip, cells))


def with_tables(lines: Iterator[Line], column: str, separator: str, head: Cells) -> Iterator[Part]:
    """`column` is what the user has named. The rest is what the file has declared, if anything."""
    first, lines = peek(lines)
    fields = Counter(m[1].lower() for line in first if (m := _FIELD.fullmatch(line.text)))
    names = tuple(fields)
    heads = (a for a, b in pairwise(first) if (a.kind, b.kind) == ("bullet", "plain") and b.depth)
    openers = {*_FIRST_FIELDS, *(line.text.split(":")[0] for line in heads)}
    starts = [at for at, name in enumerate(names[:-1]) if name in openers and fields[name] > 1]
    if head:
        yield from as_table(_rows(lines, separator), head, separator)
    elif starts:
        yield from as_table(_records(lines, names[starts[0] :]), names[starts[0] :])
    else:
        for barred, group in groupby(lines, lambda line: line.text.startswith("|")):
            read = _barred_table if barred else partial(_sheet, declared=separator)
            yield from read(group, column)


def as_table(lines: Iterator[Line], header: Cells, separator: str = "") -> Iterator[Part]:
    first, lines = peek(line for line in lines if not _is_extra(line.cells, header))
    if rows := [line for line in first if line.cells]:
        width = min(max(len(header), *(len(row.cells) for row in rows)), SAMPLE)
        head, *cells = ((*c, *[""] * width)[:width] for c in (header, *(r.cells for r in rows)))
        typed = separator == "," and all(", " in row.text for row in rows if len(row.cells) > 1)
        yield Grid(rows[0].number, header and head, tuple(cells), ", " if typed else separator)
    yield from lines


def is_header(cells: Cells, below: Sequence[Cells], column: str) -> bool:
    """Only on evidence, since WORD and TERM are words too."""
    if loosely(column) and not column.isdigit() and loosely(column) in map(loosely, cells):
        return True
    names = [plain_name(cell) for cell in cells[:SAMPLE] if cell]
    if len(names) < 2 or any(is_number(cell) or cell[:1] == "!" for cell in cells):
        return False
    known = len({WORDS.sub("word", name) for name in names if is_column_name(name)})
    if known > 1 and known * 2 >= len(names):
        return True
    if any(map(_NO_NUMBER.search, cells)) or (below and is_header(below[0], [], "")):
        return False
    under = [[row[at] for row in below if row[at:] and row[at]] for at in range(len(names))]
    if any(len(each) + known > 1 and all(map(is_number, each or "-")) for each in under):
        return True
    named = any(WORDS.fullmatch(n) or n in ("topic", "meaning", "definition") for n in names)
    short = not any(re.match(r"(?:an?|to|the) |(?:\w+ ){3}", name) for name in names)
    capitals = all(c[0].isupper() for c in cells if c) and all("".join(e).islower() for e in under)
    return short and (named or capitals) and len(below) > (not named or len(names) > 2)


def _sheet(lines: Iterator[Line], column: str, declared: str) -> Iterator[Part]:
    first, lines = peek(lines)
    entries = [line for line in first if line.kind in ENTRIES]
    for at, line in enumerate(entries[:_LOWEST_HEADER]):
        separator = declared or separator_of(line.text)
        cells = split_cells(line.text, separator)
        # Below other rows, or typed as a sentence would be, a header has only its names to show.
        typed = line.kind == "bullet" or (", " in line.text and len(cells) > 2)
        late = at and any(separator_of(each.text.strip(",;")) for each in entries[:at])
        below = [] if typed or late or separator == MEANING else entries[at + 1 :]
        if separator == MEANING and (at or says_ban(cells[0]) is not None or not entries[1:]):
            continue
        rows = [split_cells(each.text, separator) for each in below]
        if (separator or not late) and is_header(cells, rows, column):
            for above in islice(lines, first.index(line)):
                is_title = above.kind == "plain" and not above.text.islower()
                yield Line(above.number, above.text, "title", 1) if is_title else above
            next(lines)
            yield from as_table(_rows(lines, separator), cells, separator)
            return
    found = Counter(filter(None, (separator_of(line.text.rstrip(",; ")) for line in entries)))
    separator, count = (found.most_common(1) or [("", 0)])[0]
    tabular = declared or count * 2 > len(entries)
    separator = declared or separator
    yield from as_table(_rows(lines, separator), (), separator or "\n") if tabular else lines


def _rows(lines: Iterator[Line], separator: str) -> Iterator[Line]:
    for line in lines:
        if line.kind == "label" and separator_of(line.text[:-1]) == separator not in ("", MEANING):
            line.kind = "plain"  # Its last cell ends in a colon.
        line.cells = split_cells(line.text, separator) if line.kind in ENTRIES else ()
        yield line


def _is_extra(cells: Cells, header: Cells) -> bool:
    """The header said again, the rule under it, or a total."""
    label, *sums = [cell for cell in cells if cell] or [""]
    total = sums and _TOTAL.fullmatch(label) and all(is_number(s) or s[0] == "=" for s in sums)
    return bool(cells and (total or cells == header or not "".join(cells).strip("-: ")))


def _barred_table(lines: Iterator[Line], column: str) -> Iterator[Part]:
    def row(line: Line) -> Line:
        cells = re.split(r"(?<!\\)\|", line.text[1:].removesuffix("|"))
        return Line(line.number, "\t".join(cells), cells=tuple(map(str.strip, cells)))

    first, rows = peek(map(row, lines))
    ruled = len(first) > 1 and _is_extra(first[1].cells, ())
    headed = ruled or is_header(first[0].cells, [line.cells for line in first[1:]], column)
    return as_table(rows, first[0].cells if headed else ())


def _records(lines: Iterator[Line], names: Cells) -> Iterator[Line]:
    """`Word:` or `Topic:` comes again, with other fields between, as in YAML."""
    record, at = None, 0
    for line in lines:
        field = None if line.kind == "hash" else _FIELD.fullmatch(line.text)
        name = field[1].lower() if field else ""
        under = record and (line.depth > record.depth or (at and line.kind == "bullet"))
        if name == names[0] or not (under or (field and (field[2] or not line.opens))):
            yield from [record] if record else []
            record = Line(line.number, "", "plain", line.depth) if name == names[0] else None
        if not record:
            yield line
            continue
        at = (*names, name).index(name) if field else at or len(names)
        cells = list(record.cells or [""] * len(names))
        if at < len(names) and len(cells[at]) < 1000:
            value = (field[2] if field else line.text).strip("[]\"' ")
            cells[at] = f"{cells[at]}\t{value}".strip()
        record.cells = tuple(cells)
    yield from [record] if record else []
