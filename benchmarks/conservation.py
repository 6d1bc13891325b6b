"""Seeded games at every player count: each must end, with every card and tile accounted for."""

import argparse
from concurrent.futures import ProcessPoolExecutor

from tests.core.games import EVERY_TABLE, PROBES, frames
from wordparty.core.registry import load_game


def audit(mode: str, count: int, games: int) -> int:
    for seed in range(games):
        *_, last = frames(
            mode, count, f"audit/{seed}", ("easy", "medium"), as_printed=seed % 5 == 4
        )
        assert load_game(mode).result(last.step.state), (mode, count, seed)
        PROBES[mode].audit(last.step.state)
    return games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bluff", type=int, default=1000, help="games at each player count")
    parser.add_argument("--fourwords", type=int, default=200, help="the same, for each mode")
    args = parser.parse_args()
    runs = [
        (*table, args.bluff if table[0] == "bluff" else args.fourwords) for table in EVERY_TABLE
    ]
    with ProcessPoolExecutor() as pool:
        games = sum(pool.map(audit, *zip(*runs, strict=True)))
    print(f"{games} games at {len(runs)} modes and player counts ended, with nothing lost.")


if __name__ == "__main__":
    main()
