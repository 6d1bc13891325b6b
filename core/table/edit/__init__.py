"""How a draft changes with each input, and with each piece of news from the table."""

from dataclasses import dataclass

from wordparty.core.display.inputs import Input
from wordparty.core.game import Action
from wordparty.core.table.draft import Draft
from wordparty.core.table.edit import following, inputs
from wordparty.core.table.edit.editor import Edit, Editor, Send
from wordparty.core.table.requests import Answer
from wordparty.core.table.scene import Scene

__all__ = ["Answered", "Edit", "Event", "LinkState", "Refresh", "Send", "Warned", "edit"]


@dataclass(frozen=True)
class Refresh:
    """There is a new scene, or the draft's `wakes_at` has come."""


@dataclass(frozen=True)
class Answered:
    request: Send
    answer: Answer


@dataclass(frozen=True)
class LinkState:
    up: bool
    lost: bool = False  # For so long that the player is asked where the host is.
    trouble: str = ""  # With the address that they gave.


@dataclass(frozen=True)
class Warned:
    """Something went wrong on this player's own machine."""

    text: str


Event = Input | Refresh | Answered | LinkState | Warned


def edit(scene: Scene, draft: Draft, event: Event, now: float) -> Edit:
    """`now` is in real seconds, from any start."""
    editor = Editor(scene, draft, now)
    following.follow(editor)
    match event:
        case Refresh():
            pass
        case Warned(text):
            editor.tell(text, "warn")
        case LinkState(up, lost, trouble):
            following.follow_link(editor, up, lost, trouble)
        case Answered(request, answer):
            following.hear(editor, request, answer)
            if isinstance(request, Action):
                inputs.take_queued(editor)
        case _:
            inputs.take(editor, event)
    following.tidy(editor)
    return editor.finish()
