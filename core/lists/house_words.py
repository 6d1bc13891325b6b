"""Reads a list of house words. An entry that cannot be played is skipped, never fatal.

`!word` bans a word, and so does standing under a heading such as "Banned:". A dash cannot ban,
because people use it for bullets.
"""

import re
from collections.abc import Sequence

from wordparty.core.lists import bans
from wordparty.core.lists.layout import read_layout
from wordparty.core.lists.layout.cells import is_number, split_cells
from wordparty.core.lists.layout.parts import Line, Part, Table
from wordparty.core.lists.layout.spreadsheet import is_total
from wordparty.core.lists.report import Report
from wordparty.core.lists.word_columns import is_header, is_word_head, table_cells
from wordparty.core.lists.word_line import (
    entries,
    filled_cells,
    habits_of,
    is_one_word,
    is_wordy,
    split_meaning,
)
from wordparty.core.refusal import Refusal
from wordparty.core.typed.words import bare_word
from wordparty.core.words.dictionary import Dictionary, HouseWords
from wordparty.core.words.spelling import fold, is_spelled

LONGEST_WORD = 64

_SAMPLE = 500  # Lines that show a file's habits.
_HUNSPELL = re.compile(r"\A\ufeff?\d+\s*\n(?=(?:.*\n){0,200}?[^\s/]+/\w)")
_AFFIXES = re.compile(r"(?m)(?<=\S)(?:/|\t| \w\w:).*$")
_FLAGS = re.compile(r"(?<=[a-z])/[A-Z0-9]+$")
_ABOUT_THE_FILE = re.compile(r"Notes?|NOTE|Source|Author|Date|Title|Name|Updated|Version|By|Tip")


def parse_house_words(text: str, language: str = "en") -> tuple[HouseWords, tuple[str, ...]]:
    """The words, and sentences that say what was added, banned and skipped."""
    report = Report()
    if _HUNSPELL.match(text):
        report.read_as("a Hunspell dictionary, without the endings that its flags stand for")
        text = _AFFIXES.sub("", text)
    reader = _Reader(read_layout(text, is_header, report), language, report)
    reader.read()
    added = {word: line for word, line in reader.added.items() if word not in reader.banned}
    for verb, words in (("Added", added), ("Banned", reader.banned)):
        report.took(verb, "word", {word.upper(): line for word, line in words.items()})
    return HouseWords(tuple(added), tuple(reader.banned)), report.sentences()


def house_word(text: str) -> str:
    """One entry as the cards spell it. The refusal's text is a clause that gives the cause."""
    word = fold(bare_word(text[: LONGEST_WORD * 4]).rstrip("+$^")).strip()
    if text.startswith("-") and is_spelled(word):
        raise Refusal("to ban a word, put ! before it; a bullet needs a space after it")
    if len(word.split()) > 1:
        raise Refusal("it is not one word; put commas between words")
    if not is_spelled(word):
        raise Refusal("a word has only the letters A to Z, accents aside")
    if not 2 <= len(word) <= LONGEST_WORD:
        raise Refusal(f"a word has 2 to {LONGEST_WORD} letters")
    return word


class _Reader:
    def __init__(self, parts: Sequence[Part], language: str, report: Report) -> None:
        self.added: dict[str, int] = {}  # Each word's first line.
        self.banned: dict[str, int] = {}
        self._parts, self._language, self._report = parts, language, report
        self._sections = bans.Sections()
        self._label_bans: bool | None = None  # `Banned: qi, za` reaches to the next blank line.
        self._parent: Line | None = None  # A bullet heads only what is indented under it.
        listed = (p for p in parts if isinstance(p, Line) and p.kind in ("plain", "bullet"))
        texts = [line.text for line, _ in zip(listed, range(_SAMPLE), strict=False)]
        self._habits = habits_of([text for text in texts if not text.endswith(":")])
        labelled = [(head, rest) for head, rest in map(split_meaning, texts) if rest]
        unruled = [pair for pair in labelled if not _is_list_label(pair[0])]
        self._has_groups = any(self._is_surely_group(*pair) for pair in unruled)
        self._meanings = [
            head
            for head, rest in unruled
            if not (self._is_group(head, rest) or _ABOUT_THE_FILE.fullmatch(head))
        ]

    def read(self) -> None:
        for part, below in zip(self._parts, [*self._parts[1:], None], strict=False):
            if isinstance(part, Table):
                self._read_table(part)
                continue
            if part.opens:
                self._label_bans = None
            if self._parent and part.depth <= self._parent.depth:
                self._parent = None
                self._sections.leave()
            if part.kind == "hash":
                self._read_hash(part)
            elif self._is_heading(part, below):
                self._enter(part, bans.says_ban(part.text))
            elif part.text.isalpha():
                self._take(part.number, part.text)
            elif not (self._habits.records and is_total(split_cells(part.text), below is None)):
                self._read_line(part)

    def _read_table(self, table: Table) -> None:
        for cell, ruling in table_cells(table, self._report):
            self._label_bans = ruling
            if cell.text.endswith(":") and bans.says_ban(cell.text) is not None:
                self._enter(cell, bans.says_ban(cell.text))
                continue
            for entry in filled_cells(split_meaning(cell.text)[0]):
                self._take(cell.number, entry)
        self._label_bans = None

    def _read_hash(self, line: Line) -> None:
        ruling = bans.says_ban(line.text)
        placed = line.opens or line.depth > 1
        short = bans.is_short(line.text) and (ruling is False or _is_list_label(line.text))
        if line.depth and (placed or short or bans.leads_with_ban(line.text)):
            self._enter(line, ruling)
        if bans.mentions_ban(line.text) and ruling is not False and not self._sections.banning:
            self._report.skip(line.number, line.text, "it is a comment; to ban, write Banned:")

    def _is_heading(self, line: Line, below: Part | None) -> bool:
        text = line.text
        if line.kind == "title":
            return not self._is_defined(line, below)
        if text.isalpha():
            if not (self.added or self.banned) and is_word_head(text):
                return True
            if not (line.opens and bans.is_lone_heading(text)) or below is None:
                return self._stands_over_bullets(line, below) and self._known(text)
            return line.number > 1 or not text.islower()
        label, colon, rest = text.partition(":")
        if colon and not rest.strip(",;\t "):
            # Among words with meanings, this is one whose meaning is missing.
            return not (self._meanings and is_one_word(label)) or _is_list_label(label)
        text = text.rstrip(",;\t ")
        if below is None or colon or (line.kind == "bullet" and not _is_parent(line, below)):
            return False
        if len(filled_cells(text)) > 1 or len(text.split()) < 2 or self._habits.annotated:
            return False
        if bans.says_ban(text) is not None and (line.opens or bans.leads_with_ban(text)):
            return split_meaning(text)[1] is None and (text[0].isupper() or _names_list(text))
        titled = text[0].isupper() and not text.isupper() and not is_wordy(text)
        ends_bans = self._sections.banning and not self._sections.empty
        return line.opens and titled and (ends_bans or self._stands_over_bullets(line, below))

    def _is_defined(self, title: Line, below: Part | None) -> bool:
        """A word set as a title above its meaning."""
        if not (isinstance(below, Line) and is_one_word(title.text)) or _is_list_label(title.text):
            return False
        return title.depth > 0 and is_wordy(below.text) and not self._known(title.text)

    def _stands_over_bullets(self, line: Line, below: Part | None) -> bool:
        if not isinstance(below, Line) or below.kind != "bullet" or line.text.islower():
            return False
        return line.kind == "plain" or _is_parent(line, below)

    def _enter(self, heading: Line, ruling: bool | None) -> None:
        ranked = heading.kind in ("hash", "title")
        self._sections.enter(heading.depth + (0 if ranked else bans.Sections.UNRANKED), ruling)
        self._label_bans = None
        self._parent = heading if heading.kind == "bullet" and ":" not in heading.text else None
        if ruling:
            self._report.read_as(f"bans under the heading on line {heading.number}")

    def _read_line(self, line: Line) -> None:
        text, rest = split_meaning(_FLAGS.sub("", line.text))
        if rest and self._labels_a_list(text, rest):
            self._label_bans, text = bans.says_ban(text), rest
        elif rest and self._is_group(text, rest):
            self._report.read_as("groups of words after a label")
            self._label_bans, text = None, rest
        elif rest and _ABOUT_THE_FILE.fullmatch(text) and not self._meanings:
            self._report.skip(line.number, line.text, "it is a note")
            return
        elif rest and re.search(r"[,;] *\w+ *[:=]", rest) and not is_wordy(rest.split(",")[0]):
            self._report.skip(line.number, rest, "give each word and its meaning a line")
        found, reading = entries(text, self._habits, self._known)
        if reading:
            self._report.read_as(reading)
        for entry in found:
            self._take(line.number, entry)

    def _labels_a_list(self, label: str, rest: str) -> bool:
        """`Banned: qi, za`, but not `forbidden: taboo` among other words with meanings."""
        if not _is_list_label(label) or label.startswith("!"):
            return False
        if not is_one_word(label):
            return True
        like_the_others = any(head.islower() == label.islower() for head in self._meanings)
        cells = filled_cells(rest)
        plainly_bans = label.lower() in ("ban", "banned")
        return not is_wordy(cells[0] if cells else "") and (plainly_bans or not like_the_others)

    def _is_group(self, label: str, rest: str) -> bool:
        cells = filled_cells(rest)
        if not cells or any(map(is_wordy, cells)) or not any(map(is_one_word, cells)):
            return False
        return self._is_surely_group(label, rest) or (self._has_groups and self._is_label(label))

    def _is_surely_group(self, label: str, rest: str) -> bool:
        """A meaning is made of known words, and a word that needs adding is not known."""
        cells = filled_cells(rest)
        words = [cell for cell in cells if is_one_word(cell)]
        if not words or any(map(is_wordy, cells)) or len(filled_cells(label)) > 1:
            return False
        if len(words) == 1:
            return not label.islower() and self._is_label(label) and not self._known(words[0])
        new = sum(not self._known(word) for word in words)
        if not self._is_label(label):
            return new == len(words) and label.istitle()
        return new > 0 or not is_one_word(label) or (len(words) > 2 and label.istitle())

    def _is_label(self, text: str) -> bool:
        return not text.startswith("!") and (not is_one_word(text) or self._known(text))

    def _known(self, word: str) -> bool:
        from wordparty.core.words.judge import load_judge

        judges = (load_judge(Dictionary(language=each)) for each in {"en", self._language})
        return any(judge.accepts(fold(bare_word(word)), "fourwords") for judge in judges)

    def _take(self, number: int, entry: str) -> None:
        banning = self._sections.banning if self._label_bans is None else self._label_bans
        word = entry.lower()
        if not (is_spelled(word) and 2 <= len(word) <= LONGEST_WORD):
            banning |= entry.lstrip("\"'“‘„«` ").startswith("!")
            try:
                word = house_word(entry)
            except Refusal as cause:
                if not is_number(entry):
                    self._report.skip(number, entry, str(cause))
                return
        self._sections.fill()
        (self.banned if banning else self.added).setdefault(word, number)


def _is_list_label(text: str) -> bool:
    return bans.says_ban(text) is not None or _names_list(text)


def _names_list(text: str) -> bool:
    return re.search(r"\b(?:words|not allowed)\b", text, re.IGNORECASE) is not None


def _is_parent(line: Line, below: Part) -> bool:
    return isinstance(below, Line) and below.kind == "bullet" and below.depth > line.depth
