"""Hands a new plan to a table that is running.

It goes through the home rather than the wire, since it opens ports on this machine: whoever can
write there may ask, seated or not, and no guest can.
"""

import time
from contextlib import suppress
from pathlib import Path

from wordparty.core.refusal import Refusal
from wordparty.net.protocol.codec import Garbled, decode, pack
from wordparty.net.store.home import home, write_private
from wordparty.net.store.plan import TablePlan

_PATIENCE_SECONDS = 30.0


def propose_plan(table_id: int, plan: TablePlan) -> None:
    """Returns once the table runs by the plan, or raises the Refusal that it met."""
    _take(_path(table_id, "answer"))
    write_private(_path(table_id, "plan"), pack(plan))
    give_up = time.monotonic() + _PATIENCE_SECONDS
    try:
        while (answer := _take(_path(table_id, "answer"))) is None:
            if time.monotonic() > give_up:
                raise Refusal("The table is running, but does not answer. Try again.")
            time.sleep(0.05)
    finally:
        _take(_path(table_id, "plan"))
    if answer:
        raise Refusal(f"{answer.decode(errors='replace')}\nThe table goes on as it was.")


def proposed_plan(table_id: int) -> TablePlan | None:
    if data := _take(_path(table_id, "plan")):
        with suppress(Garbled):
            plan: TablePlan = decode(data, TablePlan)
            return plan
    return None


def answer_proposal(table_id: int, refusal: Refusal | None = None) -> None:
    with suppress(Refusal):
        write_private(_path(table_id, "answer"), str(refusal or "").encode())


def _path(table_id: int, kind: str) -> Path:
    return home() / "locks" / f"table-{table_id}.{kind}"


def _take(path: Path) -> bytes | None:
    try:
        data = path.read_bytes()
        path.unlink()
    except OSError:
        return None
    return data
