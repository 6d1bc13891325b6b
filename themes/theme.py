"""A theme gives a colour to each role. The shipped ones are the files in palettes/."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wordparty.core.refusal import Refusal

SHIPPED = ("dark", "light", "felt", "contrast", "colour-blind")
STYLES = Path(__file__).with_name("styles")
_COLOUR = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})")


@dataclass(frozen=True, eq=False)
class Theme:
    name: str
    title: str
    colours: dict[str, str]


@cache
def shipped_theme(name: str) -> Theme:
    text = (Path(__file__).with_name("palettes") / f"{name}.toml").read_text("utf-8")
    data = tomllib.loads(text)
    return Theme(name, data["title"], data["colours"])


def parse_theme(name: str, text: str) -> Theme:
    """A player's own theme: a shipped one, with the colours that the text changes."""
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal(f"it is not TOML: {error}") from None
    for key in data.keys() - {"title", "based_on", "colours", "colors"}:
        raise Refusal(f"{key!r} is not title, based_on or [colours]")
    base = str(data.get("based_on", "dark")).lower()
    if base not in SHIPPED:
        raise Refusal(f"based_on must be one of {', '.join(SHIPPED)}")
    changes = data.get("colours", data.get("colors"))
    if not isinstance(changes, dict):
        raise Refusal("it has no [colours] section")
    colours = dict(shipped_theme(base).colours)
    for role, value in changes.items():
        if role not in colours:
            raise Refusal(f"there is no colour called {role!r}")
        if not (match := _COLOUR.fullmatch(str(value).strip().lower())):
            raise Refusal(f'{role} must be a colour such as "#ffc247"')
        digits = match[1]
        colours[role] = "#" + (digits if len(digits) == 6 else "".join(d * 2 for d in digits))
    return Theme(name, name, colours)
