"""Paragraphs to read and scroll."""

from collections.abc import Iterator
from itertools import pairwise
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static

from wordparty.core.display.phrase import Phrase, unstressed
from wordparty.core.display.zones import Prose
from wordparty.tui.art.canvas import spans_of, wrap
from wordparty.tui.look import look_of
from wordparty.tui.phrases import content
from wordparty.tui.widgets.layout import Shape
from wordparty.tui.widgets.text.scrolling import scrolling_shapes
from wordparty.tui.widgets.zone import ZoneView

_WIDEST, _LONG = 90, 76


class ProseView(VerticalScroll, ZoneView[Prose]):
    KEYS: ClassVar = {"pageup": "page_up", "pagedown": "page_down"}
    FOCUS_ON_CLICK = False
    SHARES_BAND = False

    def __init__(self) -> None:
        super().__init__()
        self._text = Static()

    def compose(self) -> ComposeResult:
        yield self._text

    def on_mount(self) -> None:
        self.restyle()

    def shapes(self, room: Size) -> Iterator[Shape]:
        for width in {min(_WIDEST, room.width), min(_WIDEST, room.width - 4)}:
            height = sum(len(wrap(spans_of(each), width)) for each in self._paragraphs())
            yield from scrolling_shapes(width, height, room.height)

    def allow_focus(self) -> bool:
        return self.max_scroll_y > 0

    def take_key(self, key: str) -> bool:
        return self.max_scroll_y > 0 and super().take_key(key)

    def watch_zone(self, before: Prose, zone: Prose) -> None:
        self.restyle()
        if not zone.from_end and before.paragraphs[:1] != zone.paragraphs[:1]:
            self.scroll_home(animate=False)

    def on_resize(self) -> None:
        if self.zone.from_end:
            self.scroll_end(animate=False)

    def restyle(self) -> None:
        look = look_of(self)
        self._text.update(Content("\n").join(content(each, look) for each in self._paragraphs()))
        self.on_resize()

    def _paragraphs(self) -> Iterator[Phrase]:
        """With a blank line before a heading, and around a long paragraph."""
        paragraphs = self.zone.paragraphs
        yield from paragraphs[:1]
        for above, below in pairwise(paragraphs):
            long = max(len(unstressed(above)), len(unstressed(below))) > _LONG
            if (long or _is_heading(below)) and not (_is_heading(above) or self.zone.from_end):
                yield ()
            yield below


def _is_heading(paragraph: Phrase) -> bool:
    return [span.stress for span in paragraph] == ["accent"]
