"""Turns a file's text into lines and tables, whatever it lists and however it is written."""

import re
from collections.abc import Iterator

from wordparty.core.lists.layout.json_data import json_parts
from wordparty.core.lists.layout.lines import plain_lines
from wordparty.core.lists.layout.markdown import Fence, is_markdown, markdown_parts
from wordparty.core.lists.layout.parts import Part
from wordparty.core.lists.layout.spreadsheet import IsHeader, find_table
from wordparty.core.lists.report import Report

_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")
_FRONT_MATTER = re.compile(
    r"\A(?:---\n(?=(?:title|tags|date|author|aliases):)|OOoUserDict1\n)(?:.*\n){1,20}?---\n"
)


def read_layout(text: str, is_header: IsHeader, report: Report) -> list[Part]:
    text = "\n".join(_INVISIBLE.sub("", text).splitlines())
    text = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
    if not is_markdown(text):
        return list(_data_parts(text, 1, is_header, report))
    report.read_as("Markdown")
    parts: list[Part] = []
    for part in markdown_parts(text):
        if isinstance(part, Fence):
            parts += _data_parts(part.text, part.number, is_header, report)
        else:
            parts.append(part)
    return parts


def _data_parts(text: str, first: int, is_header: IsHeader, report: Report) -> Iterator[Part]:
    lines = text.split("\n")
    if (parts := json_parts(text, first)) is not None:
        report.read_as("JSON")
        yield from parts
    elif found := find_table(lines, first, is_header):
        report.read_as("a spreadsheet")
        yield from found
    else:
        yield from plain_lines(lines, first)
