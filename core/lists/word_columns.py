"""Finds the words in a table, and whether a column or a cell bans them."""

import re
from collections.abc import Iterator, Sequence

from wordparty.core.lists.bans import is_short, says_ban
from wordparty.core.lists.layout.cells import is_number
from wordparty.core.lists.layout.parts import Line, Row, Table
from wordparty.core.lists.layout.spreadsheet import data_rows, head_name
from wordparty.core.lists.report import Report
from wordparty.core.lists.word_line import is_one_word
from wordparty.core.typed.choices import find_switch

_WORDS = re.compile(r"(?:house )?words?|terms?")
_ALSO_WORDS = re.compile(
    r"(?:\w+ )?words?|word list|headword|lemma|entry|spellings?|vocab(?:ulary)?|slang|key"
    r"|front|suggestions?|(?:what|which) (?:\w+ )?words?\b.*"
    r"|wort|worter|mots?|palabras?|parol[ae]|palavras?|woord(?:en)?"
)
_NOTES = re.compile(
    r"(?:word )?(?:meanings?|definitions?|descriptions?|counts?|freq(?:uency)?|rank|scores?|points"
    r"|notes?|comments?|examples?|category|type|status|length|translation|part of speech|pos|id"
    r"|added by|who|date|timestamp|(?:your )?name|back|reason|why|value"
    r"|bedeutung|significado|betekenis)"
)
_STATUS = re.compile(r"status|action|rule|ruling|verdict|decision|type|list")
_SAMPLE = 200


def is_header(cells: Sequence[str], above: Sequence[Line]) -> bool:
    names = [head_name(cell) for cell in cells if cell]
    if names[:1] == ["timestamp"]:  # The answers to a form.
        return any(map(_ALSO_WORDS.fullmatch, names))
    if any(is_number(cell) for cell in cells) or not all(map(is_short, names)):
        return False
    heads = sum(_is_head(name) or _is_ruling(name) for name in names)
    if not all(map(_could_be_title, above)):
        return any(map(_WORDS.fullmatch, names)) and any(map(_NOTES.fullmatch, names))
    if any(map(_WORDS.fullmatch, names)):
        return True
    described = names[1:] and names[-1].startswith(("meaning", "definition", "frequency"))
    return heads == len(names) > 1 or (bool(described) and len(names) == 2)


def is_word_head(text: str) -> bool:
    return _WORDS.fullmatch(text.lower()) is not None or text in ("Vocab", "Wordlist")


def table_cells(table: Table, report: Report) -> Iterator[tuple[Line, bool | None]]:
    """Each cell that holds words, and whether the table bans them, if it says."""
    names = [head_name(cell) for cell in table.header.cells]
    rows = data_rows(table)
    rulings = {
        column: says_ban(name)
        for column, name in enumerate(names)
        if _is_ruling(name) and not _holds_switches(rows, column)
    }
    named = _named(names, _WORDS) or ([] if rulings else _named(names, _ALSO_WORDS)[:1])
    columns = {**dict.fromkeys(named), **rulings} or dict.fromkeys(_wordiest(names, rows))
    if len(columns) < len(names) and names != ["key", "value"]:
        used = " and ".join(table.header.cell(column)[:20] or "unnamed" for column in columns)
        report.read_as(f"words under {used}")
    for above, row in zip([table.header, *rows], rows, strict=False):
        ruling = _ruling(names, row, columns)
        # A row that follows a gap, or has one cell filled, may be a heading.
        apart = row.number > above.number + 1 or sum(map(bool, row.cells)) == 1 < len(names)
        for column, bans in columns.items():
            if text := row.cell(column):
                line = Line(row.number, text, "bullet", opens=apart and not text.islower())
                yield line, ruling if bans is None else bans


def _could_be_title(line: Line) -> bool:
    titled = " " in line.text or line.text.endswith(":")
    return line.kind == "plain" and titled and "," not in line.text


def _is_head(name: str) -> bool:
    return any(pattern.fullmatch(name) for pattern in (_WORDS, _ALSO_WORDS, _NOTES))


def _is_ruling(name: str) -> bool:
    return says_ban(name) is not None and name != "no" and not name.endswith((" by", " on"))


def _named(names: Sequence[str], pattern: re.Pattern[str]) -> list[int]:
    return [column for column, name in enumerate(names) if pattern.fullmatch(name)]


def _holds_switches(rows: Sequence[Row], column: int) -> bool:
    """Or dates, or anything else that is said of a word."""
    cells = [cell for row in rows[:_SAMPLE] if (cell := row.cell(column))]
    return all(_switch(cell) is not None or is_number(cell) for cell in cells)


def _switch(cell: str) -> bool | None:
    return True if cell.lower() in ("x", "✓", "✔") else find_switch(cell)


def _wordiest(names: Sequence[str], rows: Sequence[Row]) -> list[int]:
    """Where no header names them: every column of single words, or else the best."""
    sample = rows[:_SAMPLE]
    columns = [at for at, name in enumerate(names) if not _NOTES.fullmatch(name)] or [0]
    misses = {
        column: sum(not is_one_word(cell) for row in sample if (cell := row.cell(column)))
        for column in columns
    }
    if len(columns) == len(names) and not any(misses.values()):
        return columns
    return [min(columns, key=misses.__getitem__)]


def _ruling(names: Sequence[str], row: Row, words: dict[int, bool | None]) -> bool | None:
    for column, name in enumerate(names):
        cell = row.cell(column)
        if column in words or not cell:
            continue
        if _is_ruling(name) and (on := _switch(cell)) is not None:
            return on == says_ban(name)
        if cell.lower() == "banned":
            return True
        if _STATUS.fullmatch(name) and len(cell.split()) <= 2 and says_ban(cell) is not None:
            return says_ban(cell)
    return None
