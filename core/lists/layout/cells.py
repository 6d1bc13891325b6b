"""Splits a line as a spreadsheet would."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

ALIGNED = "  "  # Columns that are lined up with spaces.

_NUMBER = re.compile(
    r"[-+#x×$€£(]?\d[\d.,:/ '’-]*(?:e[-+]?\d+)?(?:st|nd|rd|th|[%x×)]| ?pts)?", re.I
)
_QUOTED = re.compile(r'["“][^"“”]*["”]')
_PLAIN_QUOTES = str.maketrans("“”", '""')


def delimiter_of(line: str) -> str:
    outside_quotes = _QUOTED.sub("", line)
    for mark in "\t;|，、":
        if mark in outside_quotes:
            return mark
    return ","


def split_cells(line: str, delimiter: str | None = None) -> list[str]:
    delimiter = delimiter or delimiter_of(line)
    if delimiter == ALIGNED:
        return re.split(r"\s{2,}", line.strip())
    cells = line.split(delimiter)
    if '"' in line or "“" in line:
        with suppress(csv.Error):
            cells = next(csv_rows([line.translate(_PLAIN_QUOTES)], delimiter, strict=False))
    return [cell.strip() for cell in cells]


def csv_rows(lines: Iterable[str], delimiter: str, strict: bool) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def is_number(text: str) -> bool:
    """A count, rank, share or date."""
    return _NUMBER.fullmatch(text) is not None
