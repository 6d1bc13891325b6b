"""Party Style and Flip Find Fast in plain mode."""

from wordparty.core.fourwords.calls import Pass
from wordparty.core.fourwords.racing.race import Call, RaceTable, Ready, margin
from wordparty.core.fourwords.state import WordView
from wordparty.core.fourwords.tiles.faces import describe_face
from wordparty.core.game import Action
from wordparty.tui.plain.fourwords import (
    APPEAL_COMMAND,
    HEARING_COMMANDS,
    describes_table,
    parses_moves,
)
from wordparty.tui.plain.loose_tiles import CALL_COMMAND, describe_stacks, is_command, read_call

COMMANDS = (
    ("ready", "be ready for the tiles to show"),
    ("WORD", "call a word"),
    ("pass", "give up this race"),
    CALL_COMMAND,
    APPEAL_COMMAND,
    *HEARING_COMMANDS,
)


@describes_table
def describe(view: WordView[RaceTable], table: RaceTable) -> list[str]:
    if table.race.phase == "ready" and not table.showing:
        close = table.last and len(table.last.calls) > 1
        lines = [f"{margin(table.last, view.names)}."] if table.last and close else []
        return [*lines, "Type ready."] if "ready" in view.status.open else lines
    if table.heights or not table.showing:
        return describe_stacks(table.showing, table.heights)
    centre, *dealt = map(describe_face, table.showing)
    if view.seat is not None:
        return [f"The centre: {centre}.", f"Your tile: {dealt[view.seat]}."]
    others = (f"{name}: {face}." for name, face in zip(view.names, dealt, strict=True))
    return [f"The centre: {centre}.", *others]


@parses_moves
def parse(view: WordView[RaceTable], table: RaceTable, line: str) -> Action:
    race = table.race
    if is_command(line, "ready") or not line.strip():
        return Ready(race.turn)
    if is_command(line, "pass"):
        return Pass(race.turn)
    typed, appeal = read_call(line)
    return Call(table.called_turn, typed.word, appeal=appeal)
