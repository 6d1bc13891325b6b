"""The limits that both doors share, with the doors in this process so that they can be lowered."""

import asyncio
import os
import socket
from contextlib import asynccontextmanager
from importlib import import_module

import asyncssh
import pytest
from msgspec.structs import replace

from tests.support.ssh_guests import CODE, STAND_IN, read_facts
from tests.support.tables import drop, table_in_thread, until
from tests.support.web_guests import SocketGuest, session_at
from wordparty.core.refusal import Refusal
from wordparty.net.doors import admission, guess_limit, guest_starter
from wordparty.net.doors.order import DoorOrder
from wordparty.net.doors.web.door import serve_web
from wordparty.net.doors.web.messages import Shown
from wordparty.net.protocol.wire import Keys

both_doors = pytest.mark.parametrize("kind", [pytest.param("ssh", marks=pytest.mark.posix), "web"])


def order(kind="ssh", port=0, table_port=7420):
    return DoorOrder(
        kind, "127.0.0.1", table_port, CODE, "A table", STAND_IN, port, first_code=CODE
    )


@asynccontextmanager
async def door(kind, table_port=7420):
    listener, stop = socket.create_server(("127.0.0.1", 0)), asyncio.Event()
    port = listener.getsockname()[1]
    serve = import_module("wordparty.net.doors.ssh").serve_ssh if kind == "ssh" else serve_web
    serving = asyncio.create_task(serve(order(kind, port, table_port), listener, stop))
    try:
        yield port
    finally:
        stop.set()
        await serving


def guesser(table, code=CODE):
    door = admission.Admission(replace(order(table_port=table.port), code=code))
    return lambda address, typed: door.check(address, "ada", typed, Keys(bytes(32)))


async def test_wrong_codes_hold_up_nobody_else_at_the_same_address(table, monkeypatch):
    monkeypatch.setattr(admission, "PENALTY_SECONDS", 3600)
    guess = guesser(table)
    slips = [asyncio.create_task(guess("a", each)) for each in ("", "hill", "\ud800", "x" * 999)]
    assert all(await asyncio.gather(*(guess("a", CODE) for _ in range(30))))
    assert not any(slip.done() for slip in slips)
    for slip in slips:
        slip.cancel()


@pytest.fixture
def few_guesses(monkeypatch):
    monkeypatch.setattr(admission, "PENALTY_SECONDS", 0)
    monkeypatch.setattr(guess_limit, "PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(guess_limit, "FROM_ONE", (0, 4))
    monkeypatch.setattr(guess_limit, "FROM_ALL", (0, 6))


async def test_a_program_that_guesses_is_stopped_even_in_parallel_or_by_new_addresses(
    table, few_guesses
):
    guess = guesser(table)
    guesses = (guess("a", wrong) for wrong in ("", "hill", "\ud800", "x" * 999, CODE))
    *wrong, right = await asyncio.gather(*guesses, return_exceptions=True)
    assert wrong == [None] * 4 and str(right) == guess_limit.TOO_MANY
    assert await guess("b", CODE) and await guess("c", CODE)
    with pytest.raises(Refusal, match="Too many"):
        await guess("d", CODE)


async def test_not_even_a_program_keeps_out_someone_with_a_long_code(few_guesses):
    with table_in_thread(code=None, public_url="http://example.org") as table:
        guess = guesser(table, table.code)
        await asyncio.gather(*(guess("a", "") for _ in range(9)), return_exceptions=True)
        assert await guess("a", table.code)


@both_doors
async def test_a_connection_that_never_logs_in_is_dropped(kind, monkeypatch):
    monkeypatch.setattr(admission, "LOGIN_SECONDS", 0.2)
    async with door(kind) as port:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.wait_for(reader.read(), 30)
        assert reader.at_eof()
        writer.close()


@both_doors
async def test_too_many_connections_are_dropped(kind, monkeypatch):
    monkeypatch.setattr(admission, "MOST_CONNECTIONS_FROM_ONE", 2)
    async with door(kind) as port:
        links = [await asyncio.open_connection("127.0.0.1", port) for _ in range(3)]
        await asyncio.wait_for(links[2][0].read(), 30)
        assert [reader.at_eof() for reader, _ in links] == [False, False, True]
        for _, writer in links:
            writer.close()


@pytest.mark.posix
async def test_a_full_ssh_door_turns_away_a_newcomer_but_nobody_with_a_seat(table, monkeypatch):
    monkeypatch.setattr(admission, "MOST_GUESTS", 1)
    login = {"password": CODE, "known_hosts": None, "client_keys": None, "config": None}
    async with (
        door("ssh", table.port) as port,
        asyncssh.connect("127.0.0.1", port, username="ada", agent_path=None, **login) as ada,
        asyncssh.connect("127.0.0.1", port, username="ben", agent_path=None, **login) as ben,
    ):
        await (await ada.create_process(term_type="xterm")).stdout.readuntil("facts")
        assert admission.FULL in (await ben.run(term_type="xterm")).stderr
        drop(table, cy := table.stranger("Cy"))
        for password in (cy.scene.password, CODE):
            theirs = login | {"username": "cy", "password": password, "agent_path": None}
            async with asyncssh.connect("127.0.0.1", port, **theirs) as link:
                await (await link.create_process(term_type="xterm")).stdout.readuntil("facts")


@pytest.mark.posix
async def test_where_forks_are_unsafe_each_ssh_guest_gets_a_new_process(table, monkeypatch):
    monkeypatch.setattr(guest_starter, "FORKS", False)
    login = {"password": CODE, "known_hosts": None, "client_keys": None, "config": None}
    pids = set()
    async with door("ssh", table.port) as port:
        for name in ("ada", "ben"):
            theirs = login | {"username": name, "agent_path": None}
            async with asyncssh.connect("127.0.0.1", port, **theirs) as link:
                screen = await link.create_process(term_type="xterm", encoding=None)
                facts = read_facts(await screen.stdout.readuntil(b"} end\r"))
                assert (facts["name"], facts["parent"]) == (name, os.getpid())
                pids.add(facts["pid"])
    assert len(pids) == 2


@pytest.fixture
def table():
    with table_in_thread(code=CODE) as table:
        yield table


async def test_a_full_web_door_turns_away_a_newcomer_but_nobody_with_a_seat(table, monkeypatch):
    monkeypatch.setattr(admission, "MOST_GUESTS", 1)
    async with door("web", table.port) as port:
        url = f"http://127.0.0.1:{port}"
        async with session_at(url) as phone, session_at(url) as other:
            ben = await SocketGuest.enter(phone, "ben", CODE)
            await ben.until()
            await ben.link.socket.close()
            await asyncio.to_thread(until, lambda: not table.state.people)
            # The table hears that Ben has gone a moment before the door frees his place.
            ada = await SocketGuest.enter(other, "ada", CODE)
            while not isinstance(heard := await ada.hear(), Shown):
                assert heard.text == admission.FULL
                ada = await SocketGuest.enter(other, "ada", CODE)
            staying = asyncio.create_task(ada.farewell())  # She answers the beats meanwhile.
            refused = await (await SocketGuest.enter(other, "cy", CODE)).farewell()
            assert refused.text == admission.FULL
            assert (
                await (await SocketGuest.enter(other, "ben", CODE)).farewell()
            ).cause == "waiting"
            await (await SocketGuest.enter(phone, "ben", "")).until()
            assert staying.cancel()
