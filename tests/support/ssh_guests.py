"""Real OpenSSH clients on terminals of their own, and the means to wait for what they show."""

import json
import os
import shutil
import sys
import time
from pathlib import Path

import pexpect
import psutil
import pyte
import pytest

CODE = "hill-lamp-bend"
STAND_IN = (sys.executable, "-P", str(Path(__file__).with_name("ssh_stand_in.py")))
PATIENCE = 60

needs_ssh = pytest.mark.skipif(
    os.name == "nt" or not shutil.which("ssh"), reason="it needs OpenSSH's client, on a pty"
)


def eventually(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return result


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def ssh_arguments(port, name, *options, key=None, known_hosts=os.devnull):
    settings = {
        "UserKnownHostsFile": known_hosts,
        "StrictHostKeyChecking": "accept-new",
        "IdentityAgent": "none",
        "IdentityFile": key or "none",
    }
    chosen = [f"-o{setting}={value}" for setting, value in settings.items()]
    return ["-F", os.devnull, "-p", str(port), *chosen, *options, "-l", name, "127.0.0.1"]


class Screen(pyte.Screen):
    def report_device_status(self, *args, **named):
        pass


class SshGuest:
    def __init__(self, port, name, *options, command=(), size=(80, 24), **identity):
        self.output = b""
        self.screen = Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self._drawn = 0
        self.client = pexpect.spawn(
            "ssh",
            [*ssh_arguments(port, name, *options, **identity), *command],
            dimensions=size[::-1],
            env={"PATH": os.environ["PATH"], "TERM": "xterm-256color"},
        )
        self.client.delaybeforesend = None

    def log_in(self, password=CODE):
        self.hear("password: ")
        self.output = b""
        self._drawn = 0
        self.client.sendline(password)
        return self

    def read(self, seconds=0.02):
        """Take in what has arrived. False once ssh has ended."""
        try:
            self.output += self.client.read_nonblocking(1 << 16, seconds)
        except pexpect.TIMEOUT:
            pass
        except pexpect.EOF:
            return False
        return True

    def text(self):
        self._stream.feed(self.output[self._drawn :])
        self._drawn = len(self.output)
        return "\n".join(self.screen.display)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert self.read() and time.monotonic() < deadline, self.text()

    def hear(self, text):
        self.until(lambda: text.encode() in self.output)

    def see(self, text):
        self.until(lambda: text in self.text())

    def facts(self):
        """What the stand-in reports."""
        self.hear("} end\r")
        return read_facts(self.output)

    def type(self, keys):
        self.client.send(keys)

    def resize(self, columns, rows):
        self.text()
        self.screen.resize(rows, columns)
        self.client.setwinsize(rows, columns)

    def status(self):
        eventually(lambda: not self.read())
        self.client.close()
        return self.client.exitstatus

    def drop(self):
        self.client.close(force=True)


def read_facts(output):
    return json.loads(output.partition(b"facts ")[2].partition(b" end\r")[0])


def door_port(client, kind):
    text = next(way.text for way in client.scene.table.ways_in if way.kind == kind)
    return int(text.split()[2] if kind == "ssh" else text.rpartition(":")[2])


def guest_processes():
    family = psutil.Process().children(recursive=True)
    living = (child for child in family if not is_gone(child.pid))
    return [child for child in living if "wordparty.tui.guest" in child.cmdline()]
