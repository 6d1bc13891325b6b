"""Keeps a burst of keys in order, as a slow link or a fast typist delivers them.

Textual hands each key to the focused widget at once, but runs bindings only when the key has
bubbled up to the app. So letters overtake Enter, Backspace and Tab, and land in the wrong field.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from textual.app import App
from textual.events import Event

_PATIENCE = 1.0  # Seconds to wait for a widget that may have closed.


class KeyOrder:
    """Holds each key back until all that the one before it set off is done."""

    def __init__(self, app: App[Any], deliver: Callable[[Event], Awaitable[None]]) -> None:
        self._app, self._deliver = app, deliver
        self._held: deque[Event] = deque()
        self.busy = False

    async def take(self, key: Event) -> None:
        self._held.append(key)
        if not self.busy:
            self.busy = True
            await self._next()

    async def _next(self) -> None:
        if self._held and self._app.screen_stack:
            self._app.run_worker(self._follow(self._held.popleft()), group="keys")
        else:
            self.busy = False

    async def _follow(self, key: Event) -> None:
        with self._app.batch_update():  # All that it changes is drawn at once.
            while self._app.screen_stack and not self._app.screen.is_mounted:
                await self._drain()  # A dialog is still opening.
            await self._deliver(key)
            await self._drain()  # The key, up to its binding.
            await self._drain()  # The messages that it caused.
        for screen in reversed(self._app.screen_stack):  # Those in sight must now be woken.
            screen.check_idle()
            if not screen.is_modal:
                break
        self._app.call_later(self._next)

    async def _drain(self) -> None:
        app = self._app
        if not app.screen_stack:
            return
        for node in (app.focused or app.screen).ancestors_with_self:
            reached = asyncio.Event()
            if node.call_later(reached.set):
                with suppress(TimeoutError):
                    await asyncio.wait_for(reached.wait(), _PATIENCE)
