"""Lists of seats that many games show."""

from collections.abc import Container, Iterable, Sequence
from typing import Literal

from wordparty.core.display.phrase import phrase
from wordparty.core.display.zones import Row, Rows


def roll_call(
    title: str,
    names: Sequence[str],
    seats: Iterable[int],
    waiting: Container[int],
    done: Literal["yes", "no"] = "yes",
) -> Rows:
    """Who has answered, and who is still waited for."""
    rows = (
        Row(phrase(names[seat], seat=seat), mark="waiting" if seat in waiting else done)
        for seat in seats
    )
    return Rows(tuple(rows), brief=True, id="roll", role="aside", title=title)
