"""The placing games as lines of text."""

from msgspec.structs import replace

from wordparty.core.fourwords.placing.aim import Aim
from wordparty.core.fourwords.placing.board import around, by_cell
from wordparty.core.fourwords.placing.placements import touches
from wordparty.core.fourwords.placing.table import (
    FATAL_SIDES,
    Pass,
    Pick,
    Spot,
    Table,
)
from wordparty.core.fourwords.state import WordView
from wordparty.core.fourwords.tiles.faces import Edge, describe_face, faces_of
from wordparty.core.game import Action
from wordparty.core.refusal import Refusal
from wordparty.tui.plain.fourwords import (
    APPEAL_COMMAND,
    HEARING_COMMANDS,
    describes_table,
    parses_moves,
    split_appeal,
)

COMMANDS = (
    ("WORD [WORD...]", "lay a tile where it makes these words for most points"),
    ("WORD at N with N", "the same, at a numbered place or with a numbered tile"),
    ("play WORD", "for a word that is also a command, such as PASS"),
    ("pick [N...]", "choose your first tiles (a hive comes first), or let the game choose"),
    ("pass", "give up the turn or the defence"),
    ("swap N", "in Doubles, pass and put that tile under your stack"),
    ("stop", "in Doubles and The Spread, pass and offer to end the game"),
    APPEAL_COMMAND,
    *HEARING_COMMANDS,
)


@describes_table
def describe(view: WordView[Table], table: Table) -> list[str]:
    lines = []
    if table.latest:
        sums = "; ".join(word.join.sum_text() for word in table.latest.words)
        lines.append(f"Last play, by {view.names[table.latest.seat]}: {sums}.")
    if table.hives and table.phase != "pick":
        dangers = (
            f"{name} is out" if hive.out else f"{name} {hive.sides} of {FATAL_SIDES}"
            for name, hive in zip(view.names, table.hives, strict=True)
        )
        lines.append(f"Hives: {', '.join(dangers)}.")
    if table.phase == "defend" and table.faces:
        (attack,) = touches(by_cell(table.board), table.spots[0]).values()
        lines.append(f"The edge to answer: {_edge(attack)}.")
        return [*lines, f"The hive's other face: {describe_face(table.faces[0])}."]
    if table.faces and table.spots[0].pivots:
        lines.append(f"The centre turns as you need: {describe_face(table.board[0].face)}.")
    if table.faces:
        lines += (_place(view, table, at, spot) for at, spot in enumerate(table.spots, 1))
    if table.faces or "pick" in view.status.open:
        for at, tile in enumerate(table.hand, 1):
            front, back = map(describe_face, faces_of(tile))
            lines.append(f"Tile {at}: {front}. Flipped: {back}.")
    if "pick" in view.status.open:
        wanted = "your hive and three tiles" if table.hives else "three tiles"
        lines.append(f"Type pick, alone or with the numbers of {wanted}.")
    return lines


@parses_moves
def parse(view: WordView[Table], table: Table, line: str) -> Action:
    line, appeal = split_appeal(line)
    terms = line.lower().replace(",", " ").split()
    if "pick" in view.status.open:
        return read_pick(table, terms[1:] if terms[:1] == ["pick"] else terms)
    if not table.faces:
        raise Refusal(f"Not now. {view.status.prompt}.")
    match terms:
        case ["pass"]:
            return Pass(table.number)
        case ["stop"] if table.may_stop:
            return Pass(table.number, stop=True)
        case ["swap", number] if number.isdecimal():
            return Pass(table.number, table.hand[_index(number, len(table.hand), "tile")])
        case ["play", _, *_]:
            terms = terms[1:]
    while len(terms) > 2 and terms[-2] in ("at", "with") and terms[-1].isdecimal():
        *terms, kind, number = terms
        table = _narrowed(table, kind, number)
    return Aim(table, view.spent).move(" ".join(terms), appeal)


def read_pick(table: Table, numbers: list[str]) -> Pick:
    """In Bee Hive the first number is the hive."""
    tiles = [table.hand[_index(number, len(table.hand), "tile")] for number in numbers]
    hive = faces_of(tiles.pop(0))[0] if table.hives and tiles else None
    return Pick(tuple(tiles), hive)


def _narrowed(table: Table, kind: str, number: str) -> Table:
    if kind == "at":
        spots = (table.spots[_index(number, len(table.spots), "place")],)
        return replace(table, spots=spots)
    if table.phase == "defend":
        raise Refusal("A defence is made with the hive, not with a tile from your hand.")
    return replace(table, faces=faces_of(table.hand[_index(number, len(table.hand), "tile")]))


def _index(number: str, count: int, thing: str) -> int:
    if not (number.isdecimal() and len(number) < 4 and 1 <= int(number) <= count):
        raise Refusal(f"Choose a {thing} by its number, from 1 to {count}.")
    return int(number) - 1


def _edge(edge: Edge) -> str:
    if edge.pair is None:
        return "a blank"
    return f"{'prefix' if edge.white else 'suffix'} {edge.label} {edge.points}"


def _place(view: WordView[Table], table: Table, number: int, spot: Spot) -> str:
    met = " and ".join(map(_edge, touches(by_cell(table.board), spot).values()))
    owners = (seat for seat, hive in enumerate(table.hives) if spot.cell in around(hive.cell))
    where = "".join(f", by {view.names[seat]}'s hive," for seat in owners)
    if spot.alone:
        where = ", on top of a tile,"
    if spot.pivots and not table.hives:
        return f"Place {number} is beside the centre."
    return f"Place {number}{where} touches {met}."
