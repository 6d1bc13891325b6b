"""A QR code, two modules to a cell, for a phone's camera."""

from urllib.parse import quote

import segno
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget

_MARGIN = 2  # Modules of quiet around the code: fewer than the standard's four, to fit 24 rows.
# The light modules are the ink, so that the code also scans on a dark screen with no colour.
# A camera needs black and white whatever the theme.
_INK = Style(color="#ffffff", bgcolor="#000000")
_BLOCKS = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}


def scan_link(url: str, code: str) -> str:
    """The page's address with the code in its fragment, so that a scan asks only for a name."""
    return f"{url}/#{quote(code)}"


def qr_rows(text: str) -> list[str]:
    code = segno.make(text, error="L", micro=False)
    modules = [list(row) for row in code.matrix_iter(border=_MARGIN)]
    modules.append([0] * len(modules))
    return [
        "".join(_BLOCKS[pair] for pair in zip(upper, lower, strict=True))
        for upper, lower in zip(modules[::2], modules[1::2], strict=True)
    ]


class QrCode(Widget):
    """Sizes itself: 33 by 17 cells for a usual address with its code."""

    DEFAULT_CSS = "QrCode { width: auto; height: auto; }"
    ALLOW_SELECT = False

    def __init__(self, text: str, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.text = text
        self._strips = [Strip([Segment(row, _INK)], len(row)) for row in qr_rows(text)]

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self._strips[0].cell_length

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._strips)

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width)
