"""The flags that choose a dictionary, shared by every command that judges words."""

import argparse
from typing import get_args

from wordparty.core.words.dictionary import LANGUAGES, Dictionary, HouseWords, Size
from wordparty.tui.cli.text_file import read_house_words


def add_dictionary_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--words",
        metavar="FILE",
        help="house words, one on each line; !word bans a word",
    )
    parser.add_argument(
        "--language",
        type=_language_code,
        default="en",
        metavar="LANGUAGE",
        help=f"{_language_choices()}; the lists other than English are rougher, and are for "
        "Bluff Words only",
    )
    parser.add_argument(
        "--dictionary",
        choices=get_args(Size),
        default="standard",
        help="how rare a word may be and still count (default: standard)",
    )


def dictionary_from(args: argparse.Namespace) -> tuple[Dictionary, HouseWords]:
    house = HouseWords() if args.words is None else read_house_words(args.words)
    family = not getattr(args, "no_family", False)
    return Dictionary(args.dictionary, args.language, family), house


def add_family_flag(parser: argparse.ArgumentParser, help: str) -> None:
    """For the commands that have no lobby in which to turn family mode off."""
    parser.add_argument("--no-family", action="store_true", help=help)


def _language_code(typed: str) -> str:
    for code, name in LANGUAGES.items():
        if typed.strip().lower() in (code, name.lower()):
            return code
    raise argparse.ArgumentTypeError(
        f"there is no dictionary for {typed!r}; choose from {_language_choices()}"
    )


def _language_choices() -> str:
    return ", ".join(f"{name} ({code})" for code, name in LANGUAGES.items())
