"""A LAN table's own process, which outlives the screen of whoever opened it."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from wordparty.core.refusal import Refusal
from wordparty.net.protocol.codec import decode, pack
from wordparty.net.server.host import Host
from wordparty.net.server.opening import opened
from wordparty.net.store.plan import Order, Report


def run_until_signalled(host: Host, report_ready: Callable[[], None]) -> None:
    """Ctrl-C closes the table. A shutdown in mid-game leaves its players waiting for a resume."""
    signal.signal(signal.SIGINT, lambda *_: host.stop())
    signal.signal(signal.SIGTERM, lambda *_: host.stop(farewell=False))
    report_ready()
    host.run()


def main() -> None:
    order: Order = decode(sys.stdin.buffer.read(), Order)
    try:
        with opened(order.plan, resume=order.resume, guest_command=order.guest_command) as host:
            plan = host.table.plan
            run_until_signalled(host, lambda: _report(Report(plan.port or 0, plan.code or "")))
    except Refusal as refusal:
        _report(Report(refusal=str(refusal)))


def _report(report: Report) -> None:
    data = pack(report)
    with suppress(OSError):
        os.write(sys.stdout.fileno(), data)


if __name__ == "__main__":
    main()
