"""The bots' levels against each other in every mode: two-player games, with seats swapped.

Each cell is what `wordparty sim --mode MODE --levels A,B --rotate --games N --seed 1` prints.
"""

import argparse
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.core.games import setup_for
from wordparty.core.registry import MODE_IDS, load_game, load_strategy
from wordparty.core.sim import seat_bots, simulate
from wordparty.core.tally import Tally, play_games
from wordparty.core.words.judge import load_judge

TIMED_GAMES = 10


def match(mode: str, levels: tuple[str, str], games: int) -> Tally:
    tally, setup = Tally(), setup_for(2, "1")
    for played in play_games(load_game(mode), setup, levels, load_judge(), games, rotate=True):
        tally.add(played)
    return tally


def slow_decision(mode: str) -> float:
    """The 99th percentile of a hard bot's CPU time, over the views in which it plans a move."""
    game, judge, times = load_game(mode), load_judge(), []
    for seed in range(TIMED_GAMES):
        setup = setup_for(3, f"timed/{seed}")
        bots = seat_bots(["hard"] * 3, setup, judge)
        # Another seed than the bot that plays, so that nothing it has cached is reused.
        timed = seat_bots(["hard"], setup_for(3, "timer"), judge)[0]
        for frame in simulate(game, setup, bots, judge):
            view, began = game.view(frame.step.state, 0), time.process_time()
            if load_strategy(game.mode.id).plan(view, timed):
                times.append(time.process_time() - began)
    return statistics.quantiles(times, n=100, method="inclusive")[98]


def row(games: int, mode: str) -> str:
    easy, medium, even = (
        match(mode, levels, games)
        for levels in (("hard", "easy"), ("hard", "medium"), ("medium", "medium"))
    )
    cells = (
        load_game(mode).mode.title,
        easy.share(easy.by_level["hard"]),
        medium.share(medium.by_level["hard"]),
        even.share(even.by_seat[0]),
        f"{even.seconds / even.games / 60:.0f} min",
        f"{1000 * slow_decision(mode):.0f} ms",
    )
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("modes", nargs="*", default=MODE_IDS)
    args = parser.parse_args()
    print("| Mode | Hard beats easy | Hard beats medium | First seat wins | Length | Decision |")
    print("| --- " * 6 + "|")
    with ProcessPoolExecutor() as pool:
        for line in pool.map(partial(row, args.games), args.modes):
            print(line, flush=True)


if __name__ == "__main__":
    main()
