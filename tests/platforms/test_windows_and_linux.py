"""This side is Linux, and the other is Windows' Python under Wine. scripts/test_windows runs it."""

import os
import sys
from contextlib import ExitStack, contextmanager, nullcontext

import pytest

from tests.support import processes
from tests.support.processes import events, hosting, run
from tests.support.tables import table_in_thread, until

WINDOWS_PYTHON = os.environ.get("WINDOWS_PYTHON")
ON_WINDOWS = ["wine", WINDOWS_PYTHON, *processes.COMMAND[1:]]

pytestmark = pytest.mark.skipif(
    not WINDOWS_PYTHON or sys.platform == "win32", reason="scripts/test_windows runs this"
)


@contextmanager
def on_windows():
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(processes, "COMMAND", ON_WINDOWS)
        yield


@pytest.mark.parametrize(
    ("mode", "host_side", "guest_side"),
    [("bluff", on_windows, nullcontext), ("chain", nullcontext, on_windows)],
    ids=["Windows hosts", "Linux hosts"],
)
def test_a_whole_game(mode, host_side, guest_side, tmp_path):
    flags = ("--mode", mode, "--bots", 1, "--start-at", 2, "--games", 1, "--speed", 2000)
    with ExitStack() as cleanup:
        with host_side():
            host = cleanup.enter_context(hosting(*flags))
        with guest_side():
            zoe = run(*host.join, "--name", "Zoë", "--bot", "easy", "--json", home=tmp_path / "zoe")
        [result] = events(host.communicate()[0], "game_over")
    assert (host.returncode, zoe.returncode) == (0, 0)
    assert events(zoe.stdout, "game_over") == [result]
    assert result["players"] == ["Zoë", "Quill"] and result["words"]


def test_accents_typed_in_a_windows_console_reach_the_table():
    import pexpect

    with table_in_thread() as table:
        join = ["join", table.address, "--code", table.code, "--name", "Ada", "--plain"]
        with pexpect.spawn("wine", [*ON_WINDOWS[1:], *join], encoding="utf-8") as console:
            console.expect("Ada", timeout=60)
            console.send("/say café über\r")
            said = until(lambda: [line.text for line in table.state.log if line.speaker])
    assert said == ["café über"]
