"""The four stacks of Find & Flip and Party Style: two white, two gray, each with its top last."""

from collections.abc import Container
from itertools import combinations

from msgspec import Struct

from wordparty.core.fourwords.tiles.faces import (
    GRAY_TILES,
    WHITE_TILES,
    either_face,
    flipped,
    is_white,
    shuffled,
    tile_of,
)
from wordparty.core.fourwords.tiles.pairing import Pairing
from wordparty.core.setup import Setup

Stacks = tuple[tuple[int, ...], ...]  # Faces, each the way up that it lies.

STACKS = range(4)
HEIGHT = 12
ANY_TWO = tuple(combinations(STACKS, 2))


class Won(Struct, frozen=True):
    """Two tiles stacked in front of a player, so that their word shows."""

    seat: int
    pairing: Pairing


def deal_stacks(setup: Setup) -> tuple[Stacks, tuple[int, ...]]:
    """The stacks, and the two tiles that are set aside."""
    chance = setup.random("stacks")
    colours = [shuffled(tiles, chance) for tiles in (WHITE_TILES, GRAY_TILES)]
    stacks = tuple(
        tuple(either_face(tile, chance) for tile in tiles[start : start + HEIGHT])
        for tiles in colours
        for start in (0, HEIGHT)
    )
    return stacks, tuple(tiles[-1] for tiles in colours)


def tops(stacks: Stacks) -> tuple[int, ...]:
    """Nothing shows once there are too few tiles for four stacks."""
    return tuple(stack[-1] for stack in stacks) if all(stacks) else ()


def tiles_left(stacks: Stacks) -> int:
    return sum(map(len, stacks))


def flip_tops(stacks: Stacks, which: Container[int]) -> Stacks:
    return tuple(
        (*stack[:-1], flipped(stack[-1])) if index in which and stack else stack
        for index, stack in enumerate(stacks)
    )


def take_tops(stacks: Stacks, which: Container[int]) -> Stacks:
    """A gap is filled by splitting the tallest stack, preferring one of the same colour."""
    left = [stack[:-1] if index in which else stack for index, stack in enumerate(stacks)]
    for index in STACKS:
        if left[index] or sum(map(len, left)) < len(STACKS):
            continue
        white = is_white(tile_of(stacks[index][0]))
        giver = max(
            (other for other in STACKS if len(left[other]) > 1),
            key=lambda other: (is_white(tile_of(left[other][0])) == white, len(left[other])),
        )
        half = len(left[giver]) // 2
        left[index], left[giver] = left[giver][:half], left[giver][half:]
    return tuple(left)
