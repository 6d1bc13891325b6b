"""One browser at the table: its inputs come in over a WebSocket, and its own Displays go out."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from itertools import count

import msgspec
import segno

from wordparty.core.display.display import Display
from wordparty.core.display.zones import Invitation
from wordparty.core.refusal import Refusal
from wordparty.core.table.draft import Draft
from wordparty.net.client.client import Client
from wordparty.net.client.session import TableSession
from wordparty.net.client.updates import Ended
from wordparty.net.doors.admission import Visit
from wordparty.net.doors.seating import take_seat
from wordparty.net.doors.ticket import CRASHED
from wordparty.net.doors.web.messages import (
    Beat,
    Changed,
    Echo,
    Farewell,
    FarewellCause,
    FromPage,
    Seated,
    Shown,
    Task,
)
from wordparty.net.doors.web.seal import SealedLink
from wordparty.net.protocol.diff import diff
from wordparty.net.protocol.wire import BEAT_SECONDS, JoinRefusal

log = logging.getLogger(__name__)

_BETWEEN_INPUTS = 0.004  # So that no one guest can keep the door busy.
_RECENT_TRIPS = 10
_LEFT = "You left the table."
_IF_YOURS = "If the seat is yours, open Move to another device in its menu."
# What the page makes of each cause that the table gives, where it makes anything.
_CAUSES: dict[str, FarewellCause] = {
    "left": "left",
    "code": "code",
    "moved": "replaced",
    "waiting": "waiting",
    "stalled": "stalled",
    "no_host": "stalled",
    "trouble": "stalled",
    "removed": "removed",
    "closed": "closed",
}
_decode = msgspec.json.Decoder(FromPage).decode


class Guest:
    def __init__(self, link: SealedLink, visit: Visit, draft: Draft) -> None:
        self.farewell: Farewell | None = None
        self._first_draft = draft
        self._session: TableSession | None = None
        self._link = link
        self._visit = visit
        self._answered = 0
        self._tasks: list[str] = []
        self._news = asyncio.Event()
        self._beats: deque[tuple[int, float]] = deque(maxlen=_RECENT_TRIPS)
        self._trips: deque[float] = deque(maxlen=_RECENT_TRIPS)

    @property
    def draft(self) -> Draft:
        return self._session.draft if self._session else self._first_draft

    async def serve(self, on_seated: Callable[[], object]) -> Farewell | None:
        """Why the visit is over, or None where the page should come back. It may be refused."""
        ticket = self._visit.ticket
        client = await asyncio.to_thread(take_seat, ticket, watch=not ticket.name)
        try:
            on_seated()
            await self._sit(client)
        except Exception:
            log.exception("A browser guest's visit failed")
            return Farewell("crashed", CRASHED)
        finally:
            await asyncio.to_thread(client.close)
        return self.farewell

    async def _sit(self, client: Client) -> None:
        session = TableSession(client, self._show, self._run_task, self._end, draft=self.draft)
        self._session = session
        jobs = self._listen(session, client), self._speak(session, client.name), self._beat(session)
        tasks = [asyncio.create_task(job) for job in (*jobs, self._visit.over.wait())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            with suppress(OSError):  # Silence, or a broken link.
                await asyncio.gather(*done)
        finally:
            for task in tasks:
                task.cancel()
            session.stop()

    def _show(self, display: Display) -> None:
        self._news.set()

    def _run_task(self, name: str) -> None:
        self._tasks.append(name)

    def _end(self, ended: Ended) -> None:
        headline, told = "", [ended.reason]
        if ended.crowning:  # Under it, the last game's winner would read as a second winner.
            headline, told = ended.crowning.headline, [ended.why, *ended.crowning.feats]
        text = " ".join([*told, _LEFT] if ended.cause == "left" else told).strip()
        self.farewell = Farewell(_CAUSES.get(ended.cause, "closed"), text, headline)
        self._visit.over.set()

    async def _listen(self, session: TableSession, client: Client) -> None:
        while True:
            try:
                said = _decode(await self._link.receive())
            except (ValueError, RecursionError):
                return
            if isinstance(said, Echo):
                now = time.perf_counter()
                self._trips.extend(now - at for number, at in self._beats if number == said.beat)
                # The smallest is the link itself; the others include queues and a busy phone.
                client.onward_trip = min(self._trips, default=0.0)
            else:
                self._answered += 1
                session.give(said)
            await asyncio.sleep(_BETWEEN_INPUTS)

    async def _speak(self, session: TableSession, name: str) -> None:
        """Only the latest Display is sent, and after the first only how it differs."""
        last: object = None
        shown: Shown | None = None
        await self._link.send(Seated(name))
        while True:
            self._news.clear()
            while self._tasks:
                await self._link.send(Task(self._tasks.pop(0)))
            display, clock = session.display, session.clock
            if (latest := (display, self._answered, clock.rate)) != last:
                last, before = latest, shown
                shown = Shown(display, self._answered, clock.now(), clock.rate, qr_codes(display))
                await self._link.send(Changed(diff(before, shown)) if before else shown)
            await self._news.wait()

    async def _beat(self, session: TableSession) -> None:
        for number in count():
            self._beats.append((number, time.perf_counter()))
            await self._link.send(Beat(number, session.clock.now(), session.clock.rate))
            await asyncio.sleep(BEAT_SECONDS)


def farewell_for(refusal: Refusal) -> Farewell:
    cause = refusal.cause if isinstance(refusal, JoinRefusal) else ""
    text = f"{refusal} {_IF_YOURS}" if cause == "taken" else str(refusal)
    return Farewell(_CAUSES.get(cause, "refused"), text)


def qr_codes(display: Display) -> dict[str, tuple[str, ...]]:
    zones = (*display.zones, *(display.panel.zones if display.panel else ()))
    links = (zone.link for zone in zones if isinstance(zone, Invitation) and zone.link)
    return {link: _qr_rows(link) for link in links}


@lru_cache(maxsize=4)
def _qr_rows(link: str) -> tuple[str, ...]:
    return tuple("".join(map(str, row)) for row in segno.make(link, micro=False).matrix)
