"""Bans that are marked on a word's own line become `!word`, and pictures are taken off."""

import re
import unicodedata
from collections.abc import Sequence

from msgspec.structs import replace

from wordparty.core.lists.bans import says_ban
from wordparty.core.lists.layout.cells import split_cells
from wordparty.core.lists.layout.parts import Line, Part
from wordparty.core.lists.report import Report
from wordparty.core.lists.word_line import is_one_word

_CROSSES = frozenset("❌❎🚫⛔✗✘✖")
_IN_BRACKETS = re.compile(r"(\S+) ?[(\[](?:ban|banned|not allowed)[)\]]", re.IGNORECASE)
_IN_A_COLUMN = re.compile(r"(?!ban\b)(\w+)[,;\t]banned", re.IGNORECASE)
_SAMPLE = 500


def with_plain_marks(parts: Sequence[Part], report: Report) -> list[Part]:
    listed = (part for part in parts[:_SAMPLE] if isinstance(part, Line) and part.kind != "hash")
    rulings = {_ruled(line.text)[1] for line in listed}
    has_rulings = rulings == {True, False}
    marked: list[Part] = []
    for part in parts:
        if isinstance(part, Line) and not part.text.isalpha():
            text, bans = _ruled(part.text) if has_rulings else _unmarked(part.text)
            if bans:
                report.read_as("bans that are marked beside the word")
            part = replace(part, text=f"!{text}" if bans else text)
        marked.append(part)
    return marked


def _ruled(text: str) -> tuple[str, bool | None]:
    """`qi,no`. One such line could be two words, so every line must be like it."""
    word, *rest = split_cells(text)
    return (word, says_ban(rest[0])) if len(rest) == 1 else (text, None)


def _unmarked(text: str) -> tuple[str, bool]:
    if noted := _IN_BRACKETS.fullmatch(text) or _IN_A_COLUMN.fullmatch(text):
        return noted[1], True
    if text.isascii():
        return text, False
    bare = "".join(char for char in text if not _is_picture(char)).strip()
    crossed = not _CROSSES.isdisjoint(text) and says_ban(bare) is None
    return bare or text, crossed and is_one_word(re.split(r":| [-–(]", bare)[0])


def _is_picture(char: str) -> bool:
    is_emoji_part = char in "\ufe0f\u200d" or "\U0001f3fb" <= char <= "\U0001f3ff"
    return is_emoji_part or (unicodedata.category(char) == "So" and char != "\ufffd")
