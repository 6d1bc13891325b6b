import asyncio
import re
from contextlib import asynccontextmanager

import aiohttp
import psutil
import pytest

from tests.net.doors.guests import CODE, eventually, is_gone, read_facts


@asynccontextmanager
async def browser(port, jar=None):
    url = f"http://127.0.0.1:{port}"
    jar = aiohttp.CookieJar(unsafe=True) if jar is None else jar
    async with aiohttp.ClientSession(url, headers={"Origin": url}, cookie_jar=jar) as session:
        yield session


async def sit(session, name, code=CODE):
    answer = await session.post("/enter", json={"name": name, "code": code})
    assert answer.status == 200
    link = await session.ws_connect("/play", params={"name": await answer.text()})
    return link, read_facts(await link.receive_bytes())


async def farewell(link):
    while (message := await link.receive()).type is aiohttp.WSMsgType.BINARY:
        pass
    return message.json()["text"]


async def test_nothing_starts_without_the_cookie_and_the_pages_origin(open_doors):
    port = open_doors().open("web", 0)
    elsewhere = {"Origin": "http://elsewhere.invalid"}
    async with browser(port) as session:

        async def refused(name, **options):
            with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
                await session.ws_connect("/play", params={"name": name}, **options)
            return refusal.value.status == 403

        assert await refused("ada")
        for entry, headers, status in (
            ({"name": "ada", "code": "wrong"}, {}, 403),
            ({"name": "ada"}, {}, 403),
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
        assert (await session.get("/page/%2e%2e/web.py")).status in (403, 404)
    family = psutil.Process().children(recursive=True)
    assert not [child for child in family if "stand_in" in " ".join(child.cmdline())]


async def test_a_name_stays_text_and_a_closed_tab_leaves_no_process(open_doors, monkeypatch):
    monkeypatch.setenv("HOST_SECRET", "hunter2")
    async with browser(open_doors().open("web", 0)) as session:
        link, facts = await sit(session, "$(id); <b>")
        assert (facts["name"], facts["arguments"]) == ("$(id); <b>", [])
        assert not {"HOST_SECRET", "HOME", "PATH"} & facts["environment"].keys()
        await link.close()
        await asyncio.to_thread(eventually, lambda: is_gone(facts["pid"]))

        link, facts = await sit(session, "ada")
        await link.send_json({"type": "Resize", "columns": "wide"})
        await asyncio.to_thread(eventually, lambda: is_gone(facts["pid"]))


async def test_a_seat_follows_its_cookie_even_to_a_new_process(open_doors):
    doors, jar = open_doors(), aiohttp.CookieJar(unsafe=True)
    port = doors.open("web", 0)
    async with browser(port, jar) as session:
        _, seat = await sit(session, "Ada")
    await asyncio.to_thread(doors.close)
    open_doors().open("web", port)
    async with browser(port, jar) as session, browser(port) as stranger:
        first_tab, again = await sit(session, "ada", code="")
        assert (again["name"], again["secret"]) == ("Ada", seat["secret"])
        assert (await sit(stranger, "Ada"))[1]["secret"] != seat["secret"]
        assert (await sit(session, "Ada"))[1]["secret"] == seat["secret"]
        assert "joined again" in await farewell(first_tab)
