"""`wordparty rules`: the rules as they are played here."""

import argparse
import shutil

from wordparty.core.registry import MODE_IDS, load_game
from wordparty.core.typed.game_settings import read_mode
from wordparty.tui.plain.rules import rules_text

_WIDEST = 88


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
