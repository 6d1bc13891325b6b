"""Nudges for a seat that has the hints handicap. They use only what the seat knows."""

from contextlib import suppress
from itertools import product

from wordparty.core.bluff.accents import Spellings, on_cards, shout, spellings_in
from wordparty.core.bluff.finding import best_word, ease
from wordparty.core.bluff.spelling import left_over
from wordparty.core.bluff.state import Showdown
from wordparty.core.bluff.view import BluffView
from wordparty.core.words.accents import accented
from wordparty.core.words.judge import EVERYDAY, Judge
from wordparty.core.words.solver import solve
from wordparty.core.words.work import WHILE_PLAYERS_WAIT, OutOfWork, Work

_EFFORT = 3_000
_DOUBTFUL = 0.4


def hint(view: BluffView, judge: Judge) -> str | None:
    if isinstance(view.phase, Showdown) and view.can("lay"):
        return table_hint(view.letters, view.laid, judge, view.spellings)
    if view.can("lastword"):
        word = best_word(view.hand, view.marks, judge, EVERYDAY)
        if not word:
            return "No everyday word is in this hand."
        return f"Your hand has {_opening(word, judge)}."
    if view.can("challenge") and ease(view.letters, view.marks) < _DOUBTFUL:
        return "The letters you know look hard to use up. A challenge could pay."
    if view.can("peek"):
        unseen = [at for at, spot in enumerate(view.table) if not spot.letter]
        if not unseen:
            return "You have seen every card, so any peek will do."
        return f"You have not seen card {unseen[0] + 1} yet."
    if view.can("play"):
        card = max(view.hand, key=lambda card: ease(view.letters + card, view.marks))
        return f"Playing {card.upper()} keeps the table easiest, in case you are challenged."
    if view.can("challenge"):
        return "The letters you know look easy enough. A challenge would be risky."
    return None


def table_hint(letters: str, laid: tuple[str, ...], judge: Judge, spellings: Spellings = ()) -> str:
    """The next word of a solution that keeps as many of the laid words as it can."""
    work = Work(WHILE_PLAYERS_WAIT)
    with suppress(OutOfWork):
        for limit, kept in product((EVERYDAY, None), range(len(laid), -1, -1)):
            rest = left_over(letters, laid[:kept]) or ""
            if words := solve(rest, judge, limit=limit, effort=_EFFORT, work=work):
                if kept < len(laid):
                    last = shout(laid[-1:], spellings)
                    return f"Take back {last}: it leaves letters that are hard to use."
                word = max(words, key=len)
                if len(words) == 1:
                    return f"Look for {_opening(word, judge)}."
                return f"Try {accented(word, judge.dictionary.language).upper()}."
    return "I can find no way to use every card. There may be none."


def _opening(word: str, judge: Judge) -> str:
    start = on_cards(word, spellings_in(word, judge))[: len(word) // 2]
    return f"a word of {len(word)} letters that starts with {start.upper()}"
