"""Nudges for a seat that has the hints handicap. They use only what the seat knows."""

from wordparty.core.bluff.view import BluffView
from wordparty.core.words.judge import Judge


def hint(view: BluffView, judge: Judge) -> str | None:
    return None
