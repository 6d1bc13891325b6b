"""The process that a door starts for each SSH guest. It runs on the host's machine."""

import os
import signal
import sys
import threading
import time
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from wordparty.core.refusal import Refusal
from wordparty.core.table.present.results import last_result
from wordparty.core.text import clean
from wordparty.net.client.client import Client
from wordparty.net.client.updates import Ended
from wordparty.net.doors.seating import exit_for, explained, take_seat
from wordparty.net.doors.ticket import CRASHED, Exit, GuestTicket, read_ticket
from wordparty.net.protocol.wire import REMOVED, JoinRefusal
from wordparty.tui.run import run_guest

_YOUR_NAME = "Your name is the part before the @ in the ssh command."
_BY_PASSWORD = (
    "If the seat is yours, connect again and give your rejoin password instead of the code.\n"
    "It was printed when you first joined: scroll up."
)
_MOST_MEMORY = 1 << 30
_DOOR_CHECK_SECONDS = 1.0
_INTERRUPTED = 128 + signal.SIGTERM


def main() -> NoReturn:
    # Textual draws on sys.__stderr__, so this hides only tracebacks and warnings.
    sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115
    threading.Thread(target=_follow_door, args=(os.getppid(),), daemon=True).start()
    _limit_memory()
    import_module("wordparty.tui.screens.table")  # Now, while nobody waits for it.
    if (ticket := read_ticket()) is None:
        os._exit(Exit.LEFT)
    os.environ.update(ticket.terminal)
    try:
        client = take_seat(ticket)
    except Refusal as refusal:
        _say(explained(refusal, ticket, _BY_PASSWORD))
        if isinstance(refusal, JoinRefusal) and refusal.cause == "name":
            _say(_YOUR_NAME)
        sys.exit(exit_for(refusal))
    sys.exit(_play(ticket, client))


def _play(ticket: GuestTicket, client: Client) -> Exit:
    def interrupt(*_: object) -> None:
        client.close()
        os._exit(_INTERRUPTED)

    signal.signal(signal.SIGTERM, interrupt)
    notice = f"Your rejoin password: {ticket.rejoin_password}"
    _say(f"{notice}\nIf you are cut off, give it instead of the code to get your seat.")
    status = run_guest(client, notice, _read_by_lines)
    ended = client.ended or Ended("You left the table.", failed=False)
    reason = CRASHED if status != 0 and not ended.failed else clean(ended.reason)
    _say(f"{last_result(client.scene.table)}\n{reason}".strip())
    if ended.reason == REMOVED:
        return Exit.REMOVED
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


def _follow_door(door: int) -> None:
    """A door that is killed cannot end its guests."""
    while os.getppid() == door:
        time.sleep(_DOOR_CHECK_SECONDS)
    os._exit(_INTERRUPTED)


def _limit_memory() -> None:
    """A terminal can report any size by an escape sequence, past the door's limit."""
    if sys.platform == "linux":
        import resource

        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))


if __name__ == "__main__":
    main()
