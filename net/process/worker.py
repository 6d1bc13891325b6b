"""Runs slow jobs in another process, since threads would share the table's interpreter lock."""

import logging
import subprocess
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any

from wordparty.core.words.dictionary import HouseWords
from wordparty.net.process.jobs import AnyJob, Done
from wordparty.net.process.mailbox import Mailbox
from wordparty.net.process.spawn import replies, spawn
from wordparty.net.protocol.codec import Garbled, pack, typed

log = logging.getLogger(__name__)
Finish = Callable[[Any], None]


class Worker:
    """The process starts with the first job, and again after a job has overrun its deadline.

    It is told the house words as it starts, so it also starts again when they change.
    """

    def __init__(self, house: Callable[[], HouseWords], mailbox: Mailbox, deadline: float) -> None:
        self._house = house
        self._told = HouseWords()
        self._mailbox = mailbox
        self._deadline = deadline
        self._jobs: SimpleQueue[tuple[AnyJob, Finish] | None] = SimpleQueue()
        self._process: subprocess.Popen[bytes] | None = None
        self._replies: Iterator[Any] = iter(())
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="worker", daemon=True)
        self._thread.start()

    def submit(self, job: AnyJob, finish: Finish) -> None:
        """`finish` runs in the table's loop, with None if the job failed."""
        self._jobs.put((job, finish))

    def close(self) -> None:
        self._closed = True
        self._jobs.put(None)
        if process := self._process:
            process.kill()
        self._thread.join(1.0)

    def _serve(self) -> None:
        while (entry := self._jobs.get()) is not None and not self._closed:
            job, finish = entry
            try:
                done = self._run(job)
            except (OSError, ValueError, StopIteration, Garbled) as error:
                done = Done(fault=f"the worker died or overran {self._deadline:g} s: {error!r}")
                self._stop_process()
            if done.fault and not self._closed:
                log.error("%s for %s failed: %s", type(job).__name__, job.mode, done.fault)
            self._mailbox.post(partial(finish, done.value))
        self._stop_process()

    def _run(self, job: AnyJob) -> Done:
        request = pack(job)
        if (house := self._house()) is not self._told:
            self._told = house
            self._stop_process()
        if self._process is None:
            self._process = spawn("wordparty.net.process.jobs")
            self._replies = replies(self._process)
            request = pack(house) + request
        assert self._process.stdin is not None
        overrun = threading.Timer(self._deadline, self._process.kill)
        overrun.daemon = True
        overrun.start()
        try:
            self._process.stdin.write(request)
            self._process.stdin.flush()
            return typed(next(self._replies), Done)
        finally:
            overrun.cancel()

    def _stop_process(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(OSError), process:
                process.kill()
