"""A container that only sets its children side by side."""

from textual.containers import HorizontalGroup

from wordparty.tui.widgets.blank import Blank


class Abreast(HorizontalGroup, Blank):
    pass
