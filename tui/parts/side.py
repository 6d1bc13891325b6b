"""What a wide window has room for beside the game: scores, the log, how to play, the sand."""

from textual import getters
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.reactive import var
from textual.widgets import Static

from wordparty.core.display.display import Display, LogLine
from wordparty.tui.look import ACCENT, MUTED, Look, look_of
from wordparty.tui.parts.scores import ScoreList
from wordparty.tui.phrases import content, inked
from wordparty.tui.widgets.timer import SandTimer

_LINES_SHOWN = 40
_GUIDE_UNTIL = 8  # Lines of the log. Then the log needs its room.


class TableLog(VerticalScroll, can_focus=False):
    lines: var[tuple[LogLine, ...]] = var((), init=False)
    text = getters.query_one(Static)

    def compose(self) -> ComposeResult:
        yield Static()

    def on_mount(self) -> None:
        self.border_title = "At the table"

    def watch_lines(self) -> None:
        look = look_of(self)
        told = (log_entry(line, look, "\n  ") for line in self.lines[-_LINES_SHOWN:])
        self.text.update(Content("\n").join(told))
        self.scroll_end(animate=False)


class Guide(Static):
    steps: var[tuple[str, ...]] = var((), init=False)

    def on_mount(self) -> None:
        self.border_title = "How to play"

    def watch_steps(self) -> None:
        self.update(
            Content("\n").join(
                Content.assemble((f"{number}. ", "bold $accent"), step)
                for number, step in enumerate(self.steps, 1)
            )
        )


class Side(Vertical):
    scores = getters.query_one(ScoreList)
    table_log = getters.query_one(TableLog)
    guide = getters.query_one(Guide)
    glass = getters.query_one(SandTimer)

    def compose(self) -> ComposeResult:
        yield from (ScoreList(), TableLog(), Guide(), SandTimer("glass"))

    def show(self, display: Display, with_guide: bool) -> None:
        self.scores.scores, self.table_log.lines = display.scores, display.log
        self.scores.display = bool(display.scores)
        if self.scores.border_title != display.scores_title:
            self.scores.border_title = Content(display.scores_title)
        self.guide.steps = display.guide
        self.guide.display = with_guide and bool(display.guide) and len(display.log) < _GUIDE_UNTIL


def log_entry(line: LogLine, look: Look, before_meaning: str) -> Content:
    bullet = inked("» ", ACCENT, look) if line.chat else inked("• ", MUTED, look)
    meaning = inked(before_meaning + line.meaning, MUTED, look) if line.meaning else ""
    return Content.assemble(bullet, content(line.text, look), meaning)
