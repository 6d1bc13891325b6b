"""The base of every FourWords stage: it shows the hearing in place of the tiles, with its keys."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from wordparty.core.fourwords.hearing import Confirm, Contest, GiveUp, Hearing, Retry, Vote
from wordparty.core.fourwords.state import WordView
from wordparty.core.game import Action
from wordparty.core.refusal import Refusal
from wordparty.tui.plain.fourwords import read_find
from wordparty.tui.stages.stage import Shortcut, Stage
from wordparty.tui.widgets.canvas import Canvas
from wordparty.tui.widgets.hearing_panel import draw_hearing

T = TypeVar("T")


class FourWordsStage(Stage[WordView[T]], Generic[T]):
    """Override `paint_table`, `table_shortcuts` and `table_placeholder`."""

    def paint_table(self, canvas: Canvas, table: T) -> None:
        raise NotImplementedError

    def table_shortcuts(self, table: T) -> list[Shortcut]:
        return []

    def table_placeholder(self, table: T) -> str:
        return ""

    def send(self, move: Callable[[], Action]) -> None:
        """Send a move that is read from what was typed, or say why it cannot be read."""
        try:
            self.controls.act(move())
        except Refusal as refusal:
            self.controls.tell(str(refusal), problem=True)

    def appeal_shortcut(self, run: Callable[[], None]) -> Shortcut:
        """`run` sends the typed word's move with `appeal=True`."""
        return Shortcut("f2", "ask the table", run)

    def paint(self, canvas: Canvas) -> None:
        view = self.view
        if view.table is not None:
            self.paint_table(canvas, view.table)
        elif view.hearing:
            keys = self._hearing_shortcuts(view.hearing)
            buttons = [(f"{key.key.title()} {key.label}", key.run) for key in keys]
            draw_hearing(canvas, view.hearing, view.names, view.seat, buttons, self.look.poor)

    def shortcuts(self) -> list[Shortcut]:
        if self.view.table is not None:
            return self.table_shortcuts(self.view.table)
        return self._hearing_shortcuts(self.view.hearing) if self.view.hearing else []

    def placeholder(self) -> str:
        if self.view.table is not None:
            return self.table_placeholder(self.view.table)
        return "the word, or: meaning; source" if "find" in self.view.status.open else ""

    def _hearing_shortcuts(self, hearing: Hearing) -> list[Shortcut]:
        def key(name: str, label: str, action: Action) -> Shortcut:
            return Shortcut(name, label, partial(self._send_keeping_text, action))

        keys, actions = [], self.view.status.open
        if "vote" in actions:
            keys.append(key("enter", "yes, it counts", Vote(hearing.word, True)))
            keys.append(key("f3", "no, refuse it", Vote(hearing.word, False)))
        if "retry" in actions:
            keys += [key("enter", "try another word", Retry()), key("f3", "contest", Contest())]
        if claim := hearing.claim_for(self.view.seat):
            keys.append(key("f4", "confirm the find", Confirm(claim.seat, True)))
            keys.append(key("f5", "doubt the find", Confirm(claim.seat, False)))
        if "find" in actions:
            keys.append(Shortcut("enter", "look it up", partial(self._find, hearing)))
            keys.append(key("f3", "stop looking", GiveUp()))
        return keys

    def _send_keeping_text(self, action: Action) -> None:
        """A voter may be halfway through a word of their own."""
        self.controls.act(action, then=partial(self.controls.retype, self.controls.typed))

    def _find(self, hearing: Hearing) -> None:
        self.send(partial(read_find, hearing, self.controls.typed))
