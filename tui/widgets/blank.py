"""A container that only places its children."""

from textual.geometry import Size
from textual.reactive import var
from textual.widget import Widget


class Blank(Widget):
    """Textual renders every container behind a change, unless it is told that one is blank."""

    BLANK = True

    virtual_size = var(Size())  # It never scrolls, so a new size needs no second layout.
