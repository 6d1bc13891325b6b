"""A browser guest's process, joined to a WebSocket by textual-serve."""

import asyncio
import os
from collections.abc import Sequence
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web
from msgspec import Struct
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

from wordparty.net.doors.admission import REPLACED, Visit, see_out
from wordparty.net.doors.ticket import CRASHED, Farewell, guest_environment, sane_size


class Keys(Struct, frozen=True, tag=True):
    text: str


class Resize(Struct, frozen=True, tag=True):
    columns: int
    rows: int


class Ping(Struct, frozen=True, tag=True):
    """Sent back as it is. A page has no other way to notice a dead link."""


class GuestService(AppService):
    """textual-serve's relay, without its shell, the host's environment, downloads and links."""

    def __init__(self, command: Sequence[str], visit: Visit, link: web.WebSocketResponse) -> None:
        super().__init__(
            "",
            write_bytes=link.send_bytes,
            write_str=link.send_str,
            close=self._hang_up,
            download_manager=DownloadManager(),
        )
        self._command = command
        self._visit = visit
        self._link = link
        self._farewell: Farewell | None = None

    async def serve(self, columns: int, rows: int) -> Farewell | None:
        await self.start(*sane_size(columns, rows))
        assert self._process and self._task
        listening = asyncio.create_task(self._listen())
        by_itself = await see_out(self._visit, self._process)
        self.stdin.close()
        await asyncio.wait((self._task,), timeout=1)
        self._task.cancel()
        listening.cancel()
        if by_itself:
            return self._farewell or Farewell(CRASHED)
        return Farewell(REPLACED) if self._visit.replaced else None

    async def on_data(self, payload: bytes) -> None:
        with suppress(ConnectionError):
            await self._link.send_bytes(payload)

    async def on_meta(self, data: bytes) -> None:
        said = msgspec.json.decode(data)
        if said["type"] == Farewell.__name__:
            self._farewell = msgspec.convert(said, Farewell)

    async def _open_app_process(
        self, width: int = 80, height: int = 24
    ) -> asyncio.subprocess.Process:
        screen = {
            "TEXTUAL_DRIVER": "textual.drivers.web_driver:WebDriver",
            "TEXTUAL_COLOR_SYSTEM": "truecolor",
            "TERM": "xterm-256color",
            "COLORTERM": "truecolor",
            "COLUMNS": str(width),
            "ROWS": str(height),
        }
        self._process = process = await asyncio.create_subprocess_exec(
            *self._command,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
            env=guest_environment(0) | screen,
            cwd=os.sep,
        )
        self._stdin = process.stdin
        self.stdin.write(self._visit.ticket.line())
        # Textual's web driver starts out blurred, with no field to type in.
        await self.focus()
        return process

    async def _listen(self) -> None:
        with suppress(ValueError, OSError):  # Nonsense, silence or a broken link ends the visit.
            async for message in self._link:
                if message.type is not WSMsgType.TEXT:
                    break
                match msgspec.json.decode(message.data, type=Keys | Resize | Ping):
                    case Keys(text):
                        await self.send_bytes(text.encode())
                    case Resize(columns, rows):
                        await self.set_terminal_size(*sane_size(columns, rows))
                    case Ping():
                        await self._link.send_str(message.data)
        await self._hang_up()

    async def _hang_up(self) -> None:
        self._visit.over.set()
