"""`wordparty completion`: a script that teaches a shell the commands and their flags."""

import argparse

from wordparty.tui.cli.main import COMMANDS, top_parser


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", type=str.lower, choices=("bash", "zsh", "fish", "tcsh"))
    parser.epilog = 'Example, for ~/.bashrc: eval "$(wordparty completion bash)"'


def run(args: argparse.Namespace) -> int:
    import shtab

    print(shtab.complete(top_parser(COMMANDS), shell=args.shell))
    return 0
