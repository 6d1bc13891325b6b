"""How bots play the placing games.

Like a person, a bot considers only some of the placements that its words allow, and takes the
best of those. A hard bot sees them all, and also weighs what each leaves behind.
"""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from wordparty.core.bots.bot import Bot, Plan
from wordparty.core.fourwords.bots.thinking import known_words, when_ready
from wordparty.core.fourwords.placing.board import around, beside, by_cell
from wordparty.core.fourwords.placing.placements import Placement
from wordparty.core.fourwords.placing.search import legal_placements
from wordparty.core.fourwords.placing.table import Pass, Pick, Table
from wordparty.core.fourwords.state import WordView
from wordparty.core.fourwords.tiles.faces import BLANK_POINTS, FACES, Edge, faces_of, opposite
from wordparty.core.fourwords.tiles.wordbook import Wordbook
from wordparty.core.game import Action


class Skill(NamedTuple):
    considers: int | None  # How many placements it weighs. None is all.
    goes_blank: float  # The chance of finding nothing in a turn.
    spots_defence: float  # The chance of seeing each word that would beat an attack.
    gangs_up: float  # The chance of attacking only the hive that is nearest its end.
    sees_doubles: bool = True  # Whether it calls more words than it must.


SKILLS = {
    "easy": Skill(2, 0.12, 0.4, 0.2, sees_doubles=False),
    "medium": Skill(7, 0.03, 0.7, 0.6),
    "hard": Skill(None, 0.0, 1.0, 1.0),
}
_PICKING_EFFORT, _DEFENDING_EFFORT, _EFFORT_PER_EXTRA_WORD = 0.3, 0.7, 0.3
_SAFE_WORDS = 3
# What a hard bot would pay, in points, for things other than points.
_SAFE_FROM_DEFENCE = 25.0
_NEXT_EDGE = 0.8
_DENIED_EDGE = 0.25
_EDGES = Counter(edge for face in FACES for edge in face)


def plan_placing(view: WordView[Table], table: Table, bot: Bot) -> Plan[Action]:
    if table.phase == "pick":
        return Plan(_pick(table, bot), when_ready(view, bot, _PICKING_EFFORT))
    chance, book = bot.random(view, "placing"), known_words(bot)
    placements = list(legal_placements(table, book, view.spent, view.refused))
    if table.phase == "defend":
        choice, effort = _defence(placements, table, bot, chance), _DEFENDING_EFFORT
    else:
        choice = _placement(placements, table, bot, chance)
        effort = 1 + _EFFORT_PER_EXTRA_WORD * (len(choice.words) - 1 if choice else 1)
    at = when_ready(view, bot, effort)
    if choice:
        return Plan(choice.pose.action(table.number, choice.called), at)
    swap = chance.choice(table.hand) if table.may_swap else None
    stop = table.may_stop and bool(table.stopping)
    return Plan(Pass(table.number, swap, stop), at)


def _skill(bot: Bot) -> Skill:
    return SKILLS["easy" if bot.strength < 4 else "medium" if bot.strength < 8 else "hard"]


def _pick(table: Table, bot: Bot) -> Pick:
    if not table.hives or bot.strength < 8:
        return Pick()

    # Rare pairs on a hive's hidden face win defences; on one's own to fill, they only help others.
    def strength(face: int) -> int:
        return sum(edge.points**2 for edge in FACES[face ^ 1])

    faces = [face for tile in table.hand for face in faces_of(tile)]
    return Pick(hive=(min if table.own_hive else max)(faces, key=strength))


def _defence(
    placements: list[Placement], table: Table, bot: Bot, chance: Random
) -> Placement | None:
    winning = (placement for placement in placements if placement.points > table.to_beat)
    seen = [placement for placement in winning if chance.random() < _skill(bot).spots_defence]
    return max(seen, key=lambda placement: placement.points, default=None)


def _placement(
    placements: list[Placement], table: Table, bot: Bot, chance: Random
) -> Placement | None:
    skill = _skill(bot)
    if not placements or chance.random() < skill.goes_blank:
        return None
    if table.hives and chance.random() < skill.gangs_up:
        placements = _against_weakest(placements, table)
    if table.lines:
        placements = _keeping_line_open(placements, known_words(bot)) or placements
    if skill.considers is None:
        return max(placements, key=_appraisal(table, known_words(bot)))
    seen = chance.sample(placements, min(skill.considers, len(placements)))
    # A real word catches the eye before one that needs a blank.
    real = [way for way in placements if not any(word.join.uses_blank for word in way.words)]
    if real and chance.random() < 0.5:
        seen[0] = chance.choice(real)
    if not skill.sees_doubles:
        seen = [_barest(placement, table.fewest_words) for placement in seen]
    return max(seen, key=lambda placement: placement.points)


def _barest(placement: Placement, count: int) -> Placement:
    anchor = placement.pose.spot.anchor
    words = sorted(placement.words, key=lambda word: word.direction != anchor)
    return placement._replace(words=tuple(words[:count]))


def _against_weakest(placements: list[Placement], table: Table) -> list[Placement]:
    sides = {cell: hive.sides for hive in table.hives for cell in around(hive.cell)}
    most = max(sides[placement.pose.spot.cell] for placement in placements)
    return [placement for placement in placements if sides[placement.pose.spot.cell] == most]


def _keeping_line_open(placements: list[Placement], book: Wordbook) -> list[Placement]:
    """A line that ends in a pair with few known words may never grow again."""
    blank = Edge(None, BLANK_POINTS, True)
    return [way for way in placements if len(book.across(_line_end(way), blank)) >= _SAFE_WORDS]


def _line_end(placement: Placement) -> Edge:
    return placement.pose.edge(opposite(placement.anchored().direction))


def _appraisal(table: Table, book: Wordbook) -> Callable[[Placement], float]:
    tiles = by_cell(table.board)

    def against_hive(placement: Placement) -> float:
        word = placement.anchored()
        hive = tiles[beside(placement.pose.spot.cell, word.direction)]
        own = placement.pose.edge(word.direction)
        risk = _chance_of_defence(book, own, hive.edge(0).white, word.join.points)
        return placement.points - _SAFE_FROM_DEFENCE * risk

    def along_line(placement: Placement) -> float:
        return placement.points + _NEXT_EDGE * _line_end(placement).points

    def in_the_open(placement: Placement) -> float:
        pose = placement.pose
        free = (side for side, cell in enumerate(around(pose.spot.cell)) if cell not in tiles)
        offered = max((pose.edge(side).points for side in free), default=0)
        return placement.points - _DENIED_EDGE * offered

    return against_hive if table.hives else along_line if table.lines else in_the_open


@lru_cache(4096)
def _chance_of_defence(book: Wordbook, attacking: Edge, white_hive: bool, points: int) -> float:
    """The hive's hidden face is unknown, so take any six edges of its colour."""
    beating = sum(
        count
        for edge, count in _EDGES.items()
        if edge.white == white_hive
        and edge.points + attacking.points > points
        and book.across(edge, attacking)
    )
    return 1 - (1 - beating / (_EDGES.total() / 2)) ** 6
