"""A widget that costs nothing to paint while it does not change."""

from typing import Self

from textual.geometry import Region, Size
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget


class Still(Widget):
    """For any change, Textual asks every widget nearby for its lines, and works out its styles."""

    auto_links = var(False)
    virtual_size = var(Size())  # It never scrolls, so a new size needs no second layout.

    _last_lines: tuple[object, list[Strip]] = None, []

    def render_lines(self, crop: Region) -> list[Strip]:
        if (key := (crop, self.outer_size)) != self._last_lines[0]:
            self._last_lines = key, super().render_lines(crop)
        return self._last_lines[1]

    def refresh(self, *regions: Region, **how: bool) -> Self:
        self._last_lines = None, []
        return super().refresh(*regions, **how)
