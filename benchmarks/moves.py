"""A move, to the last of ten clients: wordparty beside boardgame.io, in one run.

Both play the same recorded ten-player games of Chain Reaction, a game each in turn, with the
server in one process and the ten clients in another. wordparty runs its rules, encrypts and syncs
its journal; boardgame.io, with `deltaState` and its in-memory store, only copies in the changes.
"""

import json
import os
import statistics
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import psutil
from msgspec.structs import replace

from benchmarks.lockstep import Lockstep
from tests.core.games import setup_for
from tests.net.proxy import Proxy, listening_pair
from tests.processes import hosting
from wordparty.core.registry import load_game
from wordparty.core.setup import Player
from wordparty.core.sim import seat_bots, simulate
from wordparty.core.table.requests import Start
from wordparty.core.words.judge import load_judge
from wordparty.net.protocol.codec import builtins

BASELINE = Path(__file__).parent / "baseline"
PACKAGES = Path(__file__).parent.parent / "build" / "baseline"
GAMES, WARM_UP = 30, 5
# The table never waits at this speed, nor does a timer run out.
HOST_FLAGS = ("--mode", "chain", "--seed", "moves", "--option", "turn=0", "--speed", 100)


def recorded(number: int) -> tuple[list, list]:
    """The states and moves of the table's game of that number, from 0."""
    players = tuple(Player(f"Player {seat}") for seat in range(10))
    setup = replace(setup_for(10, f"moves/{number}", options={"turn": 0}), players=players)
    bots = seat_bots(["medium"] * 10, setup, load_judge())
    frames = list(simulate(load_game("chain"), setup, bots, load_judge()))
    return [each.step.state for each in frames], [(each.seat, each.action) for each in frames[1:]]


def keyed(value: object) -> object:
    """Lists of records as maps. As lists, boardgame.io takes seconds to diff a full board."""
    if isinstance(value, dict):
        return {key: keyed(item) for key, item in value.items()}
    if isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        return {str(index): keyed(item) for index, item in enumerate(value)}
    return value


def node(stack: ExitStack, script: str, *arguments) -> subprocess.Popen:
    environment = os.environ | {
        "NODE_PATH": str(PACKAGES / "node_modules"),
        "NODE_ENV": "production",
    }
    command = ["node", BASELINE / script, *map(str, arguments)]
    pipe = subprocess.PIPE
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment)
    stack.callback(process.wait)
    stack.callback(process.kill)
    return process


def order(clients: subprocess.Popen, line: str) -> float:
    print(line, file=clients.stdin, flush=True)
    return float(clients.stdout.readline()) / 1000


def measure(folder: Path, stack: ExitStack) -> dict[str, tuple[float, float]]:
    games = [recorded(number) for number in range(GAMES + 1)]
    recording = folder / "recording.json"
    states = [keyed(json.loads(json.dumps(builtins(state)))) for state in games[0][0]]
    recording.write_text(json.dumps({"states": states, "moves": builtins(games[0][1])}))
    with listening_pair()[0] as spare:
        port = spare.getsockname()[1]
    server = node(stack, "server.js", recording, port)
    assert server.stdout.readline() == "ready\n"
    their_clients = node(stack, "clients.js", recording, f"127.0.0.1:{port}")
    order(their_clients, "join")
    host = stack.enter_context(hosting(*HOST_FLAGS, home=folder))

    ours, theirs = [], []
    with Lockstep(host.address, host.code, 10) as clients:
        for number, (_, moves) in enumerate(games[:GAMES]):
            clients.ask(0, Start())
            mine = [clients.move(*move) for move in moves]
            order(their_clients, "join")
            other = []
            for _ in games[0][1]:
                clients.keep_alive()
                other.append(order(their_clients, "move"))
            if number >= WARM_UP:
                ours += mine
                theirs += other
    memory = [psutil.Process(each.pid).memory_info().rss / 2**20 for each in (host, server)]

    # Bytes are counted apart, on the wire, so that the counting slows nothing that is timed.
    moves = games[0][1]
    with (
        hosting(*HOST_FLAGS, home=folder / "counted") as host,
        Proxy(host.port) as wire,
        Lockstep(wire.address, host.code, 10) as clients,
    ):
        clients.ask(0, Start())
        before = wire.bytes_down
        for move in moves:
            clients.move(*move)
        our_bytes = (wire.bytes_down - before) / len(moves) / 10
    with Proxy(port, ports=1) as wire:
        their_clients = node(stack, "clients.js", recording, wire.address)
        order(their_clients, "join")
        before = wire.bytes_down
        for _ in moves:
            order(their_clients, "move")
        their_bytes = (wire.bytes_down - before) / len(moves) / 10

    cuts = [statistics.quantiles(times, n=100) for times in (ours, theirs)]
    return {
        f"Median of {len(ours)} moves, ms": (1000 * cuts[0][49], 1000 * cuts[1][49]),
        "99th percentile, ms": (1000 * cuts[0][98], 1000 * cuts[1][98]),
        "Bytes for each move and client": (our_bytes, their_bytes),
        "The server's memory, MB": (memory[0], memory[1]),
    }


def main() -> None:
    if not (PACKAGES / "node_modules" / "boardgame.io").exists():
        install = ["npm", "install", "--silent", "--prefix", PACKAGES, "boardgame.io@0.50.2"]
        subprocess.run(install, check=True)
    os.environ["WORDPARTY_DISCOVERY"] = "off"
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        figures = measure(Path(folder), stack)
    print(f"{'':34}{'wordparty':>10}{'boardgame.io':>14}{'ratio':>7}")
    for name, (ours, theirs) in figures.items():
        print(f"{name:34}{ours:10.2f}{theirs:14.2f}{ours / theirs:7.2f}")


if __name__ == "__main__":
    main()
