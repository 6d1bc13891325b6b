"""A saved web page: its headings, lists, tables and paragraphs."""

import re
from html.parser import HTMLParser

from msgspec.structs import replace

from wordparty.core.lists.layout.lines import marked_line
from wordparty.core.lists.layout.parts import Line, Part, Row, Table
from wordparty.core.refusal import Refusal

_OPENING_TAG = re.compile(r"\s*<(?:[?!]|\w+(?: [^<>]*)?>)")
_HTML = re.compile(r"<(?:html|body|li|td|p|br|h[1-6])\b", re.IGNORECASE)
_XML = re.compile(r"</\w+>\s*\Z")
_INLINE = frozenset(("a", "b", "code", "em", "font", "i", "mark", "small", "span", "strong", "u"))
_UNSEEN = frozenset(("script", "style", "title", "nav", "footer", "del", "s", "dd"))
_LONGEST = 2_000_000  # Characters.


def page_parts(text: str) -> list[Part] | None:
    if not _OPENING_TAG.match(text) or text.lstrip().startswith("<!--") or len(text) > _LONGEST:
        return None
    if not _HTML.search(text):
        if _XML.search(text):
            raise Refusal("line 1: this is XML. Save the list as a .txt or .csv file.")
        return None
    page = _Page()
    try:
        page.feed(text)
        page.close()
    except AssertionError:  # The parser's way to report a malformed <![ section.
        raise Refusal(f"line {page.getpos()[0]}: this HTML is broken.") from None
    return page.parts


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[Part] = []
        self._text: list[str] = []
        self._number = 1
        self._block = self._unseen = ""
        self._lists = 0
        self._rows: list[Row] = []
        self._in_cell = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in _UNSEEN or (self._unseen, tag) == ("dd", "dt"):
            self._unseen = tag if tag in _UNSEEN else ""
        elif tag not in _INLINE:
            self._end_block(tag)
            self._block = self._block if (self._block, tag) == ("li", "p") else tag
            self._lists += tag in ("ul", "ol")
            self._in_cell |= tag in ("td", "th") and bool(self._rows)
            if tag == "tr":
                self._rows.append(Row(self.getpos()[0], ()))

    def handle_endtag(self, tag: str) -> None:
        if self._unseen:
            self._unseen = "" if tag in (self._unseen, "dl") else self._unseen
        elif tag not in _INLINE:
            self._end_block(tag)
            self._block = ""
            self._lists -= tag in ("ul", "ol") and self._lists > 0
            if tag == "table":
                self._end_table()

    def handle_data(self, data: str) -> None:
        if not self._unseen and (self._text or data.strip()):
            self._number = self._number if self._text else self.getpos()[0]
            self._text.append(data)

    def close(self) -> None:
        super().close()
        self._end_block("table")
        self._end_table()

    def _end_block(self, tag: str) -> None:
        if self._in_cell and tag not in ("td", "th", "tr", "table"):
            self._text.append(" ")
            return
        text, self._text = " ".join("".join(self._text).split()), []
        if self._in_cell:
            self._rows[-1] = Row(self._rows[-1].number, (*self._rows[-1].cells, text))
            self._in_cell = False
        elif text and re.fullmatch("h[1-6]", self._block):
            self.parts.append(Line(self._number, text, "title", int(self._block[1]), opens=True))
        elif text:
            line = marked_line(self._number, text, opens=self._block == "p")
            if self._block == "li":
                line = replace(line, kind="bullet", depth=2 * self._lists)
            self.parts.append(line)

    def _end_table(self) -> None:
        if self._rows:
            self.parts.append(Table(self._rows[0], tuple(self._rows[1:])))
        self._rows = []
