import json

import pytest

from tests.support.namespaces import DOCKER_ADDRESS, HOST_ADDRESS, two_machines
from tests.support.ssh_guests import CODE, eventually
from wordparty.net.lan.discovery import find_tables

ANNOUNCE = f"""
import sys
from wordparty.net.doors import Doors
Doors(sys.argv[1], int(sys.argv[2]), {CODE!r}, sys.argv[3], (), lambda: None)
input()
"""
FIND = """
import json
from wordparty.net.lan.discovery import find_tables
print(json.dumps({table.title: table.addresses for table in find_tables()}))
"""
# Prints all that arrives until a table withdraws. With an address, it also asks that directly.
OVERHEAR = """
import socket, sys
from zeroconf import DNSIncoming, DNSOutgoing, DNSQuestion
ear = socket.socket(type=socket.SOCK_DGRAM)
ear.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
if sys.argv[1:]:
    question = DNSOutgoing(0)
    question.add_question(DNSQuestion("_wordparty._tcp.local.", 12, 1))
    ear.sendto(question.packets()[0], (sys.argv[1], 5353))
    ear.settimeout(float(sys.argv[2]))
else:
    ear.bind(("", 5353))
    group = socket.inet_aton("224.0.0.251") + socket.inet_aton("10.77.0.2")
    ear.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, group)
print("listening", flush=True)
try:
    while packet := ear.recv(9000):
        print(packet)
        if sys.argv[1:] or any(record.ttl == 0 for record in DNSIncoming(packet).answers()):
            break
except TimeoutError:
    pass
"""
KNOCK = f"""
import asyncio, urllib.request, asyncssh
async def knock():
    login = dict(username="ada", password={CODE!r}, known_hosts=None, client_keys=None, config=None)
    async with asyncssh.connect({HOST_ADDRESS!r}, 2222, agent_path=None, **login) as link:
        lobby = await link.create_process(term_type="xterm")
        print(await lobby.stdout.readuntil("http://{HOST_ADDRESS}:8080"))
asyncio.run(knock())
direct = urllib.request.build_opener(urllib.request.ProxyHandler({{}}))
print(direct.open("http://{HOST_ADDRESS}:8080").read())
"""


@pytest.fixture
def machines(tmp_path):
    with two_machines(tmp_path) as both:
        yield both


def found_by(machine):
    return json.loads(machine.python("-c", FIND).stdout.read())


def test_a_table_is_found_without_its_code_and_withdrawn_when_killed(machines):
    host, guest = machines
    ear = guest.python("-c", OVERHEAR)
    ear.stdout.readline()
    table = host.python("-c", ANNOUNCE, "*", "7500", "Zoë's \x1b[2Jtable")
    assert eventually(lambda: found_by(guest)) == {
        "Zoë's table": [f"{HOST_ADDRESS}:7500", f"{DOCKER_ADDRESS}:7500"]
    }
    table.kill()
    overheard = ear.stdout.read()
    assert "title=Zo" in overheard
    assert not any(word in overheard for word in CODE.split("-"))


def test_a_table_on_loopback_is_announced_nowhere_else(machines):
    host, guest = machines
    host.python("-c", ANNOUNCE, "127.0.0.1", "7500", "Private")
    assert eventually(lambda: found_by(host)) == {"Private": ["127.0.0.1:7500"]}
    assert "Private" in host.python("-c", OVERHEAR, "127.0.0.1", "30").stdout.read()
    assert "Private" not in guest.python("-c", OVERHEAR, HOST_ADDRESS, "1").stdout.read()
    host.python("-c", ANNOUNCE, "*", "7502", "Public")
    assert list(eventually(lambda: found_by(guest))) == ["Public"]


def test_a_game_between_two_machines_needs_only_the_code(machines):
    host, guest = machines
    table = host.wordparty(
        *("host", "--headless", "--json", "--code", CODE, "--mode", "chain", "--bots", "1"),
        *("--start-at", "2", "--games", "1", "--speed", "100"),
    )
    assert json.loads(table.stdout.readline())["event"] == "ready"
    eventually(lambda: found_by(guest))
    doctor = guest.wordparty("doctor", "--code", CODE)
    assert f"Run: wordparty join {HOST_ADDRESS}:7420" in doctor.stdout.read()
    player = guest.wordparty("join", "--code", CODE, "--name", "Ada", "--bot", "easy", "--json")
    results = [line for line in map(json.loads, player.stdout) if line["event"] == "game_over"]
    assert "Ada" in results[0]["players"]
    assert (player.wait(), table.wait(), doctor.wait()) == (0, 0, 0)


def test_both_guest_doors_open_to_another_machine_at_the_lan_address(machines):
    host, guest = machines
    doors = ("--ssh", "2222", "--web", "8080")
    host.wordparty("host", "--headless", "--json", "--code", CODE, *doors).stdout.readline()
    seen = guest.python("-W", "ignore", "-c", KNOCK).stdout.read()
    assert f"ssh -p 2222 NAME@{HOST_ADDRESS}" in seen
    assert "<title>wordparty</title>" in seen


def test_discovery_can_be_turned_off(monkeypatch):
    monkeypatch.setenv("WORDPARTY_DISCOVERY", "off")
    assert find_tables(seconds=3600) == []
