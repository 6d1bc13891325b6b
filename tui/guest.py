"""What an SSH guest runs, in a process of their own on the host's machine."""

import os
import select
import signal
import sys
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from typing import NoReturn

from wordparty.core import solo
from wordparty.core.refusal import Refusal
from wordparty.core.registry import MODE_IDS, load_game, load_presenter
from wordparty.core.table.present.results import last_result
from wordparty.core.text import clean
from wordparty.core.words.judge import load_judge
from wordparty.net.client.client import Client
from wordparty.net.client.joining import once_admitted
from wordparty.net.client.updates import Ended
from wordparty.net.doors.guest_process import INTERRUPTED, serve_guests
from wordparty.net.doors.seating import take_seat
from wordparty.net.doors.ticket import CRASHED, Exit, GuestTicket
from wordparty.net.protocol.wire import JoinRefusal
from wordparty.tui import widgets
from wordparty.tui.run import run_guest

_YOUR_NAME = "Your name is the part before the @ in the ssh command."
_BY_PASSWORD = "If it is yours, connect again and give your rejoin password instead of the code."
_ADVICE = {"name": [_YOUR_NAME], "taken": [_YOUR_NAME, _BY_PASSWORD]}
_CTRL_C = b"\x03"
_MOST_MEMORY = 1 << 30
_LOADED_LATE = (
    "wordparty.tui.screens.table",
    "textual.drivers.linux_driver",
    "textual.layouts.factory",
    "textual.pilot",
    "textual.scrollbar",
)


def main() -> NoReturn:
    # Textual draws on sys.__stderr__, so this hides only tracebacks and warnings.
    sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115
    _limit_memory()
    _load_everything()
    serve_guests(_visit)


def _load_everything() -> None:
    """Now, while nobody waits for it, and so that the guests share it."""
    for package in (widgets, solo):
        for each in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(each.name)
    for module in _LOADED_LATE:
        import_module(module)
    for mode in MODE_IDS:
        load_game(mode)
        load_presenter(mode)
    load_judge().define("word")  # The first meaning loads them all.


def _visit(ticket: GuestTicket) -> Exit:
    try:
        client = once_admitted(partial(take_seat, ticket), _say, _pause)
    except Refusal as refusal:
        advice = _ADVICE.get(refusal.cause, []) if isinstance(refusal, JoinRefusal) else []
        _say("\n".join([clean(str(refusal)), *advice]))
        return Exit.REFUSED
    except KeyboardInterrupt:
        return Exit.LEFT
    return _play(client)


def _pause(seconds: float) -> None:
    """The terminal is raw, so Ctrl-C comes as a key."""
    if select.select([0], [], [], seconds)[0] and _CTRL_C in (os.read(0, 4096) or _CTRL_C):
        raise KeyboardInterrupt


def _play(client: Client) -> Exit:
    def interrupt(*_: object) -> None:
        client.close()
        os._exit(INTERRUPTED)

    signal.signal(signal.SIGTERM, interrupt)
    notice = f"Your rejoin password: {client.scene.password}"
    _say(f"{notice}\nIf you are cut off, give it instead of the code to get your seat.")
    status = run_guest(client, notice, _read_by_lines)
    ended = client.ended or Ended("You left the table.", failed=False)
    reason = CRASHED if status != 0 and not ended.failed else clean(ended.reason)
    _say(f"{last_result(client.scene.table)}\n{reason}".strip())
    return Exit.LEFT if status == 0 else Exit.LOST


def _read_by_lines() -> None:
    """The door's terminal is raw, but plain mode needs echo, line editing and new lines."""
    if sys.platform != "win32":
        import termios

        modes = termios.tcgetattr(0)
        modes[0] |= termios.ICRNL
        modes[1] |= termios.OPOST | termios.ONLCR
        modes[3] |= termios.ICANON | termios.ECHO | termios.ECHOE
        termios.tcsetattr(0, termios.TCSANOW, modes)


def _say(text: str) -> None:
    sys.stdout.buffer.write(f"{text}\n".replace("\n", "\r\n").encode())
    sys.stdout.buffer.flush()


def _limit_memory() -> None:
    """A terminal can report any size by an escape sequence, past the door's limit."""
    if sys.platform == "linux":
        import resource

        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))


if __name__ == "__main__":
    main()
