"""The table's hold on the process that keeps one door.

The process reads its order on standard input and leaves when that pipe closes, which happens
however the table dies. If it fails, it prints why.
"""

import socket
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

import msgspec

from wordparty.net.doors.order import DoorOrder
from wordparty.net.process.spawn import spawn


class Supervisor:
    def __init__(
        self, order: DoorOrder, listener: socket.socket | None, failed: Callable[[], None]
    ) -> None:
        self.port = order.port
        self.problem: str | None = None
        self._failed = failed
        self._process: subprocess.Popen[bytes] | None = None
        self._dismissed = False
        self._lock = threading.Lock()
        self._thread = threading.Thread(target=self._keep, args=(order, listener), daemon=True)
        self._thread.start()

    def dismiss(self) -> None:
        with self._lock:
            self._dismissed = True
            if self._process and self._process.stdin:
                with suppress(OSError):
                    self._process.stdin.close()

    def wait(self, seconds: float) -> None:
        self._thread.join(seconds)

    def _keep(self, order: DoorOrder, listener: socket.socket | None) -> None:
        try:
            with self._lock:
                if self._dismissed:
                    return
                self._process = process = _start(order, listener)
            assert process.stdout
            with process.stdout:
                problem = process.stdout.read().decode(errors="replace").strip()
            process.wait()
        except OSError as error:
            problem = f"It could not start: {error.strerror}."
        finally:
            if listener:
                listener.close()
        if not self._dismissed:
            self.dismiss()
            self.problem = problem or "It stopped unexpectedly."
            self._failed()


def _start(order: DoorOrder, listener: socket.socket | None) -> subprocess.Popen[bytes]:
    """The listening socket is handed over open, so that an early guest waits and is not refused."""
    if sys.platform == "win32":
        process = spawn("wordparty.net.doors")
        assert process.stdout
        # It says its own id, since in a virtual environment `process` is only a launcher.
        if (said := process.stdout.readline().strip()).isdigit() and listener:
            order = msgspec.structs.replace(order, shared=listener.share(int(said)))
    else:
        process = spawn("wordparty.net.doors", (listener.fileno(),) if listener else ())
        order = msgspec.structs.replace(order, descriptor=listener.fileno() if listener else None)
    if listener:
        listener.close()
    assert process.stdin
    process.stdin.write(msgspec.json.encode(order) + b"\n")
    process.stdin.flush()
    return process
