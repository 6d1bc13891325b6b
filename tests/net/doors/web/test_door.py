"""The web door's guards and seats, met without a browser."""

import asyncio
import re

import aiohttp
import psutil
import pytest

from tests.support.tables import CODE, must, until
from tests.support.web_guests import SocketGuest, session_at, web_table
from wordparty.core.display.inputs import Press, Type
from wordparty.core.display.zones import Cards
from wordparty.core.table import requests as ask
from wordparty.net.doors.web.files import page_files


@pytest.fixture
def table():
    with web_table() as table:
        yield table


async def test_nothing_starts_without_the_cookie_and_the_pages_origin(table):
    elsewhere = {"Origin": "http://elsewhere.invalid"}
    async with session_at(table.url) as session:

        async def refused(name, **options):
            with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
                await session.ws_connect("/play", params={"name": name}, **options)
            return refusal.value.status == 403

        assert await refused("ada")
        for entry, headers, status in (
            ({"name": "ada", "code": "wrong"}, {}, 403),
            ({"name": "ada"}, {}, 403),
            ({"watch": True}, {}, 403),
            ({"name": "ada", "code": CODE}, elsewhere, 403),
            ({"name": "ada", "code": CODE}, {"Origin": "http://["}, 403),
            ({"name": " \x1b[2J", "code": CODE}, {}, 400),
            ({"name": 7}, {}, 400),
            ({"name": "a" * 2000, "code": CODE}, {}, 413),
        ):
            answer = await session.post("/enter", json=entry, headers=headers)
            assert (answer.status, len(answer.cookies)) == (status, 0)
        answer = await session.post("/enter", json={"name": "ada", "code": CODE})
        assert re.search("HttpOnly.*SameSite=Strict", answer.headers["Set-Cookie"])
        assert await refused("ada", headers=elsewhere)
        assert await refused("ben")
        assert await refused("")
        assert (await session.get("/page/%2e%2e/door.py")).status == 404
    assert table.state.members == ()


async def test_the_page_is_small_is_cached_and_may_run_only_its_own_files(table):
    files = {file.tag: file for file in page_files().values()}.values()
    assert sum(len(file.body) for file in files) < 200_000
    async with session_at(table.url) as session:
        answer = await session.get("/tv")
        policy = answer.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
        again = await session.get("/tv", headers={"If-None-Match": answer.headers["ETag"]})
        assert again.status == 304


async def test_guests_cost_no_process_and_each_is_sent_only_their_own_hand(table):
    async with session_at(table.url) as session:
        guests = [await SocketGuest.enter(session, "Ada")]
        await guests[0].until()
        family = psutil.Process().children(recursive=True)
        for name in ("Ben", ""):
            guests.append(await SocketGuest.enter(session, name))
            await guests[-1].until()
        assert psutil.Process().children(recursive=True) == family
        await guests[0].give(Press("start"))
        for guest, seat in zip(guests, (0, 1, None), strict=True):
            display = await guest.until(lambda display: display.page == "game")
            hands = [
                each for each in display.zones if isinstance(each, Cards) and each.role == "hand"
            ]
            held = "".join(card.letter for zone in hands for card in zone.runs[0].cards)
            assert held == ("" if seat is None else table.host.table.views[seat].hand.upper())
        assert table.state.deal.names == ("Ada", "Ben")


@pytest.mark.parametrize(
    "nonsense",
    ['{"do": "tap", "id": 7}', '{"do": "draw"}', "[", "1" * 70_000, '{"x": ' + "[" * 30_000],
    ids=range(5),
)
async def test_nonsense_ends_a_link_and_costs_neither_the_seat_nor_what_was_typed(table, nonsense):
    async with session_at(table.url) as session:
        guest = await SocketGuest.enter(session, "Ada")
        await guest.give(Type("line", "half a thou"))
        await guest.link.send_str(nonsense)
        await asyncio.to_thread(until, lambda: table.state.members[0].away)
        guest = await SocketGuest.enter(session, "Ada", code="")
        assert (await guest.until()).entry.text == "half a thou"


async def test_a_seat_follows_its_cookie_to_another_tab_and_no_further(table):
    async with session_at(table.url) as session, session_at(table.url) as stranger:
        first_tab = await SocketGuest.enter(session, "Ada")
        await first_tab.until()
        impostor = await SocketGuest.enter(stranger, "Ada")
        assert "use the browser that you joined with" in await impostor.farewell()
        await (await SocketGuest.enter(session, "ada", code="")).until()
        assert "joined again" in await first_tab.farewell()
        assert [(each.name, each.away) for each in table.state.members] == [("Ada", False)]


@pytest.mark.parametrize("playing", [False, True])
@pytest.mark.parametrize("offline", [False, True])
async def test_removal_holds_and_says_so(table, playing, offline):
    ada = table.join("Ada")
    async with session_at(table.url) as session:
        ben = await SocketGuest.enter(session, "Ben")
        await ben.until()
        if playing:
            must(ada, ask.Start())
        if offline:
            await ben.link.close()
            await asyncio.to_thread(until, lambda: table.state.members[1].away)
        must(ada, ask.Remove(table.state.members[1].id))
        if offline:
            ben = await SocketGuest.enter(session, "Ben", code="")
        assert await ben.farewell() == "The leader removed you from the table."

        answer = await session.post("/enter", json={"name": "Ben"})
        assert (answer.status, await answer.text()) == (
            403,
            "The leader removed you from the table.",
        )
        assert [member.name for member in table.state.people] == ["Ada"]
        ben = await SocketGuest.enter(session, "Ben")
        if playing:
            told = await ben.farewell()
            assert "removed" in told and "browser" not in told
        else:
            assert (await ben.until()).page == "lobby"


async def test_a_tv_that_is_in_comes_back_to_a_locked_table_and_no_other_gets_in(table):
    ada = table.join("Ada")
    async with session_at(table.url) as tv, session_at(table.url) as stranger:
        await (await SocketGuest.enter(tv, "")).until()
        must(ada, ask.Lock())
        assert (await (await SocketGuest.enter(tv, "", code="")).until()).page == "lobby"
        assert "locked" in await (await SocketGuest.enter(stranger, "")).farewell()


async def test_a_race_allows_for_the_way_from_the_door_to_the_phone(table):
    async with session_at(table.url) as session:
        link = (await SocketGuest.enter(session, "Ada")).link
        beats = 0
        while beats < 3:
            if (message := await link.receive_json())["say"] == "beat":
                beats += 1
                await asyncio.sleep(0.1)
                await link.send_json({"do": "echo", "beat": message["number"]})
        (peer,) = table.host._peers
        assert until(lambda: peer.round_trip >= 0.1)


async def test_a_key_costs_a_small_part_of_a_whole_display(table):
    async with session_at(table.url) as session:
        link = (await SocketGuest.enter(session, "Ada")).link
        sizes = []
        while len(sizes) < 2:
            if '"say":"beat"' not in (text := await link.receive_str(timeout=30)):
                sizes.append(len(text))
                await link.send_json({"do": "type", "entry": "line", "text": "h"})
        assert sizes[1] < sizes[0] / 10
