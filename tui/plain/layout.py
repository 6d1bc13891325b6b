"""The contract between plain mode and the module that puts one layout into words."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, Protocol, cast

from wordparty.core.game import Action, AnyGame


class PlainLayout(Protocol):
    COMMANDS: Sequence[tuple[str, str]]  # What to type, and what it does.

    def describe(self, game: AnyGame, view: Any) -> list[str]:
        """The position in ASCII sentences for a screen reader, without the prompt or scores."""

    def parse(self, game: AnyGame, view: Any, line: str) -> Action:
        """The move that a typed line means, or a Refusal that says what can be typed."""


def load_layout(layout: str) -> PlainLayout:
    return cast(PlainLayout, import_module(f"wordparty.tui.plain.{layout}"))
