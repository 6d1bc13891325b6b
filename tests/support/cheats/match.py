"""A cheat against bots. The cheat sits as a person, and tries one move after another."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random

from wordparty.core.bots.bot import Bot, Plan
from wordparty.core.game import Action
from wordparty.core.outcome import Result
from wordparty.core.refusal import Refusal
from wordparty.core.registry import load_game, load_strategy
from wordparty.core.setup import Player, Setup
from wordparty.core.sim import MOST_STEPS, next_turn
from wordparty.core.view import View
from wordparty.core.words.judge import load_judge

# What to try, in order. It is asked afresh whenever there is something new to decide.
Cheat = Callable[[View, Random], Iterator[Action]]
SECONDS_A_TRY = 1.0  # Four letters and Enter, at 60 words a minute.


def wins(mode: str, cheat: Cheat, games: int, bots: int = 1, **rules) -> float:
    """Against medium bots, moving on a seat each game. A shared win counts as its part."""
    won = 0.0
    for number in range(games):
        seat = number % (bots + 1)
        players = tuple(Player(f"Seat {at}", bot=at != seat) for at in range(bots + 1))
        winners = play(mode, cheat, Setup(players, f"cheats/{number}", **rules)).winners
        won += (seat in winners) / len(winners)
    return won


def _locked_until(view) -> float:
    race = getattr(getattr(view, "table", None), "race", None)
    return race.locks[view.seat] if race and race.locks else 0.0


def play(mode: str, cheat: Cheat, setup: Setup) -> Result:
    game, strategy, judge = load_game(mode), load_strategy(mode), load_judge()
    (own,), chance = setup.people, setup.random("cheat")
    bots = {at: Bot("medium", judge, f"{setup.seed}/{at}") for at in setup.seats if at != own}
    state, now = game.start(setup, 0.0, judge).state, 0.0
    plans, planned_for, moment, tries = {}, None, None, iter(())
    for _ in range(MOST_STEPS):
        if result := game.result(state):
            return result
        view = game.view(state, own)
        if view.status.moment != moment:
            moment, plans[own] = view.status.moment, None
            tries = cheat(view, chance) if view.status.open else iter(())
        if plans[own] is None and (action := next(tries, None)):
            plans[own] = Plan(action, max(now + SECONDS_A_TRY, _locked_until(view)))
        for at, bot in bots.items() if state is not planned_for else ():
            plans[at] = strategy.plan(game.view(state, at), bot)
        planned_for = state
        turn = next_turn(plans, game.deadline(state))
        if turn is None:
            # With no timer running, the table's leader goes on without a staller.
            state = game.skip(state, own, now, judge).state
            continue
        now = max(now, turn.at)
        if turn.seat is None:
            state = game.expire(state, now, judge).state
        elif turn.seat != own:
            state = game.apply(state, turn.seat, turn.action, now, judge).state
        else:
            plans[own] = None
            with suppress(Refusal):
                state = game.apply(state, own, turn.action, now, judge).state
    raise RuntimeError(f"{mode} did not end in {MOST_STEPS} steps (seed {setup.seed})")
