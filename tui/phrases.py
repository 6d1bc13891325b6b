"""A Display's phrases as Textual content. Nothing here is read as markup."""

from functools import lru_cache

from textual.color import Color
from textual.content import Content
from textual.style import Style

from wordparty.core.display.phrase import Phrase, Stress
from wordparty.tui.look import (
    ACCENT,
    BAD,
    GOOD,
    LIT,
    MUTED,
    STRONG,
    TEXT,
    WARNING,
    Ink,
    Look,
    seat_ink,
)

_INKS: dict[Stress, Ink] = {
    "plain": TEXT,
    "quiet": MUTED,
    "strong": STRONG,
    "accent": ACCENT,
    "good": GOOD,
    "bad": BAD,
    "warn": WARNING,
    "lit": LIT,
    "start": Ink("white_ink", "tile_white", bold=True),
    "end": Ink("gray_ink", "tile_gray", bold=True),
}


def stress_ink(stress: Stress, seat: int | None = None) -> Ink:
    return _INKS[stress] if seat is None else seat_ink(seat)


def content(phrase: Phrase, look: Look) -> Content:
    return Content("").join(
        inked(span.text, stress_ink(span.stress, span.seat), look) for span in phrase
    )


def inked(text: str, ink: Ink, look: Look) -> Content:
    """Plain text keeps the colour of its widget, so that it shows on a cursor too."""
    return Content(text) if ink == TEXT else Content.styled(text, _style(ink, look))


@lru_cache(256)
def _style(ink: Ink, look: Look) -> Style:
    return Style(
        foreground=Color.parse(look.css(ink.colour)),
        background=Color.parse(look.css(ink.on)) if ink.on else None,
        bold=ink.bold or None,
        underline=ink.underline or None,
        reverse=look.style(ink).reverse,
    )
