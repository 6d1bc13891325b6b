"""Turn order, and the tuples that hold something for each seat."""

from collections.abc import Container, Iterable
from typing import TypeVar

T = TypeVar("T")


def from_seat(first: int, count: int) -> tuple[int, ...]:
    """Every seat, in the order of play, starting with `first`."""
    return tuple((first + step) % count for step in range(count))


def next_seat(seat: int, count: int, among: Container[int] | None = None) -> int:
    """The next seat to the left that is still playing, which may be the same one."""
    return next(left for left in from_seat(seat + 1, count) if among is None or left in among)


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: Iterable[T], *gone: T) -> tuple[T, ...]:
    return tuple(item for item in items if item not in gone)
