"""Mounts any game state in the real play screen, with no host, and compares text snapshots.

Run with UPDATE_SNAPSHOTS=1 to write the snapshots afresh, then read their diff.
"""

import asyncio
import os
import time
from contextlib import asynccontextmanager
from pathlib import Path

from rich.cells import cell_len
from textual import events
from textual._context import visible_screen_stack

from wordparty.core.refusal import Refusal
from wordparty.core.table import requests as ask
from wordparty.core.table.scene import Scene
from wordparty.core.table.view import Deal, Line, Member, TableView
from wordparty.core.words.dictionary import Dictionary, HouseWords
from wordparty.core.words.judge import load_judge
from wordparty.tui.app import PartyApp
from wordparty.tui.screens.table.visit import Visit
from wordparty.tui.settings import Settings

SNAPSHOTS = Path(__file__).with_name("snapshots")
STILL = Settings(name="Ada", motion="off", characters="unicode")


class Player:
    """Someone at an app's keyboard, who sees only the characters on its screen."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def settle(self):
        for _ in range(3):
            await self.pilot.pause(0)

    async def press(self, *keys):
        for key in keys:
            character = " " if key == "space" else key if len(key) == 1 else None
            self.app.post_message(events.Key("space" if key == " " else key, character))
            await self.settle()

    async def type(self, text):
        await self.press(*text)

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def click(self, x, y):
        await self.pilot.click(offset=(x, y))
        await self.settle()

    async def click_on(self, text):
        for y, line in enumerate(self.text().splitlines()):
            if text in line:
                return await self.click(cell_len(line[: line.index(text)]), y)
        raise AssertionError(f"{text!r} is not on the screen:\n{self.text()}")

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.pilot.pause(0.02)
        await self.settle()

    async def see(self, text):
        """Wait until the text is on the screen."""
        await self.until(lambda: text in self.text(), repr(text))

    async def until(self, condition, what="It"):
        give_up = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < give_up, f"{what} never came:\n{self.text()}"
            await asyncio.sleep(0.02)
        await self.settle()

    async def finish(self, key):
        """Press a key that ends the app."""
        self.app.post_message(events.Key(key, None))
        await self.closed()

    async def closed(self):
        async with asyncio.timeout(30):
            while self.app.return_code is None:
                await asyncio.sleep(0.02)

    def strips(self):
        with self.app._context():
            visible_screen_stack.set(self.app._background_screens)  # What shows around a dialog.
            return self.app.screen._compositor.render_strips()

    def text(self):
        return "".join(strip.text.rstrip() + "\n" for strip in self.strips())

    def snapshot(self, name):
        path = SNAPSHOTS / f"{name}.txt"
        if os.environ.get("UPDATE_SNAPSHOTS"):
            path.write_text(self.text(), "utf-8")
        assert path.exists(), f"No snapshot {name}: run with UPDATE_SNAPSHOTS=1.\n{self.text()}"
        assert self.text() == path.read_text("utf-8")


class StateClient:
    """Stands in for the client and its table: it applies moves to one state, at a set time."""

    def __init__(self, game, state, seat, now, judge):
        self.game, self.state, self.seat, self.time, self.judge = game, state, seat, now, judge
        self.actions, self.requests, self.log = [], [], ()
        self.closed = False
        self.listener = None
        names = game.view(state, seat).names
        self.table = TableView(
            phase="playing",
            members=tuple(Member(seat, name) for seat, name in enumerate(names)),
            leader=0,
            deal=Deal(1, game.mode.id, tuple(range(len(names))), names),
        )

    @property
    def scene(self):
        return Scene(
            0, self.seat, False, self.table, self.log, self.game.view(self.state, self.seat)
        )

    def now(self):
        return self.time

    def listen(self, listener):
        self.listener = listener
        listener(self.scene)

    def take(self, step):
        self.state = step.state
        for event in step.events:
            self.log += (Line(len(self.log), event.text, event.tone, event.seat, event.word),)
        self.listener(self.scene)

    def act(self, action, on_answer=None, *, replace=False):
        self.actions.append(action)
        try:
            step = self.game.apply(self.state, self.seat, action, self.time, self.judge)
            self.take(step)
            refusal = step.refusal
        except Refusal as error:
            refusal = str(error)
        if on_answer:
            on_answer(ask.Answer(refusal))

    def send(self, request, on_answer=None, *, replace=False):
        self.requests.append(request)
        if on_answer:
            on_answer(ask.Answer())

    def close(self):
        self.closed = True


class StageTable(Player):
    def __init__(self, pilot, client, visit):
        super().__init__(pilot)
        self.client, self.visit = client, visit

    @property
    def state(self):
        return self.client.state

    @property
    def stage(self):
        return self.visit.page.stage

    async def take(self, step):
        """Show a step that another seat or the clock made."""
        self.client.take(step)
        await self.settle()


@asynccontextmanager
async def stage_table(
    game, state, seat, size=(80, 24), *, now=None, judge=None, settings=STILL, how_to=False
):
    """The clock stands at `client.time`, which starts when the state's moment began."""
    now = game.view(state, seat).status.since if now is None else now
    client = StateClient(game, state, seat, now, judge or load_judge(Dictionary(), HouseWords()))
    visits = []

    def begin(app):
        visits.append(Visit(app, client, lambda ended: app.exit(ended.reason)))
        if not how_to:
            visits[0].explained.add(game.mode.id)
        visits[0].begin()

    async with PartyApp(begin, settings).run_test(size=size) as pilot:
        table = StageTable(pilot, client, visits[0])
        await table.settle()
        yield table
