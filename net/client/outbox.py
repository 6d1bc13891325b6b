"""A client's requests, from being made to being answered.

Commands go one at a time, so that they act in order and the table need only remember the latest.
Whatever is not answered is sent again. A pending move is never answered, so the latest is repeated
for as long as it stands.
"""

import math
import threading
from collections import deque
from collections.abc import Callable

from msgspec import Struct

from wordparty.core.table.requests import Act, Answer, Command, Pend, Query
from wordparty.net.protocol.wire import Ask, Reply

OnAnswer = Callable[[Answer], None]
RESEND_SECONDS = 1.0


class _Queued(Struct):
    request: Command | Query
    on_answer: OnAnswer | None
    replaceable: bool
    sent: float | None = None
    reply: Reply | None = None


class Outbox:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._queued: deque[_Queued] = deque()
        self._sent: dict[int, _Queued] = {}
        self._last_id = 0
        self._pend: Pend | None = None
        self._pend_due = math.inf

    @property
    def has_commands(self) -> bool:
        with self._lock:
            entries = (*self._queued, *self._sent.values())
        return any(not isinstance(entry.request, Query) for entry in entries)

    def add(self, request: Command | Query, on_answer: OnAnswer | None, replace: bool) -> None:
        """Safe from any thread, as is `pend`. The rest belongs to the clients' loop."""
        with self._lock:
            last = self._queued[-1] if self._queued else None
            if replace and last and last.replaceable and _kind(last.request) == _kind(request):
                self._queued.pop()
            self._queued.append(_Queued(request, on_answer, replace))
            if self._pend and self._pend.action and _kind(request) == self._pend.action.get("do"):
                self._pend = None

    def pend(self, pend: Pend) -> None:
        with self._lock:
            if pend != self._pend:
                self._pend, self._pend_due = pend, 0.0

    def due(self, now: float) -> list[Ask | Pend]:
        asks: list[Ask | Pend] = []
        with self._lock:
            if self._pend and now >= self._pend_due:
                asks.append(self._pend)
                self._pend_due = now + RESEND_SECONDS if self._pend.action else math.inf
            busy = any(not isinstance(e.request, Query) for e in self._sent.values())
            waiting: deque[_Queued] = deque()
            for entry in self._queued:
                is_command = not isinstance(entry.request, Query)
                if is_command and busy:
                    waiting.append(entry)
                    continue
                busy = busy or is_command
                self._last_id += 1
                self._sent[self._last_id] = entry
            self._queued = waiting
        for request_id, entry in self._sent.items():
            if entry.reply is None and (not entry.sent or now - entry.sent >= RESEND_SECONDS):
                entry.sent = now
                asks.append(Ask(request_id, entry.request))
        return asks

    def resend_all(self) -> None:
        self._pend_due = 0.0
        for entry in self._sent.values():
            entry.sent = None

    def take(self, reply: Reply) -> None:
        if entry := self._sent.get(reply.id):
            entry.reply = reply

    def deliver(self, seq: int) -> None:
        """An answer waits until the client has seen the change that it reports."""
        for request_id, entry in list(self._sent.items()):
            if entry.reply is not None and entry.reply.seq <= seq:
                with self._lock:
                    del self._sent[request_id]
                    self._pend_due = 0.0  # That move may have cleared a later pending one.
                if entry.on_answer:
                    entry.on_answer(entry.reply.answer)

    def fail(self, reason: str) -> None:
        with self._lock:
            entries = (*self._sent.values(), *self._queued)
            self._sent.clear()
            self._queued.clear()
        for entry in entries:
            if entry.on_answer:
                entry.on_answer(entry.reply.answer if entry.reply else Answer(refusal=reason))


def _kind(request: Command | Query) -> object:
    return request.action.get("do") if isinstance(request, Act) else type(request)
