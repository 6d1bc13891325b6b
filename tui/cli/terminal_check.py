"""Screens need a terminal; without one, say what works instead."""

import os
import sys

from wordparty.core.refusal import Refusal


def has_terminal() -> bool:
    streams = (sys.stdin, sys.stdout)
    return all(each and each.isatty() for each in streams) and os.environ.get("TERM") != "dumb"


def require_terminal(cure: str = "Add --plain to play with lines of text.") -> None:
    if not has_terminal():
        raise Refusal(f"There is no terminal to draw the screen on. {cure}")
