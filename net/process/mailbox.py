"""Lets any thread hand work to a loop that sleeps in a ZeroMQ poll."""

import socket
from collections import deque
from collections.abc import Callable
from contextlib import suppress

Task = Callable[[], None]


class Mailbox:
    def __init__(self) -> None:
        self._tasks: deque[Task] = deque()
        self._door, self._bell = socket.socketpair()
        self._door.setblocking(False)
        self._bell.setblocking(False)

    def fileno(self) -> int:
        return self._door.fileno()

    def post(self, task: Task) -> None:
        self._tasks.append(task)
        self.ring()

    def ring(self) -> None:
        # A full buffer has rung already, and a closed one has nobody to wake.
        with suppress(OSError):
            self._bell.send(b"!")

    def run_tasks(self) -> None:
        with suppress(OSError):
            self._door.recv(4096)
        while self._tasks:
            self._tasks.popleft()()

    def close(self) -> None:
        self._door.close()
        self._bell.close()
