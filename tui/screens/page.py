"""The base of every screen: its keys, its text field, its title and footer, its smallest size."""

from __future__ import annotations

from collections.abc import Callable
from threading import Thread
from typing import TYPE_CHECKING, ClassVar, TypeVar, cast

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from wordparty.core.refusal import Refusal
from wordparty.tui.look import ACCENT, BAD, GOOD, MUTED, TEXT, Ink
from wordparty.tui.widgets.canvas import Canvas, shorten, wrap
from wordparty.tui.widgets.field import Field
from wordparty.tui.widgets.footer import Shortcut, draw_footer
from wordparty.tui.widgets.painted import Painted, Sheet

if TYPE_CHECKING:
    from wordparty.tui.app import PartyApp

SMALLEST = (80, 24)
T = TypeVar("T")


class Page(Screen[None], inherit_bindings=False):
    """Override `paint` and `shortcuts`. The page repaints after each key and click."""

    AUTO_FOCUS = ""
    ROOM: ClassVar[tuple[int, int]] = (100, 34)  # The most that `paint` gets; it is centred.

    def __init__(self, heading: str = "") -> None:
        super().__init__()
        self.heading = heading
        self.field: Field | None = None
        self.message: tuple[str, Ink] = ("", TEXT)
        self.body = Sheet(self._paint_body, "body")
        self._too_small: Sheet | None = None

    @property
    def party(self) -> PartyApp:
        return cast("PartyApp", self.app)

    def compose(self) -> ComposeResult:
        yield self.body

    def paint(self, canvas: Canvas) -> None:
        """Draw between the title and the footer."""

    def shortcuts(self) -> list[Shortcut]:
        """The keys that work now. Of two with the same key, the first wins."""
        return [Shortcut("escape", "back", self.close)]

    def edited(self) -> None:
        """The text field changed."""

    def scroll_by(self, rows: int) -> None:
        """The mouse wheel turned."""

    def interrupt(self) -> None:
        """Ctrl+C was pressed."""
        self.app.exit()

    def close(self) -> None:
        if self.app.screen is not self:
            return
        if len(self.app.screen_stack) > 2:
            self.dismiss()
        else:
            self.app.exit()

    def open(self, screen: Screen[None]) -> None:
        self.app.push_screen(screen)

    def tell(self, text: str, *, problem: bool = False) -> None:
        """Show a line until the next key."""
        self.message = (text, BAD if problem else GOOD)
        self.redraw()

    def redraw(self) -> None:
        for sheet in self.walk_children(Painted):
            sheet.repaint()

    def redraw_typing(self) -> None:
        """Repaint what a key in the text field can change."""
        self.redraw()

    def press(self, key: str, character: str | None = None) -> None:
        self.message = ("", TEXT)
        if key in ("ctrl+c", "ctrl+q"):
            self.interrupt()
        elif shortcut := next((each for each in self.shortcuts() if each.key == key), None):
            shortcut.run()
        elif field := self.field:
            before = field.text
            field.press(key, character)
            if field.text != before:
                self.edited()
            self.redraw_typing()
            return
        self.redraw()

    def paste(self, text: str) -> None:
        if self.field:
            self.message = ("", TEXT)
            self.field.paste(text)
            self.edited()
            self.redraw()

    def in_background(
        self,
        work: Callable[[], T],
        then: Callable[[T], object],
        refused: Callable[[Refusal], object] | None = None,
        unwanted: Callable[[T], object] | None = None,
    ) -> None:
        """Run slow work on a thread that never holds up leaving. A Refusal is told.

        `unwanted` gets the result instead of `then` if the page has closed meanwhile.
        """
        app = self.app

        def deliver(outcome: T | Exception) -> None:
            here = self in app.screen_stack
            if isinstance(outcome, Refusal):
                self.tell(str(outcome), problem=True)
                if refused and here:
                    refused(outcome)
            elif isinstance(outcome, Exception):
                raise outcome
            elif receiver := then if here else unwanted:
                receiver(outcome)
                self.redraw()

        def run() -> None:
            outcome: T | Exception
            try:
                outcome = work()
            except Exception as error:
                outcome = error
            if app.is_running:
                app.call_later(deliver, outcome)

        Thread(target=run, daemon=True).start()

    def draw_message(self, canvas: Canvas, y: int, rows: int = 2, otherwise: str = "") -> None:
        text, ink = self.message if self.message[0] else (otherwise, MUTED)
        for row, line in enumerate(wrap(text, canvas.width - 4)[:rows], y):
            canvas.centre(row, line, ink)

    def on_click(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self.scroll_by(1)
        self.redraw()

    def on_mouse_scroll_up(self) -> None:
        self.scroll_by(-1)
        self.redraw()

    def on_resize(self, event: events.Resize) -> None:
        width, height = self.app.size
        small = width < SMALLEST[0] or height < SMALLEST[1]
        if small and not self._too_small:
            self._too_small = Sheet(_paint_too_small, "too-small")
            self.mount(self._too_small)
        if self._too_small:
            self._too_small.display = small

    def _compositor_refresh(self) -> None:
        super()._compositor_refresh()
        if self is not self.app.screen:
            # Under a dialog, Textual would send every region that ever changed with each new one.
            self._repaint_regions.clear()
            self._repaint_required = False

    def _paint_body(self, canvas: Canvas) -> None:
        room = Canvas(min(canvas.width, self.ROOM[0]), min(canvas.height - 2, self.ROOM[1]))
        if canvas.width >= SMALLEST[0] and canvas.height >= SMALLEST[1]:
            self.paint(room)
        canvas.paste((canvas.width - room.width) // 2, (canvas.height - room.height) // 2, room)
        if self.heading:
            draw_heading(canvas, self.heading)
        draw_footer(canvas, self.shortcuts())


def draw_heading(
    canvas: Canvas, heading: str, detail: str = "", keys: list[Shortcut] | None = None
) -> None:
    canvas.fill(0, 0, canvas.width, 1, Ink(on="panel"))
    end = canvas.width + 1
    for shortcut in reversed(keys or []):
        end = canvas.right(end - 2, 0, f" {shortcut.label}", MUTED, shortcut.run)
        end = canvas.right(end, 0, shortcut.key_name, Ink("accent"), shortcut.run)
    x = canvas.write(1, 0, shorten(heading, end - 2), ACCENT)
    if detail:
        canvas.write(x, 0, shorten(f" · {detail}", end - x - 1))


def _paint_too_small(canvas: Canvas) -> None:
    text = (
        f"Too small. Make the window at least {SMALLEST[0]} by {SMALLEST[1]}, or the letters "
        f"smaller. It is {canvas.width} by {canvas.height} now. Nothing is lost."
    )
    lines = wrap(text, min(canvas.width, 40))
    for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
        canvas.centre(y, line, ACCENT)
