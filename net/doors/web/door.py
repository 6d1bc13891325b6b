"""The web door: the page, the cookie that the code earns, and the checks before a game starts."""

import asyncio
import dataclasses
import secrets
import socket
from contextlib import suppress
from functools import partial
from typing import cast
from urllib.parse import urlsplit

import msgspec
from aiohttp import web

from wordparty.core.refusal import Refusal
from wordparty.core.table.draft import Draft
from wordparty.core.text import clean
from wordparty.net.doors import admission as limits
from wordparty.net.doors.admission import Admission
from wordparty.net.doors.order import DoorOrder
from wordparty.net.doors.passes import Pass
from wordparty.net.doors.web.files import page_files
from wordparty.net.doors.web.guest import Guest
from wordparty.net.doors.web.messages import Farewell, Knock
from wordparty.net.lan.address import TABLE_PORT_HEADER
from wordparty.net.protocol.join_code import fresh_code, normal_code, table_keys
from wordparty.net.protocol.wire import REMOVED

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_COOKIE_SECONDS = 30 * 24 * 3600
_LARGEST_MESSAGE = 1 << 16
_DRAFTS_KEPT = 2 * limits.MOST_GUESTS
_WRONG_CODE = "That is not the code. It is shown in the host's lobby."
_NEW_TABLE = "The host has opened a new table. Type its join code, or scan it."


class _WebDoor:
    def __init__(self, order: DoorOrder) -> None:
        self.admission = Admission(order)
        self._code = normal_code(order.code)
        self._cookie = f"wordparty_{order.port}"  # Browsers share cookies between ports.
        self._drafts: dict[bytes, Draft] = {}  # Of guests who are expected back.

    async def enter(self, request: web.Request) -> web.Response:
        """Give a cookie for the code. A browser that has one may leave the code out."""
        _check_origin(request)
        try:
            knock = msgspec.json.decode(await request.read(), type=Knock)
        except ValueError:
            raise web.HTTPBadRequest(text="Send a name and a code.") from None
        name = "" if knock.watch else clean(knock.name)  # A pass with no name takes no seat.
        if not (name or knock.watch):
            raise web.HTTPBadRequest(text="Type your name.")
        key = request.cookies.get(self._cookie, "")
        held = self._pass_of(request, name)
        if held is None:
            if not knock.code.strip():
                raise web.HTTPForbidden(text=self._why_the_code(key))
            if not self.admission.passes.with_key(_filed(key)):
                key = secrets.token_urlsafe()
            held = await self.admission.check(request.remote or "", name, knock.code, [_filed(key)])
        if held is None or (knock.watch and held.name):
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
        # Compression would cost each guest 300 kB, and some Safaris break on it.
        link = web.WebSocketResponse(timeout=1, max_msg_size=_LARGEST_MESSAGE, compress=False)
        await link.prepare(request)
        if request.transport:
            cast(_Connection, request.transport.get_protocol()).deadline.cancel()
        try:
            farewell = await self._receive(held, link, calm=bool(request.query.get("calm")))
        except Refusal as refusal:
            farewell = str(refusal)
        with suppress(OSError):
            async with asyncio.timeout(2):
                if farewell:
                    await link.send_str(msgspec.json.encode(Farewell(farewell)).decode())
                await link.close()
        return link

    async def _receive(self, held: Pass, link: web.WebSocketResponse, calm: bool) -> str | None:
        async with self.admission.visit(held) as visit:
            draft = self._drafts.pop(held.secret, None) or Draft()
            guest = Guest(link, visit, dataclasses.replace(draft, calm=calm))
            farewell = await guest.serve()
            if farewell is None or visit.replaced:
                self._drafts[held.secret] = guest.draft
                if len(self._drafts) > _DRAFTS_KEPT:
                    del self._drafts[next(iter(self._drafts))]
            return farewell

    def _pass_of(self, request: web.Request, name: str) -> Pass | None:
        return self.admission.passes.for_key(name, _filed(request.cookies.get(self._cookie, "")))

    def _why_the_code(self, key: str) -> str:
        last = self.admission.passes.last_with_key(_filed(key))
        if last and last.code != self._code:
            return _NEW_TABLE
        return REMOVED if last and last.revoked else "Type the join code."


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


async def _add_headers(port: int, request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS | {TABLE_PORT_HEADER: str(port)})


def _warm_up(code: str) -> None:
    """What the first guest would otherwise wait for."""
    table_keys(code)
    fresh_code()


async def serve_web(order: DoorOrder, listener: socket.socket, stop: asyncio.Event) -> None:
    door = _WebDoor(order)
    site = web.Application(client_max_size=1024)
    site.router.add_post("/enter", door.enter)
    site.router.add_get("/play", door.play)
    for path, file in page_files().items():
        site.router.add_get(path, file.serve)
    site.on_response_prepare.append(partial(_add_headers, order.table_port))
    runner = web.AppRunner(site, shutdown_timeout=0.5)
    await runner.setup()
    handlers = runner.server
    assert handlers
    server = await asyncio.get_running_loop().create_server(
        lambda: _Connection(handlers, door.admission), sock=listener
    )
    await asyncio.to_thread(_warm_up, order.code)
    await stop.wait()
    server.close()
    await door.admission.close()
    await runner.cleanup()
