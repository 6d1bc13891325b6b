"""How this terminal shows things. Widgets name roles; the look turns them into colours."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from rich.style import Style

from wordparty.themes.theme import Theme, shipped_theme

if TYPE_CHECKING:
    from textual.widget import Widget

Motion = Literal["full", "less", "off"]
Colours = Literal["full", "256", "basic", "none"]

# Without colour these surfaces are drawn in reverse video, so white still stands against gray.
_BRIGHT_SURFACES = frozenset(
    {"card_face", "tile_white", "highlight", "accent", "good", "bad", "warning", "text"}
    | {"sand", "sand_low", *(f"seat_{seat}" for seat in range(10))}
)

# A camera needs a QR code in black and white, whatever the theme.
_SCAN = {"scan_light": "#ffffff", "scan_dark": "#000000"}


class Ink(NamedTuple):
    """Roles from themes/palettes/dark.toml. With no `on`, the surface beneath shows."""

    colour: str = "text"
    on: str = ""
    bold: bool = False
    underline: bool = False


TEXT = Ink()
STRONG = Ink(bold=True)
MUTED = Ink("muted")
BORDER = Ink("border")
ACCENT = Ink("accent", bold=True)
GOOD = Ink("good", bold=True)
BAD = Ink("bad", bold=True)
WARNING = Ink("warning")
CHOSEN = Ink("on_accent", "accent", bold=True)
LIT = Ink("on_highlight", "highlight", bold=True)


def seat_ink(seat: int | None, bold: bool = True) -> Ink:
    return MUTED if seat is None else Ink(f"seat_{seat % 10}", bold=bold)


@dataclass(frozen=True, eq=False)
class Look:
    theme: Theme = field(default_factory=lambda: shipped_theme("dark"))
    colours: Colours = "full"
    ascii: bool = False
    motion: Motion = "full"
    _styles: dict[tuple[Ink, bool], Style] = field(default_factory=dict, init=False, repr=False)

    @property
    def poor(self) -> bool:
        """Whether shapes need outlines, since fills or block characters will not show."""
        return self.ascii or self.colours == "none"

    @cached_property
    def palette(self) -> dict[str, str]:
        colours = self.theme.colours | _SCAN
        match self.colours:
            case "full":
                return colours
            case "256":
                return {role: _gray_if_nearly(colour) for role, colour in colours.items()}
            case "basic":
                return shipped_theme("basic").colours | _SCAN
            case "none":
                return dict.fromkeys(colours, "default")

    def css(self, role: str) -> str:
        colour = self.palette[role]
        return colour if colour.startswith("#") else f"ansi_{colour}"

    def style(self, ink: Ink, blank: bool = False) -> Style:
        """Blank cells need no colour for their letters, which spares a slow link."""
        if (style := self._styles.get((ink, blank))) is None:
            palette = self.palette
            style = self._styles[ink, blank] = Style(
                color=None if blank and not ink.underline else palette[ink.colour],
                bgcolor=palette[ink.on or "background"],
                bold=ink.bold or None,
                underline=ink.underline or None,
                reverse=(self.colours == "none" and ink.on in _BRIGHT_SURFACES) or None,
            )
        return style


def look_of(widget: "Widget") -> Look:
    """A change of settings gives the app a new look, so a cache can tell by its identity."""
    return getattr(widget.app, "look", _USUAL)


_USUAL = Look()


def _gray_if_nearly(colour: str) -> str:
    """256 colours hold 24 grays but few dull tints, which would all round to black or white."""
    channels = bytes.fromhex(colour[1:])
    if max(channels) - min(channels) >= 32:
        return colour
    return "#" + f"{sum(channels) // 3:02x}" * 3
