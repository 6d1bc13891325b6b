"""Markdown: its headings, lists, tables and code fences, without their markup."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from wordparty.core.lists.layout.lines import marked_line
from wordparty.core.lists.layout.parts import Line, Part, Row, Table

if TYPE_CHECKING:
    from markdown_it.token import Token

# Headings and bullets are no evidence: plain text has them too, and reads them the same way.
_BLOCK = re.compile(r"^ {0,3}(?:```|~~~\w*$|<!--|> )|^(?=.*\|)[ |:]*-[-|: ]*$", re.MULTILINE)
_INLINE = re.compile(r"\*\*\w|__[^\W_]|~~\w|\w\]\(|`\w+`")
_LONGEST, _LONGEST_LINE = 1_000_000, 10_000  # Characters. The parser takes seconds over more.
_BOLD_DEPTH = 7


class Fence(Struct, frozen=True):
    number: int
    text: str


def has_blocks(text: str) -> bool:
    return _is_small(text) and _BLOCK.search(text) is not None


def is_markdown(text: str) -> bool:
    return has_blocks(text) or (_is_small(text) and _INLINE.search(text) is not None)


def _is_small(text: str) -> bool:
    return len(text) < _LONGEST and max(map(len, text.split("\n"))) < _LONGEST_LINE


def markdown_parts(text: str) -> Iterator[Part | Fence]:
    from markdown_it import MarkdownIt

    # In a list, an indented line is not code.
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("code")
    source = text.split("\n")
    tokens = parser.parse(re.sub(r"<!--(?:(?!<!--).)*?-->", _blank_lines, text, flags=re.DOTALL))
    rows: list[Row] = []
    for at, token in enumerate(tokens):
        number = token.map[0] + 1 if token.map else 0
        match token.type:
            case "fence":
                yield Fence(number + 1, token.content)
            case "tr_open":
                rows.append(Row(number, ()))
            case "table_close":
                yield Table(rows[0], tuple(rows[1:]))
                rows = []
            case "inline" if rows:
                rows[-1] = Row(rows[-1].number, (*rows[-1].cells, _text(token).strip()))
            case "inline":
                yield from _lines(token, tokens[at - 1], tokens[at - 2], number, source)


def _lines(
    inline: Token, block: Token, outer: Token, first: int, source: list[str]
) -> Iterator[Line]:
    texts = _text(inline).split("\n")
    for number, text in enumerate(texts, first):
        raw = source[min(number, len(source)) - 1]
        opens = number == 1 or not source[min(number, len(source)) - 2].strip()
        indent = len(raw) - len(raw.lstrip())
        if not text.strip():
            continue
        line = replace(marked_line(number, text, opens), depth=indent)
        if block.type == "heading_open" and len(texts) == 1:
            kind = "hash" if block.markup.startswith("#") else "title"
            yield replace(line, text=text, kind=kind, depth=int(block.tag[1]))
        elif outer.type == "list_item_open" and number == first:
            yield replace(line, kind="bullet")
        elif opens and re.fullmatch(r"\*\*[^*]+\*\*:?", raw.strip()) and not text.islower():
            yield replace(line, kind="title", depth=_BOLD_DEPTH)
        else:
            yield line


def _text(inline: Token) -> str:
    """Struck-out text is left out. What follows a bold start is set off, as its meaning."""
    pieces: list[str] = []
    struck = False
    for child in inline.children or ():
        if child.type in ("s_open", "s_close"):
            struck = child.type == "s_open"
        elif child.type in ("softbreak", "hardbreak"):
            pieces.append("\n")
        elif child.type == "strong_close":
            pieces.append("\0")
        elif child.type in ("text", "code_inline") and not struck:
            pieces.append(child.content)
    return re.sub(r"(?m)^(\w+)\0 (?=\w+ \w)", r"\1 - ", "".join(pieces)).replace("\0", "")


def _blank_lines(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")
