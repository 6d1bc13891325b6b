"""Seeded games of any mode, and the probe that knows each mode's secrets."""

from tests.support.probes import bluff, placing, without_board
from wordparty.core.bluff.game import BluffWords
from wordparty.core.bots.levels import NAMED
from wordparty.core.registry import MODE_IDS, load_game
from wordparty.core.setup import Setup
from wordparty.core.sim import bot_players, seat_bots, simulate
from wordparty.core.words.judge import load_judge


def _probe(mode):
    """A new mode is probed as the game that it builds on."""
    if isinstance(load_game(mode), BluffWords):
        return bluff
    return placing if mode in placing.MODES else without_board


PROBES = {mode: _probe(mode) for mode in MODE_IDS}


def player_counts(mode):
    fewest, most = load_game(mode).mode.players
    return range(fewest, most + 1)


EVERY_TABLE = [(mode, count) for mode in MODE_IDS for count in player_counts(mode)]


def setup_for(count, seed, **choices):
    return Setup(bot_players(count), str(seed), **choices)


def frames(mode, count, seed, levels=tuple(NAMED), **choices):
    setup, judge = setup_for(count, seed, **choices), load_judge()
    seated = [levels[seat % len(levels)] for seat in range(count)]
    return simulate(load_game(mode), setup, seat_bots(seated, setup, judge), judge)
