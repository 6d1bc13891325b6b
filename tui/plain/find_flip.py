"""Find & Flip in plain mode."""

from wordparty.core.fourwords.loose.calls import Pass
from wordparty.core.fourwords.modes.find_flip import FindFlipView, Flip, Take
from wordparty.core.game import Action, AnyGame
from wordparty.core.refusal import Refusal
from wordparty.tui.plain.fourwords import (
    APPEAL_COMMAND,
    HEARING_COMMANDS,
    describe_hearing,
    parse_hearing,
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


def describe(game: AnyGame, view: FindFlipView) -> list[str]:
    if view.hearing:
        return describe_hearing(view, view.hearing)
    assert view.table
    lines = describe_stacks(view.table.tops, view.table.heights)
    return [*lines, "Type two stacks, such as: flip 1 3"] if "flip" in view.status.open else lines


def parse(game: AnyGame, view: FindFlipView, line: str) -> Action:
    if view.hearing:
        return parse_hearing(view, view.hearing, line)
    assert view.table
    turn, (typed, appeal) = view.table.turn, read_call(line)
    digits = [int(digit) - 1 for digit in line if digit in "0123456789"]
    if view.table.flipping or digits:
        if len(digits) != 2:
            raise Refusal("Give two stacks by number, such as 1 3.")
        stacks = digits[0], digits[1]
        if view.table.flipping or line.split()[0].lower() == "flip":
            return Flip(turn, stacks)
        return Take(turn, typed.word, stacks, appeal=appeal)
    return Pass(turn) if is_command(line, "pass") else Take(turn, typed.word, appeal=appeal)
