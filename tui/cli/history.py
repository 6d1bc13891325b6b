"""`wordparty history`: the games that were finished at this machine's tables."""

import argparse
import time


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="a JSON line for each game")
    parser.epilog = "Example: wordparty history --json"


def run(args: argparse.Namespace) -> int:
    from wordparty.net.store.history import finished_games
    from wordparty.tui.plain.json_lines import as_json, past_game_line
    from wordparty.tui.plain.wording import result_sentence

    games = finished_games()
    for past in reversed(games):
        if args.json:
            print(as_json(past_game_line(past)), flush=True)
        else:
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(past.finished))
            print(f"{past.id:4}  {when}  {result_sentence(past.mode, past.names, past.result)}")
    if not args.json:
        print("`wordparty replay ID` shows one." if games else "No game has been finished yet.")
    return 0
