"""What the modes without a board share about turns, timers and words that are written down."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wordparty.core.fourwords.joins import read_word
from wordparty.core.fourwords.state import Outlook, State
from wordparty.core.game import Action
from wordparty.core.refusal import Refusal
from wordparty.core.setup import Option, Setup

if TYPE_CHECKING:
    from wordparty.core.words.judge import Judge


class Pass(Action, frozen=True):
    turn: int


def check_turn(named: int, turn: int) -> None:
    if named != turn:
        raise Refusal("Too late: play has moved on.")


def check_open(action: Action, outlook: Outlook) -> None:
    if type(action).__name__.lower() not in outlook.open:
        raise Refusal(f"Not now. {outlook.prompt.rstrip('.!?')}.")


def is_agreed(state: State, word: str, judge: Judge) -> bool:
    """Whether the dictionary has the word, or the table has allowed it before."""
    allowed = word in state.sheet.accepted or word in state.setup.accepted
    return allowed or judge.accepts(word, "fourwords")


def read_secret(state: State, text: str, sure: bool, judge: Judge) -> str:
    """A word that is chosen now and made later. A slip is caught while it can still be mended."""
    word = read_word(text)
    if judge.is_slur(word):
        raise Refusal("That word is a slur, and counts in no game.")
    if judge.is_contraction(word):
        raise Refusal(f"{word.upper()} is a contraction, and contractions don't count.")
    if not (sure or is_agreed(state, word, judge)):
        raise Refusal(f"{word.upper()} is not in the dictionary. Mend it, or ask the table.")
    return word


def seconds_for_all(setup: Setup, timer: Option) -> float | None:
    """A timer that everyone shares is stretched for the player who has most help."""
    return max(setup.seconds(timer, seat) or 0 for seat in setup.seats) or None
