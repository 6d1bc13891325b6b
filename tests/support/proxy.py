"""A TCP relay on loopback for a table's two ports, which can be slow, cut or silent."""

import random
import socket
import threading
import time
from contextlib import suppress
from queue import SimpleQueue


def listening_pair(lowest=10_000, highest=30_000):
    while True:
        port = random.SystemRandom().randrange(lowest, highest)
        with suppress(OSError):
            first = socket.create_server(("127.0.0.1", port))
            try:
                return first, socket.create_server(("127.0.0.1", port + 1))
            except OSError:
                first.close()


class Proxy:
    def __init__(self, table_port, round_trip=0.0, ports=2):
        self._delay = round_trip / 2
        # Above the hosts' ports, or it might take one while its host is down.
        self._listeners = listening_pair(30_002, 32_766)
        self._connections = []
        self._era = 0
        self._down = None
        self._carried = []
        self.streams = None  # Once a list, it gets every byte: a bytearray for each direction.
        self.muted = set()  # Of (port offset, "up" or "down").
        self.address = f"127.0.0.1:{self._listeners[0].getsockname()[1]}"
        for offset, listener in enumerate(self._listeners):
            if offset < ports:
                _in_thread(self._accept, listener, table_port, offset)
            else:
                listener.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cut()
        for listener in self._listeners:
            _hang_up(listener)

    @property
    def bytes_carried(self):
        return sum(self._carried)

    def cut(self):
        """As when a program dies: both ends are told."""
        self._down = "cut"
        while self._connections:
            _hang_up(self._connections.pop())

    def go_silent(self):
        """As when a cable is pulled: nobody is told, and these connections never recover."""
        self._down = "silent"
        self._era += 1

    def restore(self):
        self._down = None

    def _accept(self, listener, table_port, offset):
        while True:
            try:
                near, _ = listener.accept()
            except OSError:
                return
            if self._down == "silent":
                self._connections.append(near)
                continue
            try:
                if self._down:
                    raise ConnectionRefusedError
                far = socket.create_connection(("127.0.0.1", table_port + offset))
            except OSError:
                near.close()
                continue
            self._connections += (near, far)
            for source, sink, way in ((near, far, "up"), (far, near, "down")):
                sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                chunks = SimpleQueue()
                _in_thread(self._read, source, chunks)
                _in_thread(self._write, sink, chunks, self._era, (offset, way))

    def _read(self, source, chunks):
        if (stream := None if self.streams is None else bytearray()) is not None:
            self.streams.append(stream)
        with suppress(OSError):
            while data := source.recv(65536):
                if stream is not None:
                    stream += data
                chunks.put((time.monotonic() + self._delay, data))
        chunks.put((0, b""))

    def _write(self, sink, chunks, era, way):
        with suppress(OSError):
            while (chunk := chunks.get())[1]:
                time.sleep(max(0, chunk[0] - time.monotonic()))
                if era == self._era and way not in self.muted:
                    self._carried.append(len(chunk[1]))
                    sink.sendall(chunk[1])
        if era == self._era:
            _hang_up(sink)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()


def _in_thread(target, *args):
    threading.Thread(target=target, args=args, daemon=True).start()
