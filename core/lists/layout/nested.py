"""Nested data: an array is a list, a key above one is its title, and records are a table."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from wordparty.core.lists.layout.parts import Line, Part, Row, Table

_STRING = re.compile(r""""(?:[^"\\\n]|\\.)*"|'[^'"\n]*'|\w+(?= *[=:])""")
_FIELD = re.compile(r"meanings?$|definitions?$|examples$|version$|author$", re.IGNORECASE)
_NAMES_A_RECORD = ("word", "words", "term", "topic", "category")
_ABOUT_THE_FILE = re.compile(r"tags|keywords|authors|sources|\w*Paths|dictionaries|import")
_MOST_FIELDS = 8
_DEEPEST = 8


def nested_parts(data: object, text: str, first: int) -> list[Part]:
    return list(_Walk(text, first).parts(data, 1))


class _Walk:
    def __init__(self, text: str, first: int) -> None:
        # The parser keeps no positions, so a string is placed where it first occurs.
        self._numbers: dict[str, int] = {}
        self._first = first
        for number, line in enumerate(text.split("\n"), first):
            for string in _STRING.findall(line):
                self._numbers.setdefault(string.strip("\"'"), number)
                if "\\" in string:
                    with suppress(ValueError):
                        self._numbers.setdefault(json.loads(string), number)

    def parts(self, data: object, depth: int) -> Iterator[Part]:
        if isinstance(data, str):
            yield Line(self._number(data), data.strip(), "bullet")
        elif depth > _DEEPEST:
            return
        elif isinstance(data, dict) and _is_record(data):
            yield self._table([data])
        elif isinstance(data, dict):
            yield from self._object(data, depth)
        elif isinstance(data, list) and data and all(isinstance(each, dict) for each in data):
            yield self._table(data)
        elif isinstance(data, list):
            for each in data:
                if isinstance(each, list):
                    cells = list(map(_cell, each))
                    yield Line(self._number(*cells), "\t".join(cells), "bullet")
                else:
                    yield from self.parts(each, depth + 1)

    def _object(self, data: dict[str, object], depth: int) -> Iterator[Part]:
        fields = Counter(key for each in data.values() if isinstance(each, dict) for key in each)
        groups = {key: value for key, value in data.items() if _is_group(value, fields)}
        # Beside a list, other keys only describe the file.
        for key, value in groups.items():
            if len(groups) > 1 and _ABOUT_THE_FILE.fullmatch(key):
                continue
            yield Line(self._number(key), key, "title", depth, opens=True)
            yield from self.parts(value, depth + 1)
        if not groups:
            rows = (Row(self._number(key), (key, _cell(value))) for key, value in data.items())
            yield Table(Row(self._first, ("key", "value")), tuple(rows))

    def _table(self, records: list[dict[str, object]]) -> Table:
        keys = tuple(dict.fromkeys(key for record in records[:100] for key in record))
        rows = (tuple(_cell(record.get(key)) for key in keys) for record in records)
        return Table(
            Row(self._number(*keys), keys), tuple(Row(self._number(*row), row) for row in rows)
        )

    def _number(self, *strings: str) -> int:
        return max((self._numbers.get(each, self._first) for each in strings), default=self._first)


def _is_record(data: dict[str, object]) -> bool:
    """One entry with its fields, unless WORD is only one of many words with meanings."""
    named = any(isinstance(data.get(key), str) for key in _NAMES_A_RECORD)
    described = any(_FIELD.match(key) or key == "language" for key in data)
    is_entry = (named and (described or len(data) == 1)) or {"name", "examples"} <= data.keys()
    return is_entry and len(data) <= _MOST_FIELDS


def _is_group(value: object, fields: Counter[str]) -> bool:
    """Whether it lists entries, rather than what is known of one. Those share their `fields`."""
    if isinstance(value, dict):
        return not any(fields[key] > 1 or _FIELD.match(key) for key in value)
    if isinstance(value, list):
        return not value or not all(isinstance(each, int | float) for each in value)
    return False


def _cell(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(each for each in value if isinstance(each, str))
    if isinstance(value, dict):
        return _cell(value.get("examples"))
    return "" if value is None else str(value).strip()
