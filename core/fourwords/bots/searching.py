"""How a bot, a hint or a review finds a word's halves among the 50 tiles laid flat."""

from collections.abc import Container
from functools import lru_cache
from random import Random

from wordparty.core.bots.bot import Bot, Trait
from wordparty.core.fourwords.flat_tiles import Spread, pick_up
from wordparty.core.fourwords.tiles.faces import BLANK_POINTS, FACES, TILES
from wordparty.core.fourwords.tiles.pairing import Pairing, Spots

# The chance that a bot's eye falls on a pair that it is looking for.
EYESIGHT = Trait(0.5, 0.75, 0.9, 1.0)


@lru_cache(maxsize=4)
def _pairs(spread: Spread) -> dict[tuple[str | None, bool], list[int]]:
    spots: dict[tuple[str | None, bool], list[int]] = {}
    for spot, face in enumerate(spread):
        for edge in FACES[face]:
            spots.setdefault((edge.pair, edge.white), []).append(spot)
    return spots


def spot_of(spread: Spread, pair: str, white: bool, taken: Container[int] = ()) -> int | None:
    """Where a pair shows."""
    return next((s for s in _pairs(spread).get((pair, white), ()) if s not in taken), None)


def best_spots(spread: Spread, word: str) -> Spots:
    """A half that shows nowhere is left to a blank, which every tile has."""
    start, end = spot_of(spread, word[:2], True), spot_of(spread, word[2:], False)
    return TILES[0] if start is None else start, TILES[-1] if end is None else end


def best_way(spread: Spread, word: str, blank: int = BLANK_POINTS) -> Pairing:
    return pick_up(spread, best_spots(spread, word), word, blank)


def search(bot: Bot, chance: Random, spread: Spread, word: str) -> Spots:
    start, end = best_spots(spread, word)
    half = len(TILES) // 2
    return (
        start if chance.random() < bot[EYESIGHT] else chance.choice(TILES[:half]),
        end if chance.random() < bot[EYESIGHT] else chance.choice(TILES[half:]),
    )


def point_to(spread: Spread, word: str, blank: int = BLANK_POINTS) -> str:
    """A hint."""
    best = best_way(spread, word, blank)
    one, other = best.spots
    return f"Tiles {one + 1} and {other + 1} make {word.upper()} for {best.join.points}."
