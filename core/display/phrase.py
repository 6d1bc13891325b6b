"""Text whose parts have meanings, such as good news or a seat's name. It is never markup."""

from typing import Literal

from msgspec import Struct

# "lit" is a word that is being made; "start" and "end" are its white and gray halves.
Stress = Literal["plain", "quiet", "strong", "accent", "good", "bad", "warn", "lit", "start", "end"]


class Span(Struct, frozen=True):
    text: str
    stress: Stress = "plain"
    seat: int | None = None  # It is in this seat's colour.


Phrase = tuple[Span, ...]


def phrase(text: str, stress: Stress = "plain", seat: int | None = None) -> Phrase:
    return (Span(text, stress, seat),) if text else ()


def chip(word: str) -> Phrase:
    """A four-letter word on its two small tiles."""
    return Span(word[:2].upper(), "start"), Span(word[2:], "end")


def spaced(*phrases: Phrase, gap: str = " ") -> Phrase:
    spans = (span for each in phrases if each for span in (Span(gap), *each))
    return tuple(spans)[1:]


def unstressed(spans: Phrase) -> str:
    return "".join(span.text.upper() if span.stress == "end" else span.text for span in spans)
