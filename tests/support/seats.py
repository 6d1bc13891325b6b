"""The real app, at a seat of a table: one in memory, or a real one."""

import time
from contextlib import asynccontextmanager
from functools import partial

from msgspec.structs import replace

from tests.support.player import showing
from tests.support.screens import MemoryTable
from wordparty.core.bluff.game import GAME as BLUFF
from wordparty.core.table import requests as ask
from wordparty.net.client.updates import ClockReading
from wordparty.tui.screens.table import table_screen


class MemoryClient:
    """Stands in for a `Client`. It notes every request, and makes only the moves."""

    def __init__(self, table, seat, running=False):
        self._rate, self._began = float(running), time.monotonic()
        self.table, self.seat, self.chosen_table = table, seat, None
        self.moves, self.requests, self.changes = [], [], {}
        self.pending, self.closed, self.tell = None, False, lambda update: None
        self.lagging, self._on_the_way = False, []
        table.screens.append(self)

    @property
    def scene(self):
        scene = self.table.scene(self.seat)
        return replace(scene, table=replace(scene.table, **self.changes))

    @property
    def clock(self):
        return ClockReading(self.table.now, self._rate, self._began)

    def listen(self, on_update):
        self.tell = on_update

    def give(self, _=None):
        self.tell(self.scene)

    def change_table(self, **changes):
        self.changes |= changes
        self.give()

    def change_member(self, seat, **changes):
        members = list(self.scene.table.members)
        members[seat] = replace(members[seat], **changes)
        self.change_table(members=tuple(members))

    def act(self, action, on_answer=None, *, replace=False):
        self.moves += [] if replace else [action]
        self._on_the_way.append((action, on_answer))
        if not self.lagging:
            self.catch_up()

    def catch_up(self):
        while self._on_the_way:
            action, on_answer = self._on_the_way.pop(0)
            refusal = self.table.act(self.seat, action)
            if on_answer:
                on_answer(ask.Answer(refusal))

    def pend(self, action):
        self.pending = action

    def send(self, request, on_answer=None):
        self.requests.append(request)
        if on_answer:
            on_answer(ask.Answer())

    def close(self):
        self.closed = True


def visiting(client, notice="", **more):
    return showing(partial(table_screen, client, notice), **more)


@asynccontextmanager
async def seated(game, state, seat, now=None, *, guide=False, running=False, **more):
    """Its player has a `table` and a `client`."""
    now = game.view(state, seat).status.since if now is None else now
    client = MemoryClient(MemoryTable(game, state, now), seat, running)
    async with visiting(client, **more) as player:
        player.client, player.table = client, client.table
        if not guide:
            player.app.screen.guide.display = False
            await player.settle()
        yield player


def in_bluff(game, seat, **more):
    """A seat in a position from tests.core.bluff.playing."""
    return seated(BLUFF, game.state, seat, game.now, **more)


def in_fourwords(playing, seat, **more):
    """A seat in a position from tests.core.fourwords."""
    return seated(playing.game, playing.state, seat, playing.now, **more)
