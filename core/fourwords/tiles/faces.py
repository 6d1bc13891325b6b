"""Tiles, their faces and their edges, all known by number.

Tiles 0 to 24 are white and 25 to 49 gray. Tile t has the faces 2t and 2t + 1. Directions run
clockwise from the top of a flat-topped hexagon. A face turned `turn` steps clockwise points its
edge 0 in direction `turn`.
"""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from wordparty.core.fourwords.tiles.tile_set import TILE_SET

TILES = range(50)
WHITE_TILES, GRAY_TILES = TILES[:25], TILES[25:]
DIRECTIONS = range(6)
DIRECTION_NAMES = ("top", "upper right", "lower right", "bottom", "lower left", "upper left")
BLANK_POINTS = 1


class Edge(NamedTuple):
    pair: str | None  # In lower case. None is a blank.
    points: int
    white: bool

    @property
    def label(self) -> str:
        """A prefix is in capitals, so that it can be told from a suffix without colour."""
        if self.pair is None:
            return "blank"
        return self.pair.upper() if self.white else self.pair


def _read_face(text: str, white: bool) -> tuple[Edge, ...]:
    return tuple(
        Edge(None, BLANK_POINTS, white)
        if edge == "---"
        else Edge(edge[:2].lower(), int(edge[2]), white)
        for edge in text.split()
    )


FACES = tuple(_read_face(face, tile in WHITE_TILES) for tile in TILES for face in TILE_SET[tile])


def is_white(tile: int) -> bool:
    return tile in WHITE_TILES


def colour_name(tile: int) -> str:
    return "white" if is_white(tile) else "gray"


def tile_of(face: int) -> int:
    return face // 2


def faces_of(tile: int) -> tuple[int, int]:
    return 2 * tile, 2 * tile + 1


def flipped(face: int) -> int:
    return face ^ 1


def opposite(direction: int) -> int:
    return (direction + 3) % 6


def edge_towards(face: int, turn: int, direction: int) -> Edge:
    return FACES[face][(direction - turn) % 6]


def turn_to_point(edge: int, direction: int) -> int:
    """The turn that points a face's edge, given by its index, in a direction."""
    return (direction - edge) % 6


def shuffled(tiles: Iterable[int], chance: Random) -> list[int]:
    mixed = list(tiles)
    chance.shuffle(mixed)
    return mixed


def either_face(tile: int, chance: Random) -> int:
    return chance.choice(faces_of(tile))


def describe_face(face: int) -> str:
    """Such as "white HI 4, BA 2, blank, ...", clockwise."""
    edges = (f"{edge.label} {edge.points}" if edge.pair else "blank" for edge in FACES[face])
    return f"{colour_name(tile_of(face))} {', '.join(edges)}"
