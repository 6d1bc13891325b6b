"""The logo and headlines, in big letters."""

from wordparty.tui.art.canvas import Canvas
from wordparty.tui.art.lettering import draw_headline, draw_title
from wordparty.tui.look import look_of
from wordparty.tui.widgets.drawn import Drawn


class Logo(Drawn):
    def paint(self, canvas: Canvas) -> None:
        scale = 2 if canvas.width >= 156 and canvas.height >= 14 else 1
        draw_title(canvas, max(0, canvas.height - 7 * scale), look_of(self), scale)


class Headline(Drawn):
    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text

    def paint(self, canvas: Canvas) -> None:
        draw_headline(canvas, 0, 1 if look_of(self).poor else 3, self._text)
