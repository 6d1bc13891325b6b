"""The foot of the table: the news, the prompt, the text field and the offers."""

from textual import getters
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Label

from wordparty.core.display.display import Display
from wordparty.tui.look import look_of
from wordparty.tui.parts.offers import OfferBar
from wordparty.tui.parts.side import log_entry
from wordparty.tui.phrases import content
from wordparty.tui.widgets.entry import EntryField
from wordparty.tui.widgets.timer import SandTimer

_LOBBY_LINES = 2


class Line(Widget):
    """Text that changes often. The screen is laid out again only if its height may change."""

    text = Content()

    def show(self, text: Content) -> None:
        if not text.is_same(self.text):
            longest = max(text.cell_length, self.text.cell_length)
            several = longest > self.size.width or "\n" in text.plain + self.text.plain
            self.text = text
            self.refresh(layout=several)

    def render(self) -> Content:
        return self.text


class Console(VerticalGroup):
    news = getters.query_one("#news", Line)
    prompt = getters.query_one("#prompt", Line)
    field = getters.query_one(EntryField)
    offers = getters.query_one(OfferBar)
    bar = getters.query_one(SandTimer)

    def compose(self) -> ComposeResult:
        yield Line(id="news")
        yield Line(id="prompt")
        with HorizontalGroup(id="typing"):
            yield Label("❯", id="caret")
            yield EntryField()
            yield SandTimer("bar")
        yield OfferBar()

    def show(self, display: Display, with_log: bool) -> None:
        self.set_class(display.urgent, "-urgent")
        self.set_class(display.entry is None, "-mute")
        self.prompt.show(Content(display.prompt))
        self.offers.show(display.offers, display.asking)
        if display.entry:
            self.field.show(display.entry, display.asking)
        self._tell(display, with_log)

    def _tell(self, display: Display, with_log: bool) -> None:
        look = look_of(self)
        if span := display.message or display.banner:
            self.news.show(content((span,), look))
            return
        latest = display.log[-(_LOBBY_LINES if display.page == "lobby" else 1) :]
        width = self.app.size.width - 2
        rows = [log_entry(line, look, "  ").truncate(width, ellipsis=True) for line in latest]
        self.news.show(Content("\n").join(rows if with_log else ()))
