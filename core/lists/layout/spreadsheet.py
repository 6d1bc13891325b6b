"""CSV and its kin, known by a header near the top."""

import re
from collections.abc import Callable, Sequence

from wordparty.core.lists.layout.cells import ALIGNED, delimiter_of, is_number, split_cells
from wordparty.core.lists.layout.lines import marked_line, whole_records
from wordparty.core.lists.layout.parts import Line, Part, Row, Table
from wordparty.core.words.spelling import fold

# Given a row's cells, and the lines above it.
IsHeader = Callable[[Sequence[str], Sequence[Line]], bool]

_LOWEST_HEADER = 10
_TOTAL = re.compile(
    r"(?:grand |sub ?)?totals?(?: \w+)?:?(?: \d+)?|(?:sum|count|average|mean):?", re.IGNORECASE
)


def find_table(lines: list[str], first: int, is_header: IsHeader) -> list[Part] | None:
    """The table, after any titles above it."""
    above: list[Line] = []
    for at, line in enumerate(lines[:_LOWEST_HEADER]):
        delimiter = delimiter_of(line)
        delimiter = delimiter if delimiter in line else ALIGNED
        cells = split_cells(line, delimiter)
        remark = line.lstrip().startswith("#") and cells[0] != "#"
        listed = marked_line(0, line, opens=True).kind == "bullet"
        if len(cells) > 1 and not (remark or listed) and is_header(cells, above):
            rows = (
                Row(number, tuple(split_cells(text, delimiter)))
                for number, text in whole_records(lines[at + 1 :], first + at + 1)
                if not text.lstrip().startswith("#") and any(map(str.isalnum, text))
            )
            titles = (Line(each.number, each.text, "title", opens=True) for each in above)
            return [*titles, Table(Row(first + at, tuple(cells)), tuple(rows))]
        if any(cells) and not remark and not line.startswith("sep="):
            above.append(marked_line(first + at, ", ".join(filter(None, cells)), opens=True))
    return None


def head_name(cell: str) -> str:
    """`Word_2 (optional)` is `word`."""
    spaced = re.sub(r"\(.*\)|[\W\d_]+", " ", fold(cell[:100]))
    return " ".join(spaced.split())


def data_rows(table: Table) -> list[Row]:
    """Without empty rows, the header said again, and totals."""
    rows = [row for row in table.rows if any(row.cells) and row.cells != table.header.cells]
    while rows and is_total(rows[-1].cells, last=True):
        rows.pop()
    return [row for row in rows if not is_total(row.cells, last=False)]


def is_total(cells: Sequence[str], last: bool) -> bool:
    """TOTAL is a word too, so its row must be the last or have a capital, and hold only sums."""
    label, *sums = [cell for cell in cells if cell] or [""]
    if not _TOTAL.fullmatch(label) or not (last or label.lower().startswith(("total", "sub"))):
        return False
    counted = all(is_number(each.split()[0]) or each.startswith("=") for each in sums)
    return counted and (last or label[0].isupper())
