"""A drawing as dots, for a front end that cannot draw lines."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

Point = tuple[int, int]


def dots(points: Sequence[Point], pad: Point, paper: Point) -> Iterator[Point]:
    """The dots that join points of a pad, on paper of another width and height."""
    corners = [(x * paper[0] // pad[0], y * paper[1] // pad[1]) for x, y in points]
    yield from corners[:1]
    for (x, y), (to_x, to_y) in pairwise(corners):
        steps = max(abs(to_x - x), abs(to_y - y))
        for step in range(1, steps + 1):
            yield x + round((to_x - x) * step / steps), y + round((to_y - y) * step / steps)
