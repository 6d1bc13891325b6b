"""What a client says and hears over one link, from its hello until the link is lost."""

import math
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from wordparty.net.client.link import Link
from wordparty.net.client.mirror import Gap, Mirror
from wordparty.net.client.outbox import Outbox
from wordparty.net.client.updates import ClockReading
from wordparty.net.protocol.codec import Garbled
from wordparty.net.protocol.wire import (
    Beat,
    Closed,
    Copy,
    Echo,
    Found,
    FromTable,
    Hello,
    JoinRefusal,
    Moving,
    NewCode,
    Rejected,
    Reply,
    Resync,
    Snapshot,
    read_from_table,
)

_SILENT_SECONDS = 3.0
_BEHIND_SECONDS = 0.25  # A diff comes by the other socket, so it may only be late.
_IN_USE_SECONDS = 4.0  # By then the table has noticed if our earlier client is dead.
_LAST_WORDS_SECONDS = 0.05  # A farewell may be read after the news that its connection has closed.
_LONGEST_WAIT = 1.0
FLUSH_SECONDS = 0.5  # For which a client that is closing waits for its commands' answers.


class Left(Exception):
    """The player has closed the client."""


class LinkLost(Exception):
    pass


class TableMoved(LinkLost):
    def __init__(self, port: int) -> None:
        super().__init__(port)
        self.port = port


class CodeChanged(LinkLost):
    def __init__(self, code: str) -> None:
        super().__init__()
        self.code = code


class TableClosed(Exception):
    def __init__(self, closed: Closed) -> None:
        super().__init__(closed.reason)
        self.closed = closed


class ProbeAnswered(Exception):
    def __init__(self, found: Found) -> None:
        super().__init__(found.who)
        self.found = found


def greet(link: Link, hello: Hello, cancelled: Callable[[], bool]) -> Mirror:
    """Raises LinkLost, TableClosed or a JoinRefusal if the table does not let us in."""
    began = asked = time.monotonic()
    link.send(hello)
    while time.monotonic() - asked < _SILENT_SECONDS and not cancelled():
        message = _receive(link) if link.actions.socket.poll(100) else None
        match message:
            case Snapshot():
                with suppress(Garbled):
                    return Mirror(message)
            case Rejected("in_use") if time.monotonic() - began < _IN_USE_SECONDS:
                time.sleep(0.2)
                asked = time.monotonic()
                link.send(hello)
            case Rejected(cause, text):
                raise JoinRefusal(cause, text)
            case Closed():
                raise TableClosed(message)
            case Found():
                raise ProbeAnswered(message)
            case None:
                link.read_monitors()
                if not link.up:
                    break
    raise LinkLost


class Conversation:
    """It never waits, since all the conversations in a process take turns on one thread."""

    def __init__(
        self,
        link: Link,
        mirror: Mirror,
        outbox: Outbox,
        closing: threading.Event,
        show: Callable[[Mirror], None],
        onward_trip: Callable[[], float],
        keep: Callable[[bytes], None],
    ) -> None:
        self.mirror = mirror
        self._link = link
        self._outbox = outbox
        self._closing = closing
        self._show = show
        self._onward_trip = onward_trip
        self._keep = keep
        self._heard = time.monotonic()
        self._latest = mirror.scene.seq
        self._resync_at = self._lost_at = self._leaves_at = math.inf
        self._for_messages = link.diffs.socket.fileno(), link.actions.socket.fileno()
        # Each signals that its socket may have changed, and not again until that has been read out.
        self.descriptors = [*self._for_messages, *(each.fileno() for each in link.monitors)]
        outbox.resend_all()

    def turn(self, signalled: int | None) -> float:
        """Deal with what has come, and send what is due. Returns when the next turn is needed."""
        link, outbox = self._link, self._outbox
        self._read_diffs()
        while message := _receive(link):
            self._hear(message)
        outbox.deliver(self.mirror.scene.seq)
        now = time.monotonic()
        due = [*outbox.due(now), *self._resync_if_behind(now)]
        for request in due:
            link.send(request)
        if signalled not in self._for_messages:
            link.read_monitors()
        self._check_for_the_end(now)
        if due:
            return now  # Sending may have used up the signal of a message that has come.
        return min(now + _LONGEST_WAIT, self._resync_at, self._lost_at, self._leaves_at)

    def _check_for_the_end(self, now: float) -> None:
        if self._closing.is_set():
            self._leaves_at = min(self._leaves_at, now + FLUSH_SECONDS)
            if now >= self._leaves_at or not self._outbox.has_commands:
                raise Left
        if not self._link.up:
            self._lost_at = min(self._lost_at, now + _LAST_WORDS_SECONDS)
        # A solo table shares this process: when it is silent, both were asleep.
        silent = now - self._heard > _SILENT_SECONDS and self._link.monitors
        if silent or now >= self._lost_at:
            raise LinkLost

    def _read_diffs(self) -> None:
        while (frame := self._link.diffs.receive()) is not None:
            try:
                if self.mirror.take(frame):
                    self._show(self.mirror)
            except Gap:
                self._latest = max(self._latest, self.mirror.scene.seq + 1)
                if self._resync_at == math.inf:
                    self._resync_at = time.monotonic()
            except Garbled:
                continue  # The next beat shows whether anything was missed.

    def _hear(self, message: FromTable) -> None:
        self._heard = time.monotonic()
        match message:
            case Beat(number, seq, clock, rate):
                self._link.send(Echo(number, self._onward_trip()))
                self._latest = max(self._latest, seq)
                if seq == self.mirror.scene.seq:
                    self.mirror.clock = ClockReading(clock, rate, self._heard)
            case Reply():
                self._latest = max(self._latest, message.seq)
                self._outbox.take(message)
            case Snapshot() if message.seq > self.mirror.scene.seq:
                with suppress(Garbled):
                    self.mirror = Mirror(message)
                    self._show(self.mirror)
            case Closed():
                raise TableClosed(message)
            case Copy(data):
                self._keep(data)
            case Moving(port):
                raise TableMoved(port)
            case NewCode(code):
                raise CodeChanged(code)
            case Rejected():
                raise LinkLost

    def _resync_if_behind(self, now: float) -> list[Resync]:
        if self.mirror.scene.seq >= self._latest:
            self._resync_at = math.inf
        elif self._resync_at == math.inf:
            self._resync_at = now + _BEHIND_SECONDS
        elif now >= self._resync_at:
            self._resync_at = now + 2 * _BEHIND_SECONDS
            return [Resync()]
        return []


def _receive(link: Link) -> FromTable | None:
    while (data := link.actions.receive()) is not None:
        with suppress(Garbled):
            return read_from_table(data)
    return None
