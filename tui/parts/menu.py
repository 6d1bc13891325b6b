"""A list of things to do, with a line beneath it that explains the highlighted one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, VerticalGroup
from textual.content import Content
from textual.widgets import OptionList

from wordparty.tui.parts.remark import Remark


@dataclass(frozen=True)
class Item:
    label: str
    run: Callable[[], object] = lambda: None
    help: str = ""


class Options(OptionList):
    """Its keys show in the footer."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "cursor_down", "Move", key_display="↑↓"),
        Binding("enter", "select", "Choose", key_display="Enter"),
    ]


class Menu(VerticalGroup):
    def __init__(self, items: Sequence[Item] = ()) -> None:
        super().__init__()
        self.items = items
        self.options = Options(*(Content(item.label) for item in items), compact=True)
        self.remark = Remark()

    def compose(self) -> ComposeResult:
        yield Center(self.options)
        yield self.remark

    def show(self, items: Sequence[Item]) -> None:
        """The cursor stays on its item."""
        labels = [item.label for item in items]
        before = [item.label for item in self.items]
        if labels != before:
            current = before[self.options.highlighted or 0]
            self.options.set_options(map(Content, labels))
            self.options.highlighted = labels.index(current) if current in labels else 0
        self.items = items

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.remark.explain(self.items[self.options.highlighted or 0].help)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.items[event.option_index].run()
