"""Find & Flip in plain mode."""

from wordparty.core.fourwords.calls import Pass
from wordparty.core.fourwords.modes.find_flip.game import FindFlipTable, Flip, Take
from wordparty.core.fourwords.state import WordView
from wordparty.core.game import Action
from wordparty.core.refusal import Refusal
from wordparty.tui.plain.fourwords import (
    APPEAL_COMMAND,
    HEARING_COMMANDS,
    describes_table,
    parses_moves,
)
from wordparty.tui.plain.loose_tiles import (
    CALL_COMMAND,
    PASS_COMMAND,
    describe_stacks,
    is_command,
    read_call,
)

COMMANDS = (
    ("WORD", "make it from the two tiles that score most"),
    ("WORD 1 3", "make it from these two stacks"),
    ("flip 1 3", "after your word, flip these two tiles"),
    PASS_COMMAND,
    CALL_COMMAND,
    APPEAL_COMMAND,
    *HEARING_COMMANDS,
)


@describes_table
def describe(view: WordView[FindFlipTable], table: FindFlipTable) -> list[str]:
    lines = describe_stacks(table.tops, table.heights)
    return [*lines, "Type two stacks, such as: flip 1 3"] if "flip" in view.status.open else lines


@parses_moves
def parse(view: WordView[FindFlipTable], table: FindFlipTable, line: str) -> Action:
    turn, (typed, appeal) = table.turn, read_call(line)
    digits = [int(digit) - 1 for digit in line if digit in "0123456789"]
    if table.flipping or digits:
        if len(digits) != 2:
            raise Refusal("Give two stacks by number, such as 1 3.")
        stacks = digits[0], digits[1]
        if table.flipping or line.split()[0].lower() == "flip":
            return Flip(turn, stacks)
        return Take(turn, typed.word, stacks, appeal=appeal)
    return Pass(turn) if is_command(line, "pass") else Take(turn, typed.word, appeal=appeal)
