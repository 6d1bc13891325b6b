"""Real tables on loopback, and clients to sit at them."""

import secrets
import threading
import time
from contextlib import contextmanager

from wordparty.net.joining import join_table
from wordparty.net.launch import GUEST_COMMAND
from wordparty.net.opening import opened
from wordparty.net.plan import TablePlan

CODE = "hill-mare-bend"


def until(condition, seconds=30.0):
    """Wait for a condition to give something true, and return that."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, "it never came true"
        time.sleep(0.005)
    return value


class RunningTable:
    def __init__(self, host):
        self.host = host
        self.port, self.code = host.table.plan.port, host.table.plan.code
        self.address = f"127.0.0.1:{self.port}"
        self.clients = []

    @property
    def state(self):
        return self.host.table.state

    def join(self, name, *, watch=False, secret=None, address=None):
        client = join_table([address or self.address], self.code, name, watch=watch, secret=secret)
        self.clients.append(client)
        return client

    def stranger(self, name, **flags):
        """Someone from another machine, whatever their name."""
        return self.join(name, secret=secrets.token_bytes(32), **flags)

    def caught_up(self, *clients):
        until(lambda: all(client.scene.seq == self.host.table.seq for client in clients))


@contextmanager
def table_in_thread(**plan):
    plan = TablePlan(**{"bind": "127.0.0.1", "port": 0, "code": CODE} | plan)
    with opened(plan, guest_command=GUEST_COMMAND) as host:
        thread = threading.Thread(target=host.run, daemon=True)
        thread.start()
        table = RunningTable(host)
        try:
            yield table
        finally:
            host.stop()
            thread.join(10)
            for client in table.clients:
                client.close()
