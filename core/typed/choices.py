"""Finds what was meant among a few choices. A near miss is suggested, never taken."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from wordparty.core.refusal import Refusal
from wordparty.core.text import clean, name_key
from wordparty.core.words.spelling import fold

T = TypeVar("T")
Name = TypeVar("Name", bound=str)

_LONGEST_QUOTE = 40
_SIGNED_OR_DECIMAL = re.compile(r"^\s*-\d|\d[.,]\d")  # Read loosely, 1.0 would be 10.
_SWITCH = {
    **dict.fromkeys(("on", "yes", "y", "true", "1", "enable", "enabled"), True),
    **dict.fromkeys(("off", "no", "n", "false", "0", "disable", "disabled", "none"), False),
}


def loosely(text: str) -> str:
    """The text without case, accents, spaces or punctuation: "Find & Flip" is "findandflip"."""
    # Unicode counts the apostrophe that some keyboards type (ʼ) as a letter.
    return "".join(filter(str.isalnum, fold(text).replace("&", "and").replace("ʼ", "")))


def quoted(text: str) -> str:
    """What was typed, fit to stand in a message."""
    return repr(clean(text[:_LONGEST_QUOTE]))


def find(text: str, spellings: Mapping[str, T]) -> T | None:
    wanted = "" if _SIGNED_OR_DECIMAL.search(text) else loosely(text)
    found = (meant for spelling, meant in spellings.items() if loosely(spelling) == wanted)
    return next(found, None) if wanted else None


def did_you_mean(text: str, spellings: Iterable[str]) -> str:
    """A sentence to add to a refusal, with a space before it, or "" if nothing is near."""
    from difflib import get_close_matches

    wanted = loosely(text[:_LONGEST_QUOTE])
    known = {loosely(spelling): spelling for spelling in reversed(list(spellings))}
    containing = [each for each in reversed(known) if len(wanted) > 1 and wanted in each]
    near = get_close_matches(wanted, known, n=1, cutoff=0.7) or sorted(containing, key=len)
    return f" Did you mean {known[near[0]]}?" if wanted and near else ""


def read_choice(
    text: str, choices: Sequence[Name], what: str, also: Mapping[str, Name] | None = None
) -> Name:
    """One of the choices, which `also` may give further names. `what` is a noun: "level"."""
    spellings = {choice: choice for choice in choices} | dict(also or {})
    if (found := find(text, spellings)) is not None:
        return found
    raise Refusal(
        f"There is no {what} called {quoted(text)}.{did_you_mean(text, spellings)} "
        f"Choose from {', '.join(choices)}."
    )


def find_switch(text: str) -> bool | None:
    return find(text, _SWITCH)


def read_switch(text: str, what: str) -> bool:
    """`what` starts a sentence: "Family mode"."""
    if (on := find_switch(text)) is None:
        raise Refusal(f"{what} can be on or off, not {quoted(text)}.")
    return on


def read_name(text: str, names: Sequence[str]) -> int:
    """The place of a person's name. `zoe` finds Zoë, unless a Zoe is here too."""
    for key in (name_key, loosely):
        places = [place for place, name in enumerate(names) if key(name) == key(text) != ""]
        if len(places) == 1:
            return places[0]
        if places:
            alike = " or ".join(names[place] for place in places)
            raise Refusal(f"{quoted(text)} could be {alike}. Type the name exactly.")
    raise Refusal(f"Nobody here is called {quoted(text)}.{did_you_mean(text, names)}")
