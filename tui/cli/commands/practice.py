"""wordparty practice: timed Bluff Words tables, for one player."""

import argparse

from wordparty.tui.cli.terminal_check import require_terminal


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Example: wordparty practice --daily"
    parser.add_argument(
        "--daily", action="store_true", help="today's tables, the same for everyone"
    )


def run(args: argparse.Namespace) -> int:
    require_terminal("For lines of text, try `wordparty play --plain`.")
    from wordparty.tui.run import run_practice

    return run_practice(args.daily)
