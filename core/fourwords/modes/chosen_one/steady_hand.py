"""How hard it is to lay a tile on The Chosen One's stack without knocking it over.

The player's own machine judges the attempt, so a slow link cannot spoil it. A marker sweeps to and
fro, and must be stopped near the middle. Where nothing may move, digits are typed backwards.
"""

from random import Random

from msgspec import Struct


class Wobble(Struct, frozen=True):
    height: int  # Of the stack, with the new tile on it.
    digits: str

    @property
    def safe(self) -> float:
        """The share of the sweep, around its middle, in which the tile lands safely."""
        return max(0.26, 0.8 - 0.07 * (self.height - 2))

    @property
    def sweep(self) -> float:
        """Seconds from one side to the other."""
        return max(1.3, 2.0 - 0.09 * (self.height - 2))

    def marker(self, elapsed: float) -> float:
        """From 0 at the left to 1 at the right."""
        return 1 - abs(1 - elapsed / self.sweep % 2)

    def begun(self, elapsed: float) -> bool:
        """False until the marker first reaches safety, so that a stray Enter costs nothing."""
        return elapsed >= self.sweep * (1 - self.safe) / 2

    def is_safe(self, marker: float) -> bool:
        return abs(marker - 0.5) <= self.safe / 2

    def typed_backwards(self, text: str) -> bool:
        return "".join(filter(str.isdigit, text)) == self.digits[::-1]


def wobble_at(height: int, random: Random) -> Wobble:
    return Wobble(height, "".join(random.sample("123456789", 1 + (height + 1) // 2)))
