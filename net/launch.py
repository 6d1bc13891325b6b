"""The ways to a seat. Each blocks until the player is at the table, or raises a Refusal."""

import threading
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from subprocess import Popen

import zmq
from msgspec.structs import replace

from wordparty.core.refusal import Refusal
from wordparty.net.client.client import Client, Ticket
from wordparty.net.client.joining import join_table, probe_table
from wordparty.net.lan.address import Address
from wordparty.net.process.spawn import module_command, replies, spawn
from wordparty.net.protocol.codec import pack, typed
from wordparty.net.protocol.endpoints import Context
from wordparty.net.protocol.names import checked_name
from wordparty.net.store.plan import Order, Report, TablePlan
from wordparty.net.store.saved_tables import SavedTable, is_running, unfinished_table
from wordparty.net.store.seat_secret import seat_secret

__all__ = [
    "GUEST_COMMAND", "SavedTable", "join_table", "open_lan", "open_solo", "probe_table",
    "resume_table", "unfinished_table",
]  # fmt: skip

# Named, not imported: a guest's screen is a process of its own.
GUEST_COMMAND: Sequence[str] = tuple(module_command("wordparty.tui.guest"))


def open_solo(plan: TablePlan, name: str) -> Client:
    """The same host and client as on a LAN, joined inside this process with no port."""
    return _solo(replace(plan, solo=True, owner=checked_name(name)), None)


def open_lan(plan: TablePlan, name: str) -> Client:
    return _lan(replace(plan, owner=checked_name(name)), None)


def resume_table(saved: SavedTable, name: str = "Host") -> Client:
    """`name` is for a table that was opened without a screen, and so has no owner."""
    plan = replace(saved.plan, owner=saved.plan.owner or checked_name(name))
    if saved.solo:
        return _solo(plan, saved.id)
    return _join_own(plan) if is_running(saved) else _lan(plan, saved.id)


def _solo(plan: TablePlan, resume: int | None) -> Client:
    from wordparty.net.server.opening import opened

    context: Context = zmq.Context()
    cleanup = ExitStack()
    host = cleanup.enter_context(opened(plan, resume=resume, context=context))

    def run() -> None:
        with cleanup:
            host.run()

    def stop() -> None:
        host.stop()
        thread.join(3.0)

    thread = threading.Thread(target=run, name="table", daemon=True)
    thread.start()
    name = plan.owner or ""
    try:
        secret = seat_secret(host.table.plan.code or "", name)
        return Client(Ticket(name, secret, context=context), on_close=stop)
    except BaseException:
        stop()
        raise


def _lan(plan: TablePlan, resume: int | None) -> Client:
    process, plan = _start_table(plan, resume)
    try:
        return _join_own(plan)
    except BaseException:
        process.terminate()
        raise


def _start_table(plan: TablePlan, resume: int | None) -> tuple["Popen[bytes]", TablePlan]:
    process = spawn("wordparty.net.server.serve")
    assert process.stdin is not None and process.stdout is not None
    with process.stdin:
        process.stdin.write(pack(Order(plan, resume, tuple(GUEST_COMMAND))))
    answer = next(replies(process), None)
    process.stdout.close()
    threading.Thread(target=process.wait, name="reaper", daemon=True).start()
    if answer is None:
        raise Refusal("The table failed to start. `wordparty host --headless` shows why.")
    report: Report = typed(answer, Report)
    if report.refusal:
        raise Refusal(report.refusal)
    return process, replace(plan, port=report.port, code=report.code)


def _join_own(plan: TablePlan) -> Client:
    def revive() -> Sequence[Address]:
        """If the table's process has died under its owner's screen, resume it."""
        with suppress(Refusal):
            saved = unfinished_table(solo=False)
            if saved and saved.plan.code == plan.code and not is_running(saved):
                _start_table(saved.plan, saved.id)
        return ()

    host = {"*": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(plan.bind, plan.bind)
    address = Address(host.strip("[] "), plan.port or 0)
    return join_table([str(address)], plan.code or "", plan.owner or "", look_again=revive)
