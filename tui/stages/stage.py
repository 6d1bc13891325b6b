"""The contract between the play screen and the part of it that belongs to one layout.

The play screen owns the title, the scores, the log, the prompt, the one text field, the timer bar
and the footer. A stage owns the middle: 80 by 17 cells on the smallest terminal. The text field
always has the focus; the screen hands the stage what is typed and the keys that it asks for.
"""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from wordparty.core.game import Action, AnyGame
from wordparty.core.view import View
from wordparty.tui.widgets.footer import Shortcut as Shortcut
from wordparty.tui.widgets.painted import Painted

V = TypeVar("V", bound=View)


class Controls(Protocol):
    """What a stage can ask of the screen around it."""

    def act(self, action: Action, *, then: Callable[[], None] | None = None) -> None:
        """Send a move. If it is taken, the text field empties and `then` runs.

        If it is refused, the reason shows and the text stays.
        """

    def stream(self, action: Action) -> None:
        """Send a move that the next of its kind replaces, such as a draft. Nothing is cleared."""

    def now(self) -> float:
        """The game's clock."""

    def tell(self, text: str, *, problem: bool = False) -> None:
        """Show a line beside the text field until the next key."""

    @property
    def typed(self) -> str: ...

    @property
    def meanings(self) -> Mapping[str, str]:
        """Of the words that the log names. They can arrive a moment after the view."""

    def retype(self, text: str) -> None:
        """Replace what is in the text field. The stage's `on_typed` is called."""

    def refresh_keys(self) -> None:
        """Ask again for `shortcuts`. It happens by itself after each view, key and edit."""


class Stage(Painted, Generic[V]):
    """Override `paint`, or compose widgets. It repaints after each view, key, edit and click."""

    HELP: ClassVar[str] = ""  # The keys and the mouse, for F1.

    def __init__(self, game: AnyGame, view: V, controls: Controls) -> None:
        super().__init__()
        self.game = game
        self.view = view
        self.controls = controls

    def show(self, view: V) -> None:
        """Called once mounted, and after each change. Overrides call this first."""
        self.view = view
        self.repaint()

    def on_typed(self, text: str) -> None:
        """The text field changed. A paste of several lines arrives joined by spaces."""

    def shows_last_edit(self) -> bool:
        """False where that edit changed nothing that the stage draws, which saves a painting."""
        return True

    def shortcuts(self) -> list[Shortcut]:
        """The keys that work now, the most useful first. Enter is one of them."""
        return []

    def placeholder(self) -> str:
        """What the empty text field says."""
        return ""

    def shows_timer(self) -> bool:
        """Whether the stage draws the countdown itself, so that the bar can rest."""
        return False


def load_stage(layout: str) -> type[Stage[Any]]:
    stage: type[Stage[Any]] = import_module(f"wordparty.tui.stages.{layout}").STAGE
    return stage
