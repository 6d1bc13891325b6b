"""All 50 tiles laid flat, as in Topics, Charades and The Chosen One.

Players know a tile by its number, which is its spot plus one: 1 to 25 are white. Whoever takes a
tile gets the better of its two faces, and puts it back that way up.
"""

from itertools import product

from wordparty.core.fourwords.state import WordCall
from wordparty.core.fourwords.tiles.faces import (
    BLANK_POINTS,
    GRAY_TILES,
    TILES,
    WHITE_TILES,
    either_face,
    flipped,
    shuffled,
)
from wordparty.core.fourwords.tiles.pairing import Pairing, Spots, pairing
from wordparty.core.refusal import Refusal
from wordparty.core.setup import Setup

Spread = tuple[int, ...]  # The face that shows at each spot.


class _Settled(WordCall, frozen=True, kw_only=True):
    """Its word was chosen earlier, so if the dictionary lacks it, it goes straight to the table."""

    appeal: bool = True


class Make(_Settled, tag="make", frozen=True):
    turn: int
    word: str
    spots: Spots


class Blanks(_Settled, tag="blanks", frozen=True):
    """Make the word from two blanks, without looking for its tiles."""

    turn: int


def lay_out(setup: Setup) -> Spread:
    chance = setup.random("spread")
    tiles = shuffled(WHITE_TILES, chance) + shuffled(GRAY_TILES, chance)
    return tuple(either_face(tile, chance) for tile in tiles)


def check_spots(*spots: int) -> None:
    if any(spot not in TILES for spot in spots):
        raise Refusal(f"The tiles are numbered from 1 to {len(TILES)}.")
    if len(set(spots)) < len(spots):
        raise Refusal("Choose two different tiles.")


def either_way_up(face: int) -> tuple[int, int]:
    return face, flipped(face)


def pick_up(spread: Spread, spots: Spots, word: str, blank: int = BLANK_POINTS) -> Pairing:
    check_spots(*spots)
    ways = product(*(either_way_up(spread[spot]) for spot in spots))
    made = (pairing(spots, (one, other), word, blank) for one, other in ways)
    return max(made, key=lambda way: way.merit)


def put_back(spread: Spread, made: Pairing) -> Spread:
    turned = dict(zip(made.spots, made.faces, strict=True))
    return tuple(turned.get(spot, face) for spot, face in enumerate(spread))
