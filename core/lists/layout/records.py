"""Records with a labelled field on each line, as in flash cards and YAML, become a table."""

import re
from collections import Counter
from collections.abc import Sequence

from wordparty.core.lists.layout.parts import Line, Part, Row, Table
from wordparty.core.lists.layout.spreadsheet import IsHeader

_FIELD = re.compile(r"(\w+(?: \w+){0,3}) ?: ?(.*)")
_FIRST_FIELDS = ("word", "term", "topic", "category", "theme", "name", "title")
_SAMPLE = 100


def with_records(lines: Sequence[Line], is_header: IsHeader) -> list[Part] | None:
    """Only if labels come again, and would do as a spreadsheet's header."""
    fields = (_FIELD.fullmatch(line.text) for line in lines[:_SAMPLE] if line.kind != "hash")
    counts = Counter(field[1].lower() for field in fields if field)
    repeated = [label for label, count in counts.items() if count > 1]
    labels = tuple(counts)[list(counts).index(repeated[0]) :] if repeated else ()
    if (
        len(labels) < 2
        or labels[0] not in _FIRST_FIELDS
        or not is_header((labels[0], labels[1]), ())
    ):
        return None
    parts: list[Part] = []
    records: list[tuple[Line, dict[str, str]]] = []
    label = ""
    for line in lines:
        field = _FIELD.fullmatch(line.text) if line.kind in ("plain", "bullet") else None
        inside = bool(records) and line.depth > records[-1][0].depth
        if field and field[1].lower() == labels[0]:
            records.append((line, {(label := labels[0]): field[2]}))
        elif field and records and (inside or field[2] or field[1].lower() in repeated):
            label, values = field[1].lower(), records[-1][1]
            values[label] = f"{values.get(label, '')}, {field[2].strip('[]')}"
        elif records and label != labels[0] and (inside or line.kind == "bullet"):
            records[-1][1][label] += f", {line.text}"
        else:
            parts += [*_table(labels, records), line]
            records = []
    return parts + _table(labels, records)


def _table(labels: tuple[str, ...], records: Sequence[tuple[Line, dict[str, str]]]) -> list[Part]:
    rows = tuple(
        Row(line.number, tuple(fields.get(label, "").strip("\"', ") for label in labels))
        for line, fields in records
    )
    return [Table(Row(rows[0].number, labels), rows)] if rows else []
