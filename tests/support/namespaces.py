"""Two machines on one cable, made of network namespaces. The host also has a Docker bridge."""

import os
import secrets
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

HOST_ADDRESS = "10.77.0.1"
DOCKER_ADDRESS = "172.17.0.1"


class Machine:
    def __init__(self, name, home, cleanup):
        self.name = name
        self._cleanup = cleanup
        self.environment = os.environ | {"WORDPARTY_HOME": str(home), "WORDPARTY_DISCOVERY": ""}

    def ip(self, command):
        subprocess.run(["ip", "-n", self.name, *command.split()], check=True, capture_output=True)

    def command(self, *arguments):
        return ["ip", "netns", "exec", self.name, sys.executable, *arguments]

    def python(self, *arguments):
        process = subprocess.Popen(
            self.command("-P", *arguments),
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._cleanup.enter_context(process)
        self._cleanup.callback(process.kill)
        return process

    def wordparty(self, *arguments):
        main = "from wordparty.tui.cli.main import main; raise SystemExit(main())"
        return self.python("-c", main, *arguments)


def new_machine(role, home, cleanup):
    """It has only its loopback."""
    machine = Machine(f"wordparty-{role}-{secrets.token_hex(3)}", home, cleanup)
    subprocess.run(["ip", "netns", "add", machine.name], check=True, capture_output=True)
    cleanup.callback(subprocess.run, ["ip", "netns", "delete", machine.name])
    machine.ip("link set lo up")
    return machine


@contextmanager
def two_machines(folder):
    with ExitStack() as cleanup:
        try:
            host, guest = (new_machine(role, folder / role, cleanup) for role in ("host", "guest"))
            host.ip("link add docker0 type veth peer name container0")
            host.ip(f"link add eth0 type veth peer name eth0 netns {guest.name}")
        except (OSError, subprocess.CalledProcessError) as error:
            pytest.skip(f"network namespaces cannot be made here: {error}")
        host.ip(f"address add {DOCKER_ADDRESS}/16 dev docker0")
        for device in ("docker0", "container0"):
            host.ip(f"link set {device} up")
        for machine, address in ((host, HOST_ADDRESS), (guest, "10.77.0.2")):
            machine.ip(f"address add {address}/24 dev eth0")
            machine.ip("link set eth0 up")
        yield host, guest
