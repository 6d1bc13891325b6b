"""Modes, options, levels and dictionaries, by any name that a player has seen for them."""

import re
from typing import get_args

from wordparty.core.bots.levels import LEVELS, LEVELS_IN_WORDS, Level
from wordparty.core.mode import Mode
from wordparty.core.refusal import Refusal
from wordparty.core.registry import MODE_IDS, load_game
from wordparty.core.setup import Option
from wordparty.core.typed.choices import did_you_mean, find, find_switch, quoted, read_choice
from wordparty.core.words.dictionary import LANGUAGES, Size

_OWN_NAMES = {
    "Español": "es",
    "Castellano": "es",
    "Français": "fr",
    "Deutsch": "de",
    "Italiano": "it",
    "Português": "pt",
    "Nederlands": "nl",
}
_LOCALE = re.compile(r"\s*([a-z]{2})[-_][a-z]{2}(\.[\w-]+)?\s*", re.IGNORECASE)
_AMOUNT = r"\d{1,6}(?:[.,]\d{1,3})?"
_DURATION = re.compile(
    rf"(?:(?P<minutes>{_AMOUNT}) ?(?:m|mins?|minutes?|:(?=\d\d$)) ?)?"
    rf"(?:(?P<seconds>{_AMOUNT}) ?(?:s|secs?|seconds?)?)?"
)
_UNITS = {"s": 1, "min": 60}


def read_mode(text: str) -> str:
    """A mode's id, from that or its title."""
    if found := find(text, {mode: mode for mode in MODE_IDS}):
        return found  # Titles take longer, since every game must load.
    titles = {load_game(mode).mode.title: mode for mode in MODE_IDS}
    return read_choice(text, MODE_IDS, "mode", also=titles)


def read_level(text: str) -> Level:
    if level := find(text, {level: level for level in LEVELS}):
        return level
    near = did_you_mean(text, (level for level in LEVELS if level.isalpha()))
    raise Refusal(f"There is no level {quoted(text)}.{near} Choose {LEVELS_IN_WORDS}.")


def read_size(text: str) -> Size:
    sizes: tuple[Size, ...] = get_args(Size)
    return read_choice(text, sizes, "dictionary")


def read_language(text: str) -> str:
    """A language's code, from that, a locale, or its name in English or in itself."""
    names = {name: code for code, name in LANGUAGES.items()} | _OWN_NAMES
    locale = _LOCALE.fullmatch(text)
    if found := find(locale[1] if locale else text, names | {code: code for code in LANGUAGES}):
        return found
    raise Refusal(
        f"There is no dictionary for {quoted(text)}.{did_you_mean(text, names)} "
        f"Choose from {language_choices()}."
    )


def language_choices() -> str:
    return ", ".join(f"{name} ({code})" for code, name in LANGUAGES.items())


def read_option(mode: Mode, text: str) -> tuple[str, int]:
    """A key and its value, from `TURN=30s`, `blank_once no` or `Turn timer: 2 min`."""
    options = {option.label: option for option in mode.options}
    options = {option.key: option for option in mode.options} | options
    gaps = list(re.finditer(r"\s*[=:]\s*|\s+|$", text[:200]))
    for gap in reversed(gaps):
        option = find(text[: gap.start()], options)
        if option and text[gap.end() :].strip():
            return option.key, read_value(option, text[gap.end() :])
    name = text.partition("=")[0] if "=" in text else text.strip().rsplit(" ", 1)[0]
    if option := find(text, options) or find(name, options):
        raise Refusal(f"The option {option.key} needs a value: {option.range_text}.")
    keys = ", ".join(option.key for option in mode.options)
    raise Refusal(
        f"{mode.title} has no option {quoted(name)}.{did_you_mean(name, options)} It has {keys}."
    )


def read_value(option: Option, text: str) -> int:
    """One of an option's values, from its number, its label, a length of time or a switch."""
    labels = {label: value for value, label in option.choices}
    labels |= {label.removeprefix("the "): value for label, value in labels.items()}
    in_words = {label: value for label, value in labels.items() if not label[0].isdigit()}
    for value in (_number(option, text), find(text, in_words), find_switch(text)):
        if value is not None and value == int(value) and option.allows(int(value)):
            return int(value)
    raise Refusal(
        f"The option {option.key} can be {option.range_text}, not {quoted(text)}."
        f"{did_you_mean(text, in_words)}"
    )


def find_seconds(text: str) -> float | None:
    """The length of `90`, `90s`, `1.5 min`, `1m30s` or `1:30`."""
    match = _DURATION.fullmatch(" ".join(text.lower().split()).removesuffix("."))
    if not match or not match[0]:
        return None
    minutes, seconds = (float(part.replace(",", ".")) for part in match.groups("0"))
    return minutes * 60 + seconds


def _number(option: Option, text: str) -> float | None:
    units = {label.partition(" ")[2] for _, label in option.choices if label[0].isdigit()}
    number, _, unit = re.sub(r"(?<=\d)(?=[a-z])", " ", text.strip().lower(), count=1).partition(" ")
    if not unit or unit.strip() in units:
        try:
            return int(number.removesuffix("."))
        except ValueError:
            pass
    scale = next((_UNITS[each] for each in units if each in _UNITS), None)
    seconds = find_seconds(text)
    return seconds / scale if scale and seconds is not None else None
