"""What every layout is reduced to. Each part keeps the number of its line in the file."""

from typing import Literal

from msgspec import Struct

# A "hash" line starts with #, so it may be a comment or a heading. A "title" is surely a heading.
Kind = Literal["plain", "bullet", "hash", "title"]


class Line(Struct, frozen=True):
    number: int
    text: str
    kind: Kind = "plain"
    depth: int = 0  # A heading's level, or how far another line is indented.
    opens: bool = False  # It is the first line, or follows a blank one.


class Row(Struct, frozen=True):
    number: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Table(Struct, frozen=True):
    header: Row
    rows: tuple[Row, ...]


Part = Line | Table
