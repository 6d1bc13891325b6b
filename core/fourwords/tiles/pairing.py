"""Two loose tiles put together to make a word, as in every mode that has no board."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from wordparty.core.fourwords.tiles.faces import BLANK_POINTS, FACES
from wordparty.core.fourwords.tiles.joins import Join, best_fit

Spots = tuple[int, int]  # Where two tiles lie, as indexes into the faces that are showing.


class Pairing(Struct, frozen=True):
    """The tile that gives the word's first half comes first in each field."""

    join: Join
    spots: Spots
    faces: tuple[int, int]
    edges: tuple[int, int]

    @property
    def merit(self) -> tuple[int, bool]:
        return self.join.points, not self.join.uses_blank


def paired(join: Join, spots: Spots, faces: tuple[int, int], edges: tuple[int, int]) -> Pairing:
    one, other = FACES[faces[0]][edges[0]], FACES[faces[1]][edges[1]]
    if one.white if one.pair else not (other.pair and other.white):
        return Pairing(join, spots, faces, edges)
    return Pairing(join, spots[::-1], faces[::-1], edges[::-1])


def pairing(spots: Spots, faces: tuple[int, int], word: str, blank: int = BLANK_POINTS) -> Pairing:
    """The best way to make the word from two faces."""
    fit = best_fit(*faces, word, blank)
    assert fit, "every face has a blank, and two blanks make any word"
    return paired(fit.join, spots, faces, fit.edges)


def pairings(showing: Sequence[int], choices: Iterable[Spots], word: str) -> list[Pairing]:
    """The ways to make the word that no other beats. Equal ones use different tiles."""
    found = [pairing(spots, (showing[spots[0]], showing[spots[1]]), word) for spots in choices]
    best = max(made.merit for made in found)
    return [made for made in found if made.merit == best]
