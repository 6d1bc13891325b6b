"""Apps for tests to sit at."""

from contextlib import asynccontextmanager

from tests.tui.stage_table import STILL, Player, stage_table
from wordparty.core.bluff.game import GAME
from wordparty.tui.app import PartyApp
from wordparty.tui.screens.table.visit import Visit


def in_bluff(game, seat, **more):
    """A seat in a position from tests.core.bluff.playing, with no host."""
    return stage_table(GAME, game.state, seat, now=game.now, **more)


@asynccontextmanager
async def running(begin, settings=STILL, size=(80, 24), guest=False):
    async with PartyApp(begin, settings, guest=guest).run_test(size=size) as pilot:
        player = Player(pilot)
        await player.settle()
        yield player


def showing(page, **more):
    return running(lambda app: app.push_screen(page()), **more)


def visiting(client, notice="", **more):
    def begin(app):
        Visit(app, client, lambda ended: app.exit(ended.reason), notice).begin()

    return running(begin, **more)
