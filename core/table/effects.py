"""What can come of using a control, besides a move or a request."""

from dataclasses import dataclass

from wordparty.core.display.presenter import Move
from wordparty.core.game import Action
from wordparty.core.table.requests import Command, Query


@dataclass(frozen=True)
class MoveFor:
    """A move by someone who shares the screen, but whose seat it does not show."""

    seat: int
    action: Action


@dataclass(frozen=True)
class Show:
    """Open a panel over any that is open."""

    panel: str
    about: int | None = None  # A member's id.


@dataclass(frozen=True)
class Close:
    """Close every panel."""


@dataclass(frozen=True)
class Fill:
    """Put this text in a panel's entry."""

    entry: str
    text: str


@dataclass(frozen=True)
class LookBack:
    """Show a finished game's last move, or else its results."""

    on: bool


@dataclass(frozen=True)
class Errand:
    """What only a front end can do."""

    name: str


@dataclass(frozen=True)
class Quit:
    """Get up from the table, after a last request."""

    request: Command | None
    farewell: str = ""


@dataclass(frozen=True)
class Redial:
    """Look for a lost host at this address too."""

    address: str


Effect = Move | MoveFor | Command | Query | Show | Close | Fill | LookBack | Errand | Quit | Redial
