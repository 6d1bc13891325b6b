"""Reads a list of house words. An entry that cannot be played is skipped, never fatal.

`!word` bans a word, and so does standing under a heading such as "Banned:". A dash cannot ban,
because people use it for bullets.
"""

import re
from collections.abc import Sequence
from functools import partial

from wordparty.core.lists import bans
from wordparty.core.lists.entries import LONGEST_WORD, house_word
from wordparty.core.lists.layout import read_layout
from wordparty.core.lists.layout.cells import is_number, split_cells
from wordparty.core.lists.layout.parts import Line, Part, Table
from wordparty.core.lists.layout.spreadsheet import is_total
from wordparty.core.lists.report import Report
from wordparty.core.lists.word_columns import is_header, is_word_head, table_cells
from wordparty.core.lists.word_labels import Labels, is_list_label, is_plain_ban, names_list
from wordparty.core.lists.word_line import (
    ANNOTATED,
    entries,
    filled_cells,
    habits_of,
    habitual_word,
    is_one_word,
    is_wordy,
    split_meaning,
)
from wordparty.core.lists.word_marks import with_plain_marks
from wordparty.core.refusal import Refusal
from wordparty.core.typed.words import bare_word
from wordparty.core.words.dictionary import Dictionary, HouseWords, Policy
from wordparty.core.words.spelling import fold, is_spelled

_SAMPLE = 500  # Lines that show a file's habits.
_HUNSPELL = re.compile(r"\A\ufeff?\d+[ \t]*\n")
_FLAGGED = re.compile(r"\w/\w")
_AFFIXES = re.compile(r"(?m)(?<=\S)(?:/|\t| \w\w:).*$")
_FLAGS = re.compile(r"(?<=[a-z])/[A-Z0-9]+$")


def parse_house_words(text: str, language: str = "en") -> tuple[HouseWords, tuple[str, ...]]:
    """The words, and sentences that say what was added, banned and skipped."""
    report = Report()
    if _HUNSPELL.match(text) and _FLAGGED.search(text):
        report.read_as("a Hunspell dictionary, without the endings that its flags stand for")
        text = _AFFIXES.sub("", text)
    parts = with_plain_marks(read_layout(text, is_header, report), report)
    reader = _Reader(parts, language, report)
    reader.read()
    added = {word: line for word, line in reader.added.items() if word not in reader.banned}
    for verb, words in (("Added", added), ("Banned", reader.banned)):
        report.took(verb, "word", {word.upper(): line for word, line in words.items()})
    return HouseWords(tuple(added), tuple(reader.banned)), report.sentences()


class _Reader:
    def __init__(self, parts: Sequence[Part], language: str, report: Report) -> None:
        self.added: dict[str, int] = {}  # Each word's first line.
        self.banned: dict[str, int] = {}
        self._parts, self._language, self._report = parts, language, report
        self._sections = bans.Sections()
        self._label_bans: bool | None = None  # `Banned: qi, za` reaches to the next blank line.
        self._parent: Line | None = None  # A bullet heads only what is indented under it.
        self._last_defined: str | None = None  # The latest word that had a meaning.
        listed = (p for p in parts if isinstance(p, Line) and p.kind in ("plain", "bullet"))
        texts = [line.text for line, _ in zip(listed, range(_SAMPLE), strict=False)]
        opening = [part.opens for part in parts[:_SAMPLE] if isinstance(part, Line)]
        self._double_spaced = len(opening) > 3 and all(opening)
        self._habits = habits_of([text for text in texts if not text.endswith(":")], self._known)
        self._labels = Labels(texts, self._known, partial(self._known, policy="bluff"))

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
            elif word := habitual_word(part.text, self._habits):
                self._report.read_as(ANNOTATED)
                if not is_total(split_cells(part.text), below is None):
                    self._take(part.number, word)
            elif self._is_heading(part, below):
                self._enter(part, bans.says_ban(part.text))
            elif part.text.isalpha():
                self._take(part.number, part.text)
            elif not (self._habits.records and is_total(split_cells(part.text), below is None)):
                self._read_line(part)

    def _read_table(self, table: Table) -> None:
        for cell, ruling in table_cells(table, self._report):
            self._label_bans = ruling
            titled = cell.text.endswith(":") or names_list(cell.text) or is_plain_ban(cell.text)
            if titled and (cell.opens or ":" in cell.text) and bans.says_ban(cell.text) is not None:
                self._enter(cell, bans.says_ban(cell.text))
                continue
            for entry in filled_cells(split_meaning(cell.text)[0]):
                self._take(cell.number, entry)
        self._label_bans = None

    def _read_hash(self, line: Line) -> None:
        ruling = bans.says_ban(line.text)
        placed = (line.opens or line.depth > 1) and not (ruling is None and self._sections.awaits)
        short = len(line.text.split()) <= 2 and (ruling is False or is_list_label(line.text))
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
            opens = line.opens and not self._double_spaced
            if text.islower() and not (opens and line.number > 1):
                return False
            stands_out = isinstance(below, Line) and below.text.islower() and not text.islower()
            if bans.is_lone_heading(text) and below and (opens or stands_out):
                return True
            ends_bans = line.opens and self._sections.banning and not self._sections.empty
            heads = self._stands_over_bullets(line, below) or (ends_bans and stands_out)
            return heads and self._known(text)
        label, colon, rest = text.partition(":")
        if colon and not rest.strip(",;\t "):
            # Among words with meanings, this is one whose meaning is missing.
            above = self._last_defined
            alike = above is not None and above[0].islower() == label[:1].islower()
            return line.opens or not (alike and is_one_word(label)) or is_list_label(label)
        text = text.rstrip(",;\t ")
        if below is None or colon or (line.kind == "bullet" and not _is_parent(line, below)):
            return False
        if len(filled_cells(text)) > 1 or len(text.split()) < 2 or self._habits.annotated:
            return False
        if bans.says_ban(text) is not None and (line.opens or bans.leads_with_ban(text)):
            return split_meaning(text)[1] is None and (text[0].isupper() or names_list(text))
        titled = text[0].isupper() and not text.isupper() and not is_wordy(text)
        ends_bans = self._sections.banning and not self._sections.empty
        return line.opens and titled and (ends_bans or self._stands_over_bullets(line, below))

    def _is_defined(self, title: Line, below: Part | None) -> bool:
        """A word set as a title above its meaning."""
        if not (isinstance(below, Line) and is_one_word(title.text)) or is_list_label(title.text):
            return False
        return title.depth > 0 and is_wordy(below.text) and not self._known(title.text)

    def _stands_over_bullets(self, line: Line, below: Part | None) -> bool:
        if not isinstance(below, Line) or below.kind != "bullet" or line.text.islower():
            return False
        return line.kind == "plain" or _is_parent(line, below)

    def _enter(self, heading: Line, ruling: bool | None) -> None:
        ranked = heading.kind in ("hash", "title")
        if ruling is None and self._sections.banning and bans.goes_on(heading.text):
            ruling = True
        self._sections.enter(heading.depth + (0 if ranked else bans.Sections.UNRANKED), ruling)
        self._label_bans = None
        self._parent = heading if heading.kind == "bullet" and ":" not in heading.text else None
        if ruling:
            self._report.read_as(f"bans under the heading on line {heading.number}")
        elif ruling is None and not self._sections.banning and bans.hints_at_ban(heading.text):
            cause = "its words are added; to ban them, write Banned:"
            self._report.skip(heading.number, heading.text, cause)

    def _read_line(self, line: Line) -> None:
        text, rest = split_meaning(_FLAGS.sub("", line.text))
        labels, number = self._labels, line.number
        if rest and labels.labels_a_list(text, rest):
            self._label_bans, text = bans.says_ban(text), "\t".join(labels.members(rest))
        elif rest and is_plain_ban(rest) and is_one_word(text):
            if labels.defined:
                self._report.skip(number, rest, "it is read as a meaning; to ban, put ! first")
            text = text if labels.defined else f"!{text}"
        elif rest and labels.is_group(text, rest):
            self._report.read_as("groups of words after a label")
            self._label_bans, text = None, "\t".join(labels.members(rest))
        elif rest and labels.is_about_the_file(text, rest):
            self._report.skip(number, line.text, "it is a note")
            return
        elif rest and re.search(r"[,;] *\w+ *[:=]", rest) and not is_wordy(rest.split(",")[0]):
            self._report.skip(number, rest, "give each word and its meaning a line")
        self._last_defined = text if text and text in labels.defined else self._last_defined
        found, reading = entries(text, self._habits, self._known)
        if reading:
            self._report.read_as(reading)
        for entry in found:
            self._take(line.number, entry)

    def _known(self, word: str, policy: Policy = "fourwords") -> bool:
        from wordparty.core.words.judge import load_judge

        judges = (load_judge(Dictionary(language=each)) for each in {"en", self._language})
        return any(judge.accepts(fold(bare_word(word)), policy) for judge in judges)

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


def _is_parent(line: Line, below: Part) -> bool:
    return isinstance(below, Line) and below.kind == "bullet" and below.depth > line.depth
