"""Reads house words from text, as people type them or a spreadsheet saves them.

Words stand one on a line or between commas. `!word` bans a word, and so does standing under a
heading such as "Banned:". A dash cannot ban, because people use it for bullet lists.
"""

import csv
import re

from wordparty.core.refusal import Refusal
from wordparty.core.words.dictionary import HouseWords
from wordparty.core.words.spelling import fold, is_spelled

LONGEST_WORD = 64

_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")
_BULLET = re.compile(r"^(?:[-–—]\s+|[*+•·]\s*|\d{1,9}[.)\s]\s*)")
_ASIDE = re.compile(r"\([^()]*\)")
_MEANING = re.compile(r"[:=]|\s[-–—]\s")
_DECORATION = re.compile(r"[-=_*~]{3,}|```\w*|sep=.")
_QUOTES = "\"'“”‘„«»` "
_WORD_HEADERS = {"word", "words", "house word", "house words", "term", "terms"}
_BANNING = re.compile(r"\b(?:ban|banned|forbidden|not allowed|blocked)\b")
_ADDING = re.compile(r"\b(?:add|added|allow|allowed|extra|words)\b")
_LONGEST_ROW = 100_000


def parse_house_words(text: str) -> HouseWords:
    reader = _Reader()
    lines = [*_INVISIBLE.sub("", text).splitlines(), ""]
    underlined_title = len(lines) > 1 and lines[1].startswith(("===", "---"))
    for number, line in enumerate(lines, 1):
        if line and not (number == 1 and underlined_title):
            try:
                reader.read(line)
            except Refusal as refusal:
                raise Refusal(f"line {number}: {refusal}") from None
    return HouseWords(
        added=tuple(word for word, banned in reader.banned.items() if not banned),
        banned=tuple(word for word, banned in reader.banned.items() if banned),
    )


class _Reader:
    def __init__(self) -> None:
        # Each word once, in the file's order, with whether it is banned.
        self.banned: dict[str, bool] = {}
        self._banning = False
        self._has_meanings = False
        self._spreadsheet: tuple[int, str] | None = None

    def read(self, line: str) -> None:
        if self.banned and not self._spreadsheet and line.isalpha():
            self._add(line)
        elif line.lstrip().startswith("#"):
            self._read_heading(fold(line), resets=False)
        elif line.strip() and not _DECORATION.fullmatch(line.strip()):
            for cell in self._cells(line.partition(" #")[0]):
                self._add(cell)

    def _cells(self, line: str) -> list[str]:
        if self._spreadsheet:
            column, delimiter = self._spreadsheet
            return _split(line, delimiter)[column : column + 1]
        line = _ASIDE.sub("", _BULLET.sub("", line.strip()))
        if not self.banned and self._read_header(line):
            return []
        label, colon, rest = line.partition(":")
        title = fold(label)
        if colon and (_BANNING.search(title) or _ADDING.search(title)):
            self._read_heading(title, resets=True)
            line = rest
        elif colon and not rest.strip(",;\t ") and not (self._has_meanings and is_spelled(title)):
            self._read_heading(title, resets=True)
            return []
        words, *meanings = _MEANING.split(line)
        if len(meanings) > 1 and re.search("[,;]", meanings[0]):
            raise Refusal("put each word and its meaning on a line of their own.")
        self._has_meanings |= bool(meanings)
        return _split(words, _delimiter(words))

    def _read_heading(self, title: str, resets: bool) -> None:
        # A comment that only mentions banning is not a heading.
        if resets or len(title.split()) <= 3:
            if _BANNING.search(title) and "!" not in title:
                self._banning = True
            elif resets or _ADDING.search(title):
                self._banning = False

    def _read_header(self, line: str) -> bool:
        delimiter = _delimiter(line)
        names = [fold(cell).strip() for cell in _split(line, delimiter)]
        column = next((at for at, name in enumerate(names[:5]) if name in _WORD_HEADERS), None)
        if column is not None and len(names) > 1:
            self._spreadsheet = column, delimiter
        return column is not None

    def _add(self, cell: str) -> None:
        word = fold(cell).strip().strip(_QUOTES)
        if not word:
            return
        banned = self._banning or word.startswith("!")
        word = word.removeprefix("!").strip().removesuffix(".")
        if not (is_spelled(word) and 2 <= len(word) <= LONGEST_WORD):
            raise Refusal(f"{cell.strip()[:40]!r} is not one word. {_cure(word)}.")
        self.banned[word] = banned or self.banned.get(word, False)


def _delimiter(line: str) -> str:
    return next((mark for mark in "\t;|" if mark in line), ",")


def _split(line: str, delimiter: str) -> list[str]:
    if '"' not in line or len(line) > _LONGEST_ROW:
        return line.split(delimiter)
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))


def _cure(word: str) -> str:
    if word.startswith("-"):
        return "To ban a word, put ! before it; a bullet needs a space after it"
    if len(word.split()) > 1:
        return "Put commas between words, and a colon after a title or before a meaning"
    if is_spelled(word):
        return f"A word has 2 to {LONGEST_WORD} letters"
    return "A word has only the letters A to Z, with or without accents"
