"""Charades in plain mode, where typed clues stand in for the sketch pad."""

from wordparty.core.fourwords.calls import Pass
from wordparty.core.fourwords.flat_tiles import Make
from wordparty.core.fourwords.modes.charades.table import (
    Again,
    CharadesTable,
    Choose,
    Clue,
    Guess,
    Raise,
)
from wordparty.core.fourwords.state import WordView
from wordparty.core.game import Action
from wordparty.core.text import listed
from wordparty.tui.plain.fourwords import HEARING_COMMANDS, describes_table, parses_moves
from wordparty.tui.plain.loose_tiles import (
    CALL_COMMAND,
    check_tiles_given,
    describe_spread,
    is_command,
    read_call,
)

COMMANDS = (
    ("WORD", "choose your secret word, or guess the actor's"),
    ("appeal WORD", "choose a word that the dictionary lacks; the table votes when it is made"),
    ("clue TEXT", "as the actor, give everyone a clue"),
    ("raise", "raise your hand before you type your guess"),
    ("again", "ask the actor to repeat"),
    ("12 37", "as the actor, make your word from these two tiles"),
    ("pass", "give up guessing; as the actor, act no word, or use two blanks"),
    CALL_COMMAND,
    *HEARING_COMMANDS,
)


@describes_table
def describe(view: WordView[CharadesTable], table: CharadesTable) -> list[str]:
    names = view.names
    lines = [f"The secret word is {table.word.upper()}."] if table.word else []
    if table.phase == "make":
        lines += [
            f"{names[answer.seat]} guessed {answer.word.upper() if answer.word else 'nothing'}."
            for answer in table.answers
        ]
        if "make" in view.status.open:
            lines += [*describe_spread(table.spread), "Type two tiles, such as: 12 37"]
        return lines
    lines += [f"Clue: {clue.text}" for clue in table.clues]
    if table.sketch:
        lines.append(f"{names[table.actor]} is drawing, which plain text cannot show.")
    if table.hands:
        lines.append(f"Hands up, in order: {listed([names[hand.seat] for hand in table.hands])}.")
    return [*lines, "Act it out, or type: clue TEXT"] if "clue" in view.status.open else lines


@parses_moves
def parse(view: WordView[CharadesTable], table: CharadesTable, line: str) -> Action:
    for command, action in (("pass", Pass), ("raise", Raise), ("again", Again)):
        if is_command(line, command):
            return action(table.turn)
    typed, sure = read_call(line)
    if view.seat != table.actor:
        return Guess(table.turn, typed.word)
    if table.word is None:
        return Choose(table.turn, typed.word, sure)
    if table.phase == "make":
        check_tiles_given(typed, table.spread)
        return Make(table.turn, typed.word or table.word, typed.two_spots())
    first, _, rest = line.strip().partition(" ")
    return Clue(table.turn, rest if first.lower() == "clue" else line)
