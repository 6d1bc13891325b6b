"""What every FourWords layout says and takes in plain mode while a word is before the table."""

from collections.abc import Callable
from typing import Any, TypeVar

from wordparty.core.fourwords.hearing import Confirm, Contest, Find, GiveUp, Hearing, Retry, Vote
from wordparty.core.fourwords.state import WordView
from wordparty.core.game import Action, AnyGame
from wordparty.core.refusal import Refusal

T = TypeVar("T")

HEARING_COMMANDS = (
    ("yes, no", "vote on a word, or on another player's find"),
    ("retry, contest", "answer the table's no"),
    ("find WORD", "in a contest, search the built-in dictionary for it"),
    ("find MEANING; SOURCE", "in a contest, report a find from another dictionary"),
    ("give up", "stop looking"),
)
APPEAL_COMMAND = ("appeal WORD", "make the same move, and put a refused word to the table")


def split_appeal(line: str) -> tuple[str, bool]:
    """The line without a leading "appeal", and whether it had one."""
    first, _, rest = line.strip().partition(" ")
    return (rest.strip(), True) if first.lower() == "appeal" else (line.strip(), False)


def describes_table(
    describe_table: Callable[[WordView[T], T], list[str]],
) -> Callable[[AnyGame, WordView[T]], list[str]]:
    """Makes a layout's `describe`, which tells of the hearing while one hides the table."""

    def describe(game: AnyGame, view: WordView[T]) -> list[str]:
        if view.hearing:
            return _describe_hearing(view, view.hearing)
        assert view.table is not None
        return describe_table(view, view.table)

    return describe


def parses_moves(
    parse_move: Callable[[WordView[T], T, str], Action],
) -> Callable[[AnyGame, WordView[T], str], Action]:
    """Makes a layout's `parse`, which takes only the hearing's commands during one."""

    def parse(game: AnyGame, view: WordView[T], line: str) -> Action:
        if view.hearing:
            return _parse_hearing(view, view.hearing, line)
        assert view.table is not None
        return parse_move(view, view.table, line)

    return parse


def _describe_hearing(view: WordView[Any], hearing: Hearing) -> list[str]:
    caller, word = view.names[hearing.seat], hearing.word.upper()
    lines = [f"The clock is stopped. {caller} called {word}, for {hearing.points} points."]
    lines += [hearing.doubt] if hearing.doubt else []
    lines += [
        f"{view.names[claim.seat]} found it in {claim.source}: {claim.definition}"
        for claim in hearing.claims
    ]
    return [*lines, _what_to_type(view, hearing)]


def _parse_hearing(view: WordView[Any], hearing: Hearing, line: str) -> Action:
    command, _, rest = line.strip().partition(" ")
    match command.lower(), rest.strip().lower():
        case ("yes" | "y" | "no" | "n") as answer, "":
            agree = answer.startswith("y")
            claim = hearing.claim_for(view.seat)
            return Confirm(claim.seat, agree) if claim else Vote(hearing.word, agree)
        case "retry", "":
            return Retry()
        case "contest", "":
            return Contest()
        case ("give", "up") | ("giveup", ""):
            return GiveUp()
        case "find", _:
            return read_find(hearing, rest)
    raise Refusal(_what_to_type(view, hearing))


def read_find(hearing: Hearing, text: str) -> Find:
    if text.strip().lower() == hearing.word:
        return Find()
    definition, semicolon, source = text.rpartition(";")
    if not semicolon or not definition.strip():
        word = hearing.word.upper()
        raise Refusal(f"Give {word} to look it up here, or a find like this: meaning; source")
    return Find(definition.strip(), source.strip())


def _what_to_type(view: WordView[Any], hearing: Hearing) -> str:
    actions = view.status.open
    if "vote" in actions or "confirm" in actions:
        return "Type yes or no."
    if "retry" in actions:
        return "Type retry or contest."
    if "find" in actions:
        return f"Type find {hearing.word}, or find MEANING; SOURCE, or give up."
    return "Wait for the others."
