"""The foot of the table: chat, the news, the prompt, the text field and the offers."""

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widgets import Label

from wordparty.core.display.display import Display
from wordparty.tui.parts.abreast import Abreast
from wordparty.tui.parts.chat import ChatRows
from wordparty.tui.parts.line import Line
from wordparty.tui.parts.news import News
from wordparty.tui.parts.offers import OfferBar
from wordparty.tui.widgets.blank import Blank
from wordparty.tui.widgets.entry import EntryField
from wordparty.tui.widgets.still import Still
from wordparty.tui.widgets.timer import SandTimer

_USUAL_WIDTH, _USUAL_HEIGHT, _TALL_FROM = 80, 24, 36


class Caret(Label, Still):
    pass


class Console(VerticalGroup, Blank):
    def __init__(self) -> None:
        super().__init__()
        self.chat, self.news = ChatRows(), News()
        self.tip, self.prompt = Line(id="tip"), Line(id="prompt")
        self.caret, self.field = Caret("❯", id="caret"), EntryField()
        self.asides, self.offers = OfferBar(wraps=False, id="asides"), OfferBar(id="offers")
        self.bar = SandTimer("bar")

    def compose(self) -> ComposeResult:
        yield from (self.chat, self.news, self.tip, self.prompt)
        yield Abreast(self.caret, self.field, self.asides, self.bar, id="typing")
        yield self.offers

    def show(self, display: Display, with_log: bool) -> None:
        width, height = self.app.size
        self.set_class(width < _USUAL_WIDTH, "-narrow")
        self.set_class(height >= _TALL_FROM, "-tall")
        # These change at every turn, and a class on the console would restyle all that is in it.
        for widget in (self.prompt, self.caret):
            widget.set_class(display.urgent, "-urgent")
        self.bar.set_class(display.entry is None, "-alone")
        self.caret.display = self.field.display = display.entry is not None
        self.tip.display = bool(display.tip)
        self.tip.show(Content.styled(display.tip, "$accent"))
        self.prompt.show(Content(display.prompt))
        for bar, aside in ((self.offers, False), (self.asides, True)):
            bar.show(
                tuple(each for each in display.offers if each.aside == aside), display.prompt_id
            )
        if display.entry:
            self.field.show(display.entry, display.prompt_id)
        chat_rows = 3 if height >= _TALL_FROM else 2 if height >= _USUAL_HEIGHT else 1
        self.chat.tell(display.log, chat_rows if with_log else 0)
        self.news.tell(display, with_log)
