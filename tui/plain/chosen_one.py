"""The Chosen One in plain mode, where a steady hand types some digits backwards."""

from wordparty.core.fourwords.calls import Pass
from wordparty.core.fourwords.modes.chosen_one.steady_hand import Wobble
from wordparty.core.fourwords.modes.chosen_one.table import (
    MOST_CHOSEN_POINTS,
    ChosenTable,
    Cover,
    Open,
    Steady,
)
from wordparty.core.fourwords.state import WordView
from wordparty.core.game import Action
from wordparty.core.refusal import Refusal
from wordparty.core.text import listed
from wordparty.tui.plain.fourwords import (
    APPEAL_COMMAND,
    HEARING_COMMANDS,
    describes_table,
    parses_moves,
)
from wordparty.tui.plain.loose_tiles import (
    PASS_COMMAND,
    Typed,
    check_tiles_given,
    describe_spread,
    is_command,
    read_call,
)

COMMANDS = (
    ("WORD 12 37", "open a round: tile 12 becomes The Chosen One"),
    ("WORD 37", "make a word from the chosen pair and tile 37"),
    ("DIGITS", "lay your tile steadily: type the digits that you are given, backwards"),
    PASS_COMMAND,
    APPEAL_COMMAND,
    *HEARING_COMMANDS,
)


@describes_table
def describe(view: WordView[ChosenTable], table: ChosenTable) -> list[str]:
    actions = view.status.open
    if table.wobble and "steady" in actions:
        digits = " ".join(table.wobble.digits)
        return [f"Type these digits backwards: {digits}. One slip knocks the stack over."]
    lines = []
    if playing := table.round:
        pair, words = playing.chosen.pair, listed([word.upper() for word in playing.words])
        lines.append(f"The chosen pair is {pair.label}, worth {pair.points}. Made so far: {words}.")
    if "open" in actions:
        limit = f"The first pair's limit is {MOST_CHOSEN_POINTS} points."
        how = f"Type a word and two tiles, such as: hill 12 37. {limit}"
        return [*describe_spread(table.spread), how]
    if playing and "cover" in actions:
        starts, ends, blanks = describe_spread(table.spread, playing.taken)
        wanted = ends if playing.chosen.pair.white else starts
        return [*lines, wanted, blanks, "Type a word and its other tile, such as: hill 37"]
    return lines


@parses_moves
def parse(view: WordView[ChosenTable], table: ChosenTable, line: str) -> Action:
    if table.wobble:
        return typed_steady(table.turn, table.wobble, line)
    if is_command(line, "pass"):
        return Pass(table.turn)
    typed, appeal = read_call(line)
    check_tiles_given(typed, table.spread, table.round.taken if table.round else ())
    return word_move(table, typed, appeal)


def word_move(table: ChosenTable, typed: Typed, appeal: bool) -> Open | Cover:
    if table.round is None:
        return Open(table.turn, typed.word, typed.two_spots(), appeal=appeal)
    spots = [spot for spot in typed.spots if spot != table.round.chosen.spot] or typed.spots
    if len(spots) != 1:
        raise Refusal("Give the number of one tile, after your word.")
    return Cover(table.turn, typed.word, spots[0], appeal=appeal)


def typed_steady(turn: int, wobble: Wobble, text: str) -> Steady:
    """Anything but a real attempt is refused, since a miss loses the game."""
    if sum(map(str.isdigit, text)) != len(wobble.digits) or any(map(str.isalpha, text)):
        raise Refusal(f"Type these digits backwards, last one first: {' '.join(wobble.digits)}")
    return Steady(turn, wobble.typed_backwards(text))
