"""The button of every screen."""

from textual.content import Content
from textual.strip import Strip
from textual.widgets import Button
from textual.widgets.button import ButtonVariant

from wordparty.tui.widgets.still import Still


class FlatButton(Button, Still, inherit_css=False):
    """One row high. It wants none of Textual's 300 lines of styles, which are slow to read."""

    def __init__(self, label: str = "", variant: ButtonVariant = "default") -> None:
        super().__init__(Content(label), variant)

    def render_line(self, y: int) -> Strip:
        label = Content.from_text(self.label).center(self.size.width)
        return Strip(label.render_segments(self.visual_style))
