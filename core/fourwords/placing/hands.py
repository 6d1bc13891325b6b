"""Dealing stacks, picking a hand from one, and drawing."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TypeVar

from msgspec.structs import replace

from wordparty.core.fourwords.placing.table import HAND_SIZE, PlacingState, Tiles
from wordparty.core.fourwords.tiles.faces import is_white
from wordparty.core.refusal import Refusal
from wordparty.core.seats import with_item, without

P = TypeVar("P", bound=PlacingState)


def share_out(tiles: Sequence[int], players: int, each: int) -> tuple[tuple[Tiles, ...], Tiles]:
    """Equal stacks, and the tiles that are left over."""
    stacks = tuple(tuple(tiles[seat * each : (seat + 1) * each]) for seat in range(players))
    return stacks, tuple(tiles[players * each :])


def alternating(tiles: Sequence[int]) -> list[int]:
    """White and gray by turns, for as long as both last."""
    white = [tile for tile in tiles if is_white(tile)]
    gray = [tile for tile in tiles if not is_white(tile)]
    return [tile for both in zip_longest(white, gray) for tile in both if tile is not None]


def with_hand_picked(state: P, seat: int, chosen: Tiles) -> P:
    """Move the chosen tiles from the stack to the hand, and make it up to a mixed three."""
    stack = state.stacks[seat]
    if len(chosen) > HAND_SIZE or len(set(chosen)) < len(chosen):
        raise Refusal("A hand is three different tiles.")
    if not set(chosen) <= set(stack):
        raise Refusal("Pick your hand from the tiles that you were dealt.")
    hand = mixed_hand(stack, chosen)
    return with_tiles(state, seat, hand, without(stack, *hand))


def mixed_hand(stack: Tiles, chosen: Tiles = ()) -> Tiles:
    hand = list(chosen)
    while len(hand) < min(HAND_SIZE, len(stack)):
        colours = [is_white(tile) for tile in hand]
        spare = (tile for tile in stack if tile not in hand)
        hand.append(min(spare, key=lambda tile: colours.count(is_white(tile))))
    return tuple(hand)


def with_tiles(state: P, seat: int, hand: Tiles, stack: Tiles) -> P:
    hands, stacks = with_item(state.hands, seat, hand), with_item(state.stacks, seat, stack)
    return replace(state, hands=hands, stacks=stacks)


def with_drawn(state: P, seat: int, size: int, gone: int | None = None) -> P:
    """Fill a hand from its stack. A new tile takes the place of one that is gone."""
    hand, stack = list(state.hands[seat]), list(state.stacks[seat])
    if gone is not None:
        at = hand.index(gone)
        hand[at : at + 1] = [stack.pop(0)] if stack else []
    while stack and len(hand) < size:
        hand.append(stack.pop(0))
    return with_tiles(state, seat, tuple(hand), tuple(stack))


def with_gained(state: P, seat: int, *tiles: int) -> P:
    """Put tiles under a stack."""
    state = with_tiles(state, seat, state.hands[seat], (*state.stacks[seat], *tiles))
    return with_drawn(state, seat, HAND_SIZE)


def tiles_left(state: PlacingState) -> int:
    return sum(map(len, state.hands)) + sum(map(len, state.stacks))
