"""macOS starts a process with room for 256 open files."""

import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.support.proxy import listening_pair
from tests.support.tables import CODE, table_in_thread

pytest.importorskip("resource")

JOIN = f"""
import resource, sys
from wordparty.core.refusal import Refusal
from wordparty.net.client.joining import join_table
resource.setrlimit(resource.RLIMIT_NOFILE, (int(sys.argv[1]),) * 2)
try:
    join_table(sys.argv[2:], {CODE!r}, "Ada").close()
    print("joined")
except Refusal as refusal:
    print(refusal)
"""
HOST = f"""
import resource, socket
from wordparty.net.protocol.limits import CONNECTIONS
from wordparty.net.server.opening import opened
from wordparty.net.store.plan import TablePlan
resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
with opened(TablePlan(bind="127.0.0.1", port=0, code={CODE!r})):
    print(len([socket.socket() for _ in range(2 * CONNECTIONS)]) // CONNECTIONS)
"""


def output_of(*arguments):
    command = [sys.executable, "-P", "-c", *map(str, arguments)]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert (ran.returncode, ran.stderr) == (0, "")
    return ran.stdout


@pytest.mark.parametrize(("limit", "said"), [(156, "joined"), (16, "no more files")])
def test_joining_past_four_silent_addresses_never_hangs(limit, said):
    with table_in_thread() as table, ExitStack() as cleanup:
        pairs = [[cleanup.enter_context(each) for each in listening_pair()] for _ in range(4)]
        silent = [f"127.0.0.1:{first.getsockname()[1]}" for first, _ in pairs]
        assert said in output_of(JOIN, limit, *silent, table.address)


def test_a_table_makes_room_for_all_its_connections():
    assert output_of(HOST) == "2\n"
