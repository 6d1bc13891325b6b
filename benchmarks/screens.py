"""Start, key to paint, CPU and output of the screens, in a terminal beside bare Textual apps."""

import os
import random
import select
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import pexpect
import psutil

SMALL, MEDIUM, LARGE = (80, 24), (120, 40), (200, 60)
STARTS = 15
TYPED = "hill\x7f\x7f\x7f\x7fbend\x7f\x7f\x7f\x7f" * 4
WATCH_SECONDS = 8.0
QUIET_SECONDS = 0.06  # A frame has ended once nothing has come for this long.
WORDPARTY = ("-m", "wordparty.tui.cli.main")
BYTECODE = tempfile.TemporaryDirectory()
APPS = ("-m", "benchmarks.screen_apps")


class Terminal:
    def __init__(self, child: pexpect.spawn) -> None:
        self.child = child
        self.process = psutil.Process(child.pid)

    def read(self, seconds: float) -> bytes:
        ready, _, _ = select.select([self.child.child_fd], [], [], max(0.0, seconds))
        return os.read(self.child.child_fd, 1 << 16) if ready else b""

    def wait_for(self, text: str) -> None:
        seen = b""
        while text.encode() not in seen:
            more = self.read(60)
            if not more:
                raise TimeoutError(f"{text!r} never came")
            seen += more

    def watch(self, seconds: float) -> int:
        """The bytes that come in that time."""
        end, count = time.perf_counter() + seconds, 0
        while (left := end - time.perf_counter()) > 0:
            count += len(self.read(left))
        return count

    def key_to_paint(self, key: str) -> float:
        """From the key to the last byte that it causes."""
        began = time.perf_counter()
        os.write(self.child.child_fd, key.encode())
        if not self.read(5):
            raise TimeoutError(f"{key!r} painted nothing")
        painted = time.perf_counter()
        while self.read(QUIET_SECONDS):
            painted = time.perf_counter()
        return painted - began

    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])


@contextmanager
def terminal(*arguments: str, size: tuple[int, int] = SMALL) -> Iterator[Terminal]:
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.toml").write_text('name = "Ada"\nmotion = "full"\n')
        env = os.environ | {"WORDPARTY_HOME": home, "TERM": "xterm-256color"}
        env |= {"COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
        # Both sides run from compiled bytecode, as they do once installed.
        env["PYTHONPYCACHEPREFIX"] = BYTECODE.name
        for name in ("NO_COLOR", "PYTHONDONTWRITEBYTECODE"):
            env.pop(name, None)
        child = pexpect.spawn(sys.executable, list(arguments), env=env, dimensions=size[::-1])
        try:
            yield Terminal(child)
        finally:
            child.close(force=True)


def start_seconds(arguments: tuple[str, ...], first_screen: str) -> float:
    began = time.perf_counter()
    with terminal(*arguments) as screen:
        screen.wait_for(first_screen)
        return time.perf_counter() - began


def measure_start() -> None:
    last_row = f"\x1b[{SMALL[1]};1H"
    runs = [
        (start_seconds(WORDPARTY, "Play against bots"), start_seconds((*APPS, "empty"), last_row))
        for _ in range(STARTS + 1)
    ][1:]
    ours, theirs = map(median, zip(*runs, strict=True))
    print(
        f"Start to first screen: {ours * 1000:.0f} ms; an empty app {theirs * 1000:.0f} ms; "
        f"{ours / theirs:.2f} times (reach 1.3)"
    )


def measure_keys(size: tuple[int, int]) -> None:
    rng = random.Random(0)
    with (
        terminal(*APPS, "full_board", size=size) as board,
        terminal(*APPS, "one_input", size=size) as field,
    ):
        board.wait_for("Your turn")
        field.wait_for("ype here")
        board.key_to_paint("\x15")  # Puts the how-to away.
        board.watch(1)
        field.watch(0.1)
        times: dict[Terminal, list[float]] = {board: [], field: []}
        for key in TYPED:
            for screen, taken in times.items():
                # Textual paints on a 60 Hz beat, so keys must fall evenly across it.
                screen.watch(rng.uniform(0.001, 1 / 60))
                taken.append(screen.key_to_paint(key))
    ours, theirs = median(times[board]), median(times[field])
    print(
        f"Key to paint on a full board at {size[0]}x{size[1]}: {ours * 1000:.1f} ms; "
        f"one Input {theirs * 1000:.1f} ms; {ours / theirs:.2f} times (reach 1.5)"
    )
    fourth = median(times[board][3::8])
    print(f"  The key that completes a word and moves the tile: {fourth / theirs:.2f} times")


def measure_rest(
    label: str, arguments: tuple[str, ...], ready: str, size: tuple[int, int], key: str = "\x15"
) -> None:
    with terminal(*arguments, size=size) as screen:
        screen.wait_for(ready)
        screen.child.send(key)
        screen.watch(4)
        before = screen.cpu_seconds()
        output = screen.watch(WATCH_SECONDS)
        share = (screen.cpu_seconds() - before) / WATCH_SECONDS
    print(
        f"{label} at {size[0]}x{size[1]}: {share:.2%} of a core, {output / WATCH_SECONDS:.0f} B/s"
    )


def measure_cpu() -> None:
    play = (*WORDPARTY, "play", "--bots", "1", "--mode")
    print("Still screens (reach 0.5%); a solo game's figure includes its table:")
    measure_rest("  Home", WORDPARTY, "Play against bots", SMALL)
    measure_rest("  Bluff Words, your turn", (*play, "bluff"), "Your turn", SMALL)
    print("Timer running (reach 5% and 2,000 B/s):")
    for size in (SMALL, LARGE):
        measure_rest("  Chain Reaction", (*play, "chain"), "Your turn", size)
        measure_rest("  A challenge", (*APPS, "challenge"), "challenges you", size)
    measure_rest(
        "  A challenge under the menu", (*APPS, "challenge"), "challenges you", SMALL, "\x1b"
    )


def main() -> None:
    parts = sys.argv[1:] or ["start", "keys", "cpu"]
    if "start" in parts:
        measure_start()
    if "keys" in parts:
        for size in (SMALL, MEDIUM, LARGE):
            measure_keys(size)
    if "cpu" in parts:
        measure_cpu()


if __name__ == "__main__":
    main()
