"""What a player's machine remembers about them. A damaged file is named and never overwritten."""

import json
import tomllib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, get_args

from wordparty.core.refusal import Refusal
from wordparty.core.text import clean
from wordparty.net.protocol.limits import NAME_LENGTH
from wordparty.net.store.home import home, write_private
from wordparty.net.store.text_file import read_text_file
from wordparty.themes.theme import SHIPPED, Theme, parse_theme, shipped_theme

MotionChoice = Literal["auto", "full", "less", "off"]
Characters = Literal["auto", "unicode", "ascii"]
_CHOICES = {"motion": get_args(MotionChoice), "characters": get_args(Characters)}
_SAVED = {"name": str, "theme": str, "bell": bool, "motion": str, "characters": str}


@dataclass(frozen=True)
class Settings:
    name: str = ""
    theme: str = "dark"  # A shipped theme's name, or a file.
    bell: bool = True
    motion: MotionChoice = "auto"
    characters: Characters = "auto"
    problem: str = ""  # Why the file could not be used.


def settings_path() -> Path:
    return home() / "settings.toml"


def load_settings() -> Settings:
    path = settings_path()
    try:
        if not path.exists():
            return Settings()
        settings = Settings(**_checked(tomllib.loads(read_text_file(path))))
    except (Refusal, OSError, ValueError, RecursionError) as error:
        cause = clean(str(error)).rstrip(".")[:200]
        return Settings(problem=f"{path} is damaged: {cause}. It is kept, and defaults are used.")
    return replace(settings, name=clean(settings.name)[:NAME_LENGTH])


def save_settings(settings: Settings) -> None:
    if settings.problem:
        raise Refusal(f"Not saved, since {settings_path()} is damaged. Mend it or delete it.")
    lines = (
        f"{key} = {json.dumps(getattr(settings, key), ensure_ascii=False)}\n" for key in _SAVED
    )
    write_private(settings_path(), "".join(lines).encode())


def own_themes() -> list[str]:
    return sorted(str(path) for path in (home() / "themes").glob("*.toml"))


def load_theme(choice: str) -> Theme:
    if choice.lower() in SHIPPED:
        return shipped_theme(choice.lower())
    text = read_text_file(choice)
    try:
        return parse_theme(Path(choice).stem, text)
    except Refusal as refusal:
        raise Refusal(f"{choice} is not a theme: {clean(str(refusal))[:200]}.") from None


def _checked(data: dict[str, Any]) -> dict[str, Any]:
    for key, value in data.items():
        if key not in _SAVED:
            raise Refusal(f"there is no setting called {key!r}")
        if not isinstance(value, _SAVED[key]):
            raise Refusal(f"{key} must be {'true or false' if key == 'bell' else 'text in quotes'}")
        if key in _CHOICES and value not in _CHOICES[key]:
            raise Refusal(f"{key} must be one of {', '.join(_CHOICES[key])}")
        if key == "theme" and not str(value).isprintable():
            raise Refusal("theme must be a theme's name or a file")
    return data
