"""Slow work, off the screen's thread. Textual's own thread workers would hold up leaving."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


async def in_background(work: Callable[[], T], unwanted: Callable[[T], object] | None = None) -> T:
    """If the caller is cancelled meanwhile, `unwanted` gets the result."""
    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=run, daemon=True).start()
    try:
        return await asyncio.wrap_future(outcome)
    except asyncio.CancelledError:
        if unwanted:
            outcome.add_done_callback(lambda done: done.exception() or unwanted(done.result()))
        raise
