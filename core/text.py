"""Makes players' text safe to show: no escape codes, control or direction characters."""

import re
import unicodedata
from collections.abc import Iterable

_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(\x07|\x1b\\))")
_PILED_ACCENTS = 2


def clean(text: str) -> str:
    """One line of printable characters, with single spaces."""
    return " ".join(printable(text).split())


def printable(text: str) -> str:
    kept = []
    accents = 0
    for char in unicodedata.normalize("NFC", _ESCAPE_SEQUENCE.sub("", text)):
        category = unicodedata.category(char)
        accents = accents + 1 if category.startswith("M") else 0
        # Terminals disagree about the width of a character with a variation selector.
        unsure_width = "\ufe00" <= char <= "\ufe0f"
        if char.isspace():
            kept.append(" ")
        elif category not in ("Cc", "Cf", "Cs", "Co") and not unsure_width:
            kept.append(char if accents <= _PILED_ACCENTS else "")
    return "".join(kept)


def listed(names: list[str] | tuple[str, ...]) -> str:
    """Join names as a sentence would: "Ada, Ben and Cy"."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def named_scores(names: Iterable[str], scores: Iterable[int]) -> str:
    return ", ".join(f"{name} {score}" for name, score in zip(names, scores, strict=True))


def name_key(name: str) -> str:
    """Names with the same key are the same name."""
    return unicodedata.normalize("NFKC", clean(name)).casefold()
