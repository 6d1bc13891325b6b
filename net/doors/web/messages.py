"""All that passes between the page and its door, as JSON. The page's types are made from these."""

from typing import Any

from msgspec import Struct

from wordparty.core.display.display import Display
from wordparty.core.display.inputs import Input


class Knock(Struct, frozen=True, forbid_unknown_fields=True):
    """The form. A browser that has a cookie for the name may leave the code out."""

    name: str = ""
    code: str = ""
    watch: bool = False


class Echo(Struct, frozen=True, tag_field="do", tag="echo", forbid_unknown_fields=True):
    beat: int


class DoorMessage(Struct, frozen=True, tag_field="say", tag=str.lower):
    pass


class Shown(DoorMessage, frozen=True):
    display: Display
    answered: int  # How many of this socket's inputs it takes into account.
    clock: float
    rate: float
    qr: dict[str, tuple[str, ...]]  # For each link in it, the code's rows of "0" and "1".


class Changed(DoorMessage, frozen=True):
    """The next Shown, as a diff of this socket's last. Whole ones would choke a poor link."""

    diff: dict[str, Any]


class Beat(DoorMessage, frozen=True):
    """Echoed at once. So each end notices a dead link, and the door knows the round trip."""

    number: int
    clock: float
    rate: float


class Errand(DoorMessage, frozen=True):
    """Something that the page does by itself, such as its settings."""

    name: str


class Farewell(DoorMessage, frozen=True):
    """Why the visit is over. Without one, the page reconnects."""

    text: str


FromPage = Input | Echo
ToPage = Shown | Changed | Beat | Errand | Farewell
