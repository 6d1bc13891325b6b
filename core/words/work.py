"""A bound on a search that needs no clock, so that a table has the same answer on any machine."""

import math

# What keeps a search under a second.
WHILE_PLAYERS_WAIT = 1_000_000


class OutOfWork(Exception):
    """The search was stopped before it had a split or a proof."""


class Work:
    """What a search may still spend. A unit is under a microsecond on a laptop."""

    def __init__(self, units: float = math.inf) -> None:
        self.left = units

    def spend(self, units: float) -> None:
        self.left -= units
        if self.left < 0:
            raise OutOfWork
