"""`wordparty rules`: the rules as they are played here."""

import argparse
import shutil
import textwrap

from wordparty.core.mode import Mode
from wordparty.core.registry import MODE_IDS, load_game
from wordparty.core.setup import Option
from wordparty.core.typed.game_settings import read_mode

_WIDEST = 88
_HEADINGS = {True: 'House rules ("As printed" turns them off)', False: "Options"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "mode", nargs="*", metavar="MODE", help=f"{', '.join(MODE_IDS)}; without it, a list"
    )
    parser.epilog = "Example: wordparty rules bee-hive"


def run(args: argparse.Namespace) -> int:
    width = max(40, min(_WIDEST, shutil.get_terminal_size().columns))
    if args.mode:
        print(rules_text(load_game(read_mode(" ".join(args.mode))).mode, width))
        return 0
    for mode in (load_game(each).mode for each in MODE_IDS):
        print(f"{mode.id:17} {mode.title}, {mode.player_range}\n{'':17} {mode.blurb}")
    print("\n`wordparty rules MODE` gives the rules of one.")
    return 0


def option_sentence(option: Option) -> str:
    """Its default, its help, and what `--option` takes for it."""
    values = ", ".join(_choice(value, label) for value, label in option.choices)
    values += ", or any other number" if option.most else ""
    default = option.label_of(option.default)
    return f"{option.label}: {default}. {option.help} ({option.key}={values})"


def _choice(value: int, label: str) -> str:
    if (value, label) in ((0, "off"), (1, "on")):
        return label
    return str(value) if label.split()[0] == str(value) else f"{value} for {label}"


def rules_text(mode: Mode, width: int) -> str:
    def entry(option: Option) -> str:
        return textwrap.fill(
            " ".join(option_sentence(option).split()), width,
            initial_indent="- ", subsequent_indent="  ",
        )  # fmt: skip

    parts = [f"{mode.title}, for {mode.player_range}"]
    parts += (textwrap.fill(paragraph, width) for paragraph in mode.rules)
    for is_house_rule, heading in _HEADINGS.items():
        options = [each for each in mode.options if (each.printed is not None) == is_house_rule]
        if options:
            parts.append("\n".join((heading, *map(entry, options))))
    return "\n\n".join(parts)
