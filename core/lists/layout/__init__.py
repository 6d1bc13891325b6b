"""Turns a file's text into lines and tables, whatever it lists and however it is written."""

import re

from wordparty.core.lists.layout.lines import plain_lines
from wordparty.core.lists.layout.literals import load_data
from wordparty.core.lists.layout.markdown import Fence, has_blocks, is_markdown, markdown_parts
from wordparty.core.lists.layout.nested import nested_parts
from wordparty.core.lists.layout.parts import Line, Part
from wordparty.core.lists.layout.records import with_records
from wordparty.core.lists.layout.spreadsheet import IsHeader, find_table
from wordparty.core.lists.layout.web_page import page_parts
from wordparty.core.lists.report import Report

_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")
_FRONT_MATTER = re.compile(
    r"\A(?:---\n(?=(?:title|tags|date|author|aliases):)|OOoUserDict1\n)(?:.*\n){1,20}?---\n"
)


def read_layout(text: str, is_header: IsHeader, report: Report) -> list[Part]:
    text = "\n".join(_INVISIBLE.sub("", text).splitlines())
    text = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
    if (parts := page_parts(text)) is not None:
        report.read_as("a web page")
        return parts
    # Stars or backquotes in one cell do not make a spreadsheet Markdown.
    if not has_blocks(text) and (parts := _data(text, 1, is_header, report)) is not None:
        return parts
    if not is_markdown(text):
        return _lines(list(plain_lines(text.split("\n"), 1)), is_header, report)
    report.read_as("Markdown")
    parts = []
    for part in markdown_parts(text):
        if not isinstance(part, Fence):
            parts.append(part)
        elif (data := _data(part.text, part.number, is_header, report)) is not None:
            parts += data
        else:
            parts += plain_lines(part.text.split("\n"), part.number)
    lines = [part for part in parts if isinstance(part, Line)]
    return _lines(lines, is_header, report) if len(lines) == len(parts) else parts


def _data(text: str, first: int, is_header: IsHeader, report: Report) -> list[Part] | None:
    if loaded := load_data(text, first):
        report.read_as(loaded[1])
        return nested_parts(loaded[0], text, first)
    if found := find_table(text.split("\n"), first, is_header):
        report.read_as("a spreadsheet")
    return found


def _lines(lines: list[Line], is_header: IsHeader, report: Report) -> list[Part]:
    if records := with_records(lines, is_header):
        report.read_as("records, with a field on each line")
    return records or [*lines]
