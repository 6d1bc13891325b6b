"""One table as the loop serves it: its clients, what they are shown, and when it needs a turn."""

import math
import time
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from wordparty.core.table.view import TableView
from wordparty.net.process.jobs import AnyJob
from wordparty.net.process.worker import Finish
from wordparty.net.process.workers import Submit, Workers
from wordparty.net.protocol.wire import BEAT_SECONDS
from wordparty.net.server.broadcast import Broadcast
from wordparty.net.server.overview import Overview
from wordparty.net.server.peer import Peer
from wordparty.net.server.queries import Queries
from wordparty.net.table.idle_leader import others_wait
from wordparty.net.table.scheduler import Scheduler
from wordparty.net.table.table import Table

_LONGEST_SLEEP = 0.5
_GOLDEN_RATIO = 0.618  # Its multiples spread the tables' beats evenly over each second.


class ServedTable:
    def __init__(
        self,
        table: Table,
        overview: Overview,
        publish: Callable[[bytes], object],
        thinkers: Workers,
        solvers: Workers,
        expected: frozenset[int],
    ) -> None:
        self.table = table
        self.peers: dict[bytes, Peer] = {}  # By route.
        self.broadcast = Broadcast(table, publish, overview)
        self.solve = self._by(solvers)
        self.scheduler = Scheduler(table, self._by(thinkers), self.solve, expected)
        self.queries = Queries(table, self.solve, self.scheduler)
        self.results = table.state.finished  # How many of its results have been reported.
        self.wakes_at = 0.0  # By `monotonic`.
        self.beats_at = 0.0
        self._phase = table.number * _GOLDEN_RATIO % 1
        self.closed = False  # It has left the room, so nothing may change it.
        self._overview = overview
        self._edition = -1

    @property
    def watchers(self) -> int:
        return sum(peer.member is None for peer in self.peers.values())

    @property
    def is_behind(self) -> bool:
        """Whether the rest of the room has changed since this table last showed it."""
        overview = self._overview
        glances_changed = self.broadcast.glances is not overview.for_watchers
        return self._edition != overview.edition or (glances_changed and self.watchers > 0)

    def take_turn(self) -> None:
        self.scheduler.tick()
        table, state = self.table, self.table.state
        asked = bool(self.broadcast.view.join_requests)
        awaited = others_wait(state, table.readings.prompt.waiting, asked)
        speed = table.plan.speed
        if table.idle_leader.follow(state.acting_leader, awaited, table.clock.awake, speed):
            table.announce()
        if self.is_behind:
            self._edition = self._overview.edition
            glances_changed = self.broadcast.glances is not self._overview.for_watchers
            if self._view() != self.broadcast.view or (glances_changed and self.watchers):
                table.publish()

    def wake(self) -> None:
        """It takes its turn after those that have waited longer."""
        self.wakes_at = min(self.wakes_at, time.monotonic())

    def sleep(self) -> None:
        due = self.scheduler.seconds_to_sleep()
        seconds = min(_LONGEST_SLEEP, math.inf if due is None else due)
        self.wakes_at = min(self.beats_at, time.monotonic() + seconds)

    def beat_soon(self) -> None:
        """A connection has closed, and a beat finds out whose it was."""
        self.beats_at = min(self.beats_at, time.monotonic() + 0.1 + self._phase / 10)
        self.wakes_at = min(self.wakes_at, self.beats_at)

    def next_beat(self) -> None:
        """In the table's own part of each second."""
        now = time.monotonic()
        self.beats_at = now + BEAT_SECONDS - (now - self._phase) % BEAT_SECONDS

    def show(self) -> None:
        """Send the table's latest change to its clients."""
        overview = self._overview
        self.scheduler.set_pace()
        overview.follow(self.table)
        self.broadcast.send_change(self._view(), self.peers.values())
        self._edition = overview.edition
        self.wake()

    def _view(self) -> TableView:
        table, state, scheduler = self.table, self.table.state, self.scheduler
        of_room = self._overview.view_for(table)
        return replace(
            of_room,
            number=table.number,
            phase=state.phase,
            members=state.members,
            watchers=self.watchers,
            leader=state.acting_leader,
            leader_idle=table.idle_leader.is_idle,
            settings=state.settings,
            deal=state.deal,
            in_round=state.in_round,
            crowned=state.crowned and bool(of_room.standings),
            paused=table.paused,
            held=scheduler.held,
            in_the_open=table.readings.prompt.in_the_open,
            in_company=table.readings.prompt.in_company,
            puzzle=table.onlookers.invitation if scheduler.may_play_along else None,
            praise=table.onlookers.praise,
            crowd=table.crowd,
            auto=table.auto,
        )

    def _by(self, workers: Workers) -> Submit:
        def submit(job: AnyJob, finish: Finish) -> None:
            def finish_and_wake(value: Any) -> None:
                self.wake()
                self.scheduler.catch_up()
                finish(None if self.closed else value)

            workers.submit(self, job, finish_and_wake)

        return submit
