"""Small windows over a page: a menu, a notice, a question, a text to scroll through."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events

from wordparty.core.refusal import Refusal
from wordparty.tui.look import ACCENT, MUTED, Ink
from wordparty.tui.screens.page import Page
from wordparty.tui.widgets.canvas import Canvas, wrap
from wordparty.tui.widgets.field import Field
from wordparty.tui.widgets.footer import Shortcut, draw_footer
from wordparty.tui.widgets.log import Row, draw_rows
from wordparty.tui.widgets.menu import Item, Menu


class Dialog(Page):
    """`paint` draws inside the frame, on a canvas of the size that `wanted` asks for."""

    def wanted(self) -> tuple[int, int]:
        raise NotImplementedError

    def closing(self, run: Callable[[], object]) -> Callable[[], None]:
        """Wrap an action so that the dialog goes first."""

        def close_and_run() -> None:
            self.close()
            run()

        return close_and_run

    def interrupt(self) -> None:
        beneath = self.app.screen_stack[-2]
        self.close()
        if isinstance(beneath, Page):
            beneath.interrupt()

    def redraw(self) -> None:
        width, height = self.wanted()
        self.body.styles.width = min(width + 4, self.app.size.width)
        self.body.styles.height = min(height + 3, self.app.size.height)
        self.set_class(self.party.look.colours in ("basic", "none"), "flat")
        super().redraw()

    def on_mount(self) -> None:
        self.redraw()

    def on_resize(self, event: events.Resize) -> None:
        self.redraw()

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if not self.body.region.contains(event.screen_x, event.screen_y):
            self.close()

    def _paint_body(self, canvas: Canvas) -> None:
        inside = Canvas(canvas.width - 4, canvas.height - 3)
        if inside.width > 20 and inside.height:
            self.paint(inside)
        canvas.box(0, 0, canvas.width, canvas.height, Ink("accent"), self.heading, ACCENT)
        canvas.paste(2, 1, inside)
        footer = Canvas(canvas.width - 2, 1)
        draw_footer(footer, self.shortcuts())
        canvas.paste(1, canvas.height - 2, footer)


class MenuDialog(Dialog):
    """Override `items`. Under the list stands the chosen item's help, or a message."""

    width = 56

    def __init__(self, heading: str, text: str = "") -> None:
        super().__init__(heading)
        self.text = text
        self.menu = Menu(self.items)

    def items(self) -> Sequence[Item]:
        raise NotImplementedError

    def shortcuts(self) -> list[Shortcut]:
        return [*self.menu.shortcuts(), *super().shortcuts()]

    def scroll_by(self, rows: int) -> None:
        self.menu.move(rows)

    def wanted(self) -> tuple[int, int]:
        return self.width, self._top() + len(self.items()) + self._help_rows() + 1

    def paint(self, canvas: Canvas) -> None:
        canvas.paragraph(1, 1, self.width - 2, self.text)
        top, below = self._top(), self._help_rows()
        self.menu.draw(canvas, 0, top, canvas.width - 1, canvas.height - top - below - 1)
        text, ink = self.message if self.message[0] else (self.menu.current.help, MUTED)
        canvas.paragraph(1, canvas.height - below, self.width - 2, text, ink)

    def _top(self) -> int:
        return len(wrap(self.text, self.width - 2)) + 2 if self.text else 1

    def _help_rows(self) -> int:
        texts = [self.message[0], *(item.help for item in self.items())]
        return max(len(wrap(text, self.width - 2)) for text in texts)


class Choose(MenuDialog):
    """A fixed list. Choosing closes it."""

    def __init__(self, heading: str, text: str, *items: Item) -> None:
        super().__init__(heading, text)
        self._items = items

    def items(self) -> Sequence[Item]:
        return [
            Item(item.label, self.closing(item.run or (lambda: None)), item.value, item.help)
            for item in self._items
        ]


def function_key_items(keys: Callable[[], Sequence[Shortcut]]) -> list[Item]:
    """Menu items for a page's F-keys, which many keyboards lack.

    They are listed once, so that the menu holds still while the game moves on beneath it.
    """

    def run_if_still_offered(listed: Shortcut) -> None:
        for offered in keys():
            if (offered.key, offered.label) == (listed.key, listed.label):
                offered.run()
                return

    return [
        Item(key.label[0].upper() + key.label[1:], partial(run_if_still_offered, key), key.key_name)
        for key in keys()
        if key.label and key.key[0] == "f" and key.key[1:].isdigit()
    ]


def notice(heading: str, text: str) -> Choose:
    return Choose(heading, text, Item("OK"))


class Ask(Dialog):
    """One line to type. If `accept` raises a Refusal, it shows and the text stays."""

    def __init__(
        self, heading: str, text: str, field: Field, accept: Callable[[str], object]
    ) -> None:
        super().__init__(heading)
        self.field = self._answer = field
        self._text = text
        self._accept = accept

    def wanted(self) -> tuple[int, int]:
        return 56, len(wrap(self._text, 54)) + 4 + len(wrap(self.message[0], 54))

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut("enter", "done", self._done), *super().shortcuts()]

    def paint(self, canvas: Canvas) -> None:
        y = canvas.paragraph(1, 1, 54, self._text)
        self._answer.draw(canvas, 1, y + 1, 54)
        canvas.paragraph(1, y + 3, 54, *self.message)

    def _done(self) -> None:
        try:
            self._accept(self._answer.text.strip())
        except Refusal as refusal:
            self.tell(str(refusal), problem=True)
        else:
            self.close()


class Reader(Dialog):
    """Override `rows`. With a text field, the field takes the last row."""

    placeholder = ""

    def __init__(self, heading: str, *, from_end: bool = False) -> None:
        super().__init__(heading)
        self._from_end = from_end
        self._scrolled = 0  # Rows away from where the text opens.

    def rows(self, width: int) -> list[Row]:
        raise NotImplementedError

    def wanted(self) -> tuple[int, int]:
        return 74, min(max(self.app.size.height - 7, 19), 40)

    def shortcuts(self) -> list[Shortcut]:
        page = self._page_rows() - 1
        return [
            Shortcut("down", "", partial(self.scroll_by, 1)),
            Shortcut("up", "", partial(self.scroll_by, -1)),
            Shortcut("pageup", "up" * (self._hidden() > 0), partial(self.scroll_by, -page), "↑"),
            Shortcut("pagedown", "down" * (self._hidden() > 0), partial(self.scroll_by, page), "↓"),
            *super().shortcuts(),
        ]

    def scroll_by(self, rows: int) -> None:
        moved = self._scrolled + (-rows if self._from_end else rows)
        self._scrolled = max(0, min(moved, self._hidden()))

    def paint(self, canvas: Canvas) -> None:
        rows, height, hidden = self.rows(self.wanted()[0] - 2), self._page_rows(), self._hidden()
        top = max(0, hidden - self._scrolled) if self._from_end else min(self._scrolled, hidden)
        draw_rows(canvas, 0, 0, rows[top : top + height])
        if top:
            canvas.write(canvas.width - 1, 0, "▲", ACCENT, partial(self.scroll_by, 1 - height))
        if top < hidden:
            canvas.write(
                canvas.width - 1, height - 1, "▼", ACCENT, partial(self.scroll_by, height - 1)
            )
        if self.field:
            canvas.write(0, height, *self.message)
            self.field.draw(canvas, 0, height + 1, canvas.width, self.placeholder)

    def _page_rows(self) -> int:
        return self.wanted()[1] - (3 if self.field else 0)

    def _hidden(self) -> int:
        return max(0, len(self.rows(self.wanted()[0] - 2)) - self._page_rows())
