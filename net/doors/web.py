"""The web door: the page, the cookie that the code earns, and the checks before a game starts."""

import asyncio
import secrets
import socket
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import cast
from urllib.parse import urlsplit

import msgspec
from aiohttp import web
from msgspec import Struct

from wordparty.core.refusal import Refusal
from wordparty.core.text import clean
from wordparty.net.doors import admission as limits
from wordparty.net.doors.admission import Admission
from wordparty.net.doors.order import DoorOrder
from wordparty.net.doors.passes import Pass
from wordparty.net.doors.ticket import Farewell
from wordparty.net.doors.web_session import GuestService
from wordparty.net.lan.address import TABLE_PORT_HEADER

_PAGE = Path(__file__).with_name("page")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "connect-src 'self' ws: wss:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
_COOKIE_SECONDS = 30 * 24 * 3600
_SILENCE_SECONDS = 150.0  # A tab in the background may ping only once a minute.
_LARGEST_MESSAGE = 1 << 16
_WRONG_CODE = "That is not the code. It is shown in the host's lobby."


class _Entry(Struct, frozen=True):
    name: str
    code: str = ""


class _WebDoor:
    def __init__(self, order: DoorOrder) -> None:
        self.admission = Admission(order)
        self._command = order.guest_command
        self._cookie = f"wordparty_{order.port}"  # Browsers share cookies between ports.

    async def enter(self, request: web.Request) -> web.Response:
        """Give a cookie for the code. A browser that has one may leave the code out."""
        _check_origin(request)
        try:
            entry = msgspec.json.decode(await request.read(), type=_Entry)
        except ValueError:
            raise web.HTTPBadRequest(text="Send a name and a code.") from None
        if not clean(entry.name):
            raise web.HTTPBadRequest(text="Type your name.")
        key = request.cookies.get(self._cookie, "")
        held = self._pass_of(request, entry.name)
        if held is None:
            if not entry.code.strip():
                raise web.HTTPForbidden(text="Type the join code.")
            if not self.admission.passes.with_key(_filed(key)):
                key = secrets.token_urlsafe()
            held = await self.admission.check(
                request.remote or "", entry.name, entry.code, [_filed(key)]
            )
        if held is None:
            raise web.HTTPForbidden(text=_WRONG_CODE)
        if not self.admission.has_room(held):
            raise web.HTTPServiceUnavailable(text=limits.FULL)
        response = web.Response(text=held.name)
        response.set_cookie(
            self._cookie, key, max_age=_COOKIE_SECONDS, httponly=True, samesite="Strict"
        )
        return response

    async def play(self, request: web.Request) -> web.WebSocketResponse:
        _check_origin(request)
        if (held := self._pass_of(request, request.query.get("name", ""))) is None:
            raise web.HTTPForbidden(text="Type the join code.")
        if not self.admission.has_room(held):
            raise web.HTTPServiceUnavailable(text=limits.FULL)
        try:
            size = int(request.query.get("columns", 0)), int(request.query.get("rows", 0))
        except ValueError:
            raise web.HTTPBadRequest(text="Columns and rows are numbers.") from None
        link = web.WebSocketResponse(
            timeout=1, receive_timeout=_SILENCE_SECONDS, max_msg_size=_LARGEST_MESSAGE
        )
        await link.prepare(request)
        if request.transport:
            cast(_Connection, request.transport.get_protocol()).deadline.cancel()
        try:
            async with self.admission.visit(held) as visit:
                farewell = await GuestService(self._command, visit, link).serve(*size)
        except Refusal as refusal:
            farewell = Farewell(str(refusal))
        except OSError as error:
            farewell = Farewell(f"The host cannot start the game for you: {error.strerror}.")
        with suppress(OSError):
            async with asyncio.timeout(2):
                if farewell:
                    await link.send_str(msgspec.json.encode(farewell).decode())
                await link.close()
        return link

    def _pass_of(self, request: web.Request, name: str) -> Pass | None:
        return self.admission.passes.for_key(name, _filed(request.cookies.get(self._cookie, "")))


class _Connection(web.RequestHandler):
    """Counts connections, and drops one that has not become a game in time."""

    def __init__(self, server: web.Server, admission: Admission) -> None:
        super().__init__(server, loop=asyncio.get_running_loop(), keepalive_timeout=5)
        self._admission = admission

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._address = (transport.get_extra_info("peername") or ("",))[0]
        room = self._admission.connect(self._address, transport.get_extra_info("socket"))
        self.deadline = asyncio.get_running_loop().call_later(
            limits.LOGIN_SECONDS if room else 0, cast(asyncio.Transport, transport).abort
        )

    def connection_lost(self, exc: BaseException | None) -> None:
        super().connection_lost(exc)
        self.deadline.cancel()
        self._admission.disconnect(self._address)


def _filed(cookie: str) -> str:
    """Marked, so that an SSH key's fingerprint, which is public, is no cookie."""
    return f"cookie:{cookie}"


def _check_origin(request: web.Request) -> None:
    """Another site's page must not play, or guess, through a guest's browser."""
    with suppress(ValueError):
        origin = urlsplit(request.headers.get("Origin", "")).netloc
        if origin and origin.lower() == request.host.lower():
            return
    raise web.HTTPForbidden(text="Open the table's own page to join.")


async def _index(request: web.Request) -> web.FileResponse:
    return web.FileResponse(_PAGE / "index.html")


async def _add_headers(port: int, request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS | {TABLE_PORT_HEADER: str(port)})


async def serve_web(order: DoorOrder, listener: socket.socket, stop: asyncio.Event) -> None:
    door = _WebDoor(order)
    site = web.Application(client_max_size=1024)
    site.router.add_get("/", _index)
    site.router.add_post("/enter", door.enter)
    site.router.add_get("/play", door.play)
    site.router.add_static("/page", _PAGE)
    site.on_response_prepare.append(partial(_add_headers, order.table_port))
    runner = web.AppRunner(site, shutdown_timeout=0.5)
    await runner.setup()
    handlers = runner.server
    assert handlers
    server = await asyncio.get_running_loop().create_server(
        lambda: _Connection(handlers, door.admission), sock=listener
    )
    await stop.wait()
    server.close()
    await door.admission.close()
    await runner.cleanup()
