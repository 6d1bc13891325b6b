"""How strong the Bluff Words bots are: python -m benchmarks.bluff_bots [--games N]

Every match is between two players who swap seats after each game. Intervals are Wilson's, at 95%.
"""

import argparse
import dataclasses
import time
from math import sqrt
from random import Random
from statistics import fmean, quantiles

from wordparty.core.bluff.actions import BluffAction, Challenge, Pass, Peek
from wordparty.core.bluff.bots.moves import open_moves
from wordparty.core.bluff.game import GAME
from wordparty.core.bluff.sheet import FACE_DOWN
from wordparty.core.bluff.state import State
from wordparty.core.bluff.view import BluffView
from wordparty.core.bots.bot import Bot, Plan
from wordparty.core.bots.levels import Level
from wordparty.core.registry import load_strategy
from wordparty.core.setup import Setup
from wordparty.core.sim import bot_players, seat_bots, simulate
from wordparty.core.words.judge import load_judge

STRATEGY = load_strategy("bluff")


class Match:
    """With a `challenge_rate`, the second player moves and challenges at random.

    It still makes words with its level's vocabulary and speed.
    """

    def __init__(self, levels: tuple[Level, Level], challenge_rate: float | None = None) -> None:
        self.levels, self.challenge_rate = levels, challenge_rate
        self.second_seat = 1
        self.decisions: list[float] = []
        self.wins = self.first_seat_wins = 0.0
        self.finals: list[State] = []

    def plan(self, view: BluffView, bot: Bot) -> Plan[BluffAction] | None:
        if self.challenge_rate is not None and view.seat == self.second_seat:
            rng, at = bot.random(view), view.status.since + 2
            if view.can("peek"):
                return Plan(Peek(view.move, rng.randrange(FACE_DOWN)), at)
            if view.can("challenge") and not view.held and rng.random() < self.challenge_rate:
                return Plan(Challenge(view.move), at)
            if view.can("play"):
                return Plan(_random_move(view, rng), at)
            if view.can("challenge"):
                return Plan(Pass(view.move), at) if view.can("pass") else None
        began = time.process_time()
        plan = STRATEGY.plan(view, bot)
        if plan:
            self.decisions.append(time.process_time() - began)
        return plan

    def play(self, games: int) -> "Match":
        judge = load_judge()
        for number in range(games):
            self.second_seat = 1 - number % 2
            setup = Setup(bot_players(2), f"bluff-bots/{number}")
            levels = self.levels if self.second_seat else self.levels[::-1]
            *_, last = simulate(
                GAME,
                setup,
                seat_bots(levels, setup, judge),
                judge,
                dataclasses.replace(STRATEGY, plan=self.plan),
            )
            result = GAME.result(last.step.state)
            assert result is not None
            self.wins += (1 - self.second_seat in result.winners) / len(result.winners)
            self.first_seat_wins += (0 in result.winners) / len(result.winners)
            self.finals.append(last.step.state)
        return self


def _random_move(view: BluffView, rng: Random) -> BluffAction:
    plays = open_moves(view, swaps=False)
    swaps = open_moves(view)[len(plays) :]
    return rng.choice(swaps if swaps and rng.random() < 0.5 else plays)


def share(hits: float, tries: int) -> str:
    rate, z = hits / tries, 1.96
    centre = (rate + z * z / (2 * tries)) / (1 + z * z / tries)
    half = z * sqrt(rate * (1 - rate) / tries + z * z / (4 * tries**2)) / (1 + z * z / tries)
    return f"{rate:.1%} ({centre - half:.0%} to {centre + half:.0%}, n={tries})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each match")
    games = parser.parse_args().games
    decisions = []
    for rival in ("easy", "medium"):
        match = Match(("hard", rival)).play(games)
        decisions += match.decisions
        print(f"hard beats {rival}: {share(match.wins, games)}")
    for rate in (0.2, 0.35, 0.5):
        match = Match(("hard", "hard"), rate).play(games)
        rival_name = f"a random mover of equal skill who challenges {rate:.0%} of moves"
        print(f"hard beats {rival_name}: {share(match.wins, games)}")
    match = Match(("medium", "medium")).play(games)
    rounds = [played for final in match.finals for played in final.rounds]
    failed = sum(not played.made for played in rounds)
    print(f"medium fails when challenged: {share(failed, len(rounds))}")
    print(f"medium against medium, the first seat wins: {share(match.first_seat_wins, games)}")
    print(
        f"  a game has {len(rounds) / games:.1f} challenges of "
        f"{fmean(len(played.letters) for played in rounds):.1f} cards, "
        f"and lasts {fmean(final.since for final in match.finals) / 60:.1f} minutes"
    )
    print(f"CPU for a decision, 99th percentile: {quantiles(decisions, n=100)[-1] * 1000:.0f} ms")


if __name__ == "__main__":
    main()
