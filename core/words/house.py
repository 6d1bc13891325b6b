"""Reads house words from text, as people type them or a spreadsheet saves them.

Words stand one on a line or between commas. `!word` bans a word, and so does standing under a
heading such as "Banned:". A dash cannot ban, because people use it for bullet lists.
"""

import csv
import re
from collections.abc import Iterator

from wordparty.core.refusal import Refusal
from wordparty.core.words.dictionary import HouseWords
from wordparty.core.words.spelling import fold, is_spelled

MAX_HOUSE_WORDS = 20_000
LONGEST_WORD = 64

_LONGEST_LINE = 100_000
_BULLET = re.compile(r"^(?:[-*+•·–—]\s*|\d+[.)]\s*|\d+\s+)")
_MEANING = re.compile(r"\s*[:=(]|\s+[-–—]\s")
_RULE = re.compile(r"[-=_*~]{3,}")
_QUOTES = "\"'“”‘„«»` "
_WORD_HEADERS = {"word", "words", "house word", "house words", "term", "terms"}
_BANNING = re.compile(r"\b(?:bans?|banned|forbidden|not allowed|blocked)\b")
_ADDING = re.compile(r"\b(?:add|added|allow|allowed|extra|words?)\b")


def parse_house_words(text: str) -> HouseWords:
    # A dict keeps each word once, in the file's order, with whether it is banned.
    words: dict[str, bool] = {}
    for number, cell, banning in _cells(_lines(text)):
        word = fold(cell).strip(_QUOTES)
        banned = banning or word.startswith("!")
        word = word.removeprefix("!").strip().removesuffix(".")
        _check(word, cell, number)
        words[word] = banned or words.get(word, False)
        if len(words) > MAX_HOUSE_WORDS:
            raise Refusal(
                f"line {number}: a table can have {MAX_HOUSE_WORDS:,} house words at most."
            )
    return HouseWords(
        added=tuple(word for word, banned in words.items() if not banned),
        banned=tuple(word for word, banned in words.items() if banned),
    )


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that says something, with its number. An underlined title becomes a heading."""
    lines = [*text.splitlines(), ""]
    for number, raw in enumerate(lines[:-1], 1):
        if not raw:
            continue
        if len(raw) > _LONGEST_LINE:
            raise Refusal(f"line {number} is too long. Put each word on a line of its own.")
        line = re.sub("[\ufeff\u200b\x1a]", "", raw).strip(" \xa0")
        if line.startswith("#"):
            title = fold(line.strip("# "))
            if _BANNING.fullmatch(title.removesuffix(":").removesuffix(" words")):
                yield number, f"{title}:"
        elif line.strip() and not _RULE.fullmatch(line) and not re.fullmatch("sep=.", line):
            underlined = number == 1 and _RULE.fullmatch(lines[number].strip())
            yield number, f"{line}:" if underlined else line.partition(" #")[0]


def _cells(lines: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str, bool]]:
    """Each would-be word, with its line's number and whether its heading bans it."""
    banning = False
    column: int | None = None
    delimiter = ","
    first = True
    for number, line in lines:
        if column is not None:
            cells = _split(line, delimiter)[column : column + 1]
        elif first and (header := _header(line)):
            column, delimiter = header
            cells = []
        elif first and fold(line).strip(_QUOTES) in _WORD_HEADERS:
            cells = []
        else:
            label, colon, rest = _BULLET.sub("", line.strip()).partition(":")
            title = fold(label)
            if colon and (
                _BANNING.search(title) or _ADDING.search(title) or not rest.strip(",;\t ")
            ):
                banning = bool(_BANNING.search(title))
                line = rest
            cells = _split(_without_meaning(line), _delimiter(line))
        first = first and line == ""
        for cell in cells:
            if word := _without_meaning(cell):
                yield number, word, banning


def _header(line: str) -> tuple[int, str] | None:
    """The column of words and the delimiter, if the line is a spreadsheet's header."""
    delimiter = _delimiter(line)
    names = [fold(cell).strip() for cell in _split(line, delimiter)]
    column = next((at for at, name in enumerate(names) if name in _WORD_HEADERS), None)
    return None if column is None or len(names) == 1 else (column, delimiter)


def _delimiter(line: str) -> str:
    return next((mark for mark in "\t;|" if mark in line), ",")


def _split(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])


def _without_meaning(text: str) -> str:
    return _MEANING.split(_BULLET.sub("", text.strip()), maxsplit=1)[0].strip()


def _check(word: str, typed: str, number: int) -> None:
    if is_spelled(word) and 2 <= len(word) <= LONGEST_WORD:
        return
    if len(word.split()) > 1:
        cure = "Put commas between words, a colon after a title or before a meaning"
    elif is_spelled(word):
        cure = f"A word has 2 to {LONGEST_WORD} letters"
    else:
        cure = "A word has only the letters A to Z, with or without accents"
    raise Refusal(f"line {number}: {typed[:40]!r} is not one word. {cure}.")
