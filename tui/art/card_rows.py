"""Lays cards out in centred rows."""

from collections.abc import Sequence
from math import ceil

from textual.geometry import Offset, Region

from wordparty.tui.art.card import CardSize


def _break_rows(groups: Sequence[int], size: CardSize, width: int) -> list[list[int]]:
    """Each row's columns. A group, such as a word, stays on one row if any row can hold it."""
    rows: list[list[int]] = []
    x, most = width, max(1, (width + 1) // size.across)
    for count in (part for group in groups for part in _even_parts(group, most)):
        x += max(2, size.width // 2)
        if x + count * size.across - 1 > width:
            x = width
        for _ in range(count):
            if x + size.width > width:
                rows.append([])
                x = 0
            rows[-1].append(x)
            x += size.across
    return rows


def _even_parts(count: int, most: int) -> list[int]:
    parts = ceil(count / most)
    return [count // parts + (part < count % parts) for part in range(parts)]


def rows_height(groups: Sequence[int], size: CardSize, width: int) -> int:
    return max(1, len(_break_rows(groups, size, width))) * size.down - size.row_gap


def centred(groups: Sequence[int], size: CardSize, room: Region) -> list[Offset]:
    top = room.y + max(0, room.height - rows_height(groups, size, room.width)) // 2
    return [
        Offset(room.x + (room.width - row[-1] - size.width) // 2 + x, top + number * size.down)
        for number, row in enumerate(_break_rows(groups, size, room.width))
        for x in row
    ]
