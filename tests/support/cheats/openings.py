"""Every way to put tiles together in a FourWords position, whether or not it spells anything."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, product
from typing import NamedTuple

from wordparty.core.fourwords.modes.chosen_one.table import (
    MOST_CHOSEN_POINTS,
    ChosenTable,
    Cover,
    Open,
)
from wordparty.core.fourwords.modes.find_flip.game import FindFlipTable, Take
from wordparty.core.fourwords.placing.board import by_cell
from wordparty.core.fourwords.placing.placements import Pose, pivots, touches
from wordparty.core.fourwords.placing.table import Table
from wordparty.core.fourwords.racing.race import Call, RaceTable
from wordparty.core.fourwords.tiles.faces import DIRECTIONS, FACES
from wordparty.core.fourwords.tiles.joins import pattern
from wordparty.core.fourwords.tiles.stacks import ANY_TWO
from wordparty.core.game import Action

Halves = tuple[str | None, str | None]  # None is a blank.


class Opening(NamedTuple):
    """Some halves, which need a word each."""

    halves: tuple[Halves, ...]
    points: int
    call: Callable[[Sequence[str], bool], Action]  # From the words, and whether to appeal.


def openings(view) -> list[Opening]:
    """The best first, and each set of halves once."""
    found = {opening.halves: opening for opening in _all(view.table, view.seat)}
    return sorted(found.values(), key=lambda opening: -opening.points)


def _all(table, seat) -> Iterator[Opening]:
    match table:
        case FindFlipTable():
            return _loose(table.tops, ANY_TWO, partial(Take, table.turn))
        case RaceTable():
            return _loose(table.showing, table.choices(seat), partial(Call, table.race.turn))
        case ChosenTable():
            return _covers(table) if table.round else _opens(table)
    return _placed(table)


def _joined(joins, call) -> Iterator[Opening]:
    halves = tuple(pattern(*edges) for edges in joins)
    if all(halves):
        yield Opening(halves, sum(edge.points for edges in joins for edge in edges), call)


def _one_word(action, **more):
    return lambda words, appeal: action(words[0], appeal=appeal, **more)


def _loose(faces, choices, action):
    for one, other in choices:
        for edges in product(FACES[faces[one]], FACES[faces[other]]):
            yield from _joined([edges], _one_word(action))


def _edges(spread, taken=()):
    """A spot for each edge that shows."""
    spots = (spot for spot in range(len(spread)) if spot not in taken)
    return {edge: spot for spot in spots for edge in FACES[spread[spot]]}.items()


def _opens(table: ChosenTable):
    for (chosen, one), (edge, other) in product(_edges(table.spread), repeat=2):
        if chosen.pair and chosen.points <= MOST_CHOSEN_POINTS and one != other:
            action = _one_word(partial(Open, table.turn), spots=(one, other))
            yield from _joined([(chosen, edge)], action)


def _covers(table: ChosenTable):
    for edge, spot in _edges(table.spread, table.round.taken):
        action = _one_word(partial(Cover, table.turn), spot=spot)
        yield from _joined([(table.round.chosen.pair, edge)], action)


def _placed(table: Table):
    tiles = by_cell(table.board)
    for spot in table.spots:
        for pivot in pivots(tiles, spot):
            met = touches(tiles, spot, pivot)
            counts = range(table.fewest_words, len(met) + 1)
            choices = [sides for count in counts for sides in combinations(met, count)]
            for sides, face, turn in product(choices, table.faces, DIRECTIONS):
                if spot.anchor is None or spot.anchor in sides:
                    pose = Pose(spot, face, turn, pivot)
                    joins = [(pose.edge(side), met[side]) for side in sides]
                    blanks = sum(not (one.pair and other.pair) for one, other in joins)
                    if blanks <= 1 or not spot.one_blank:
                        yield from _joined(joins, partial(pose.action, table.number))
