"""Saves a finished and an unfinished game of every mode, as a test of the current format.

Run it once for each new format. An existing fixture stands for what users have stored, so it is
never written again.
"""

import json
import lzma
import os
import tempfile
from pathlib import Path

from wordparty.core.bots.bot import Bot
from wordparty.core.outcome import game_over_line
from wordparty.core.registry import MODE_IDS, load_strategy
from wordparty.core.words.dictionary import HouseWords
from wordparty.net.protocol.codec import builtins
from wordparty.net.server.opening import opened
from wordparty.net.store.database import journal_path
from wordparty.net.store.plan import TablePlan
from wordparty.net.store.saved_format import FORMAT
from wordparty.net.store.seat_secret import fingerprint, seat_secret
from wordparty.net.table import roster
from wordparty.net.table.table import Table

FOLDER = Path(__file__).parent.parent / "tests" / "net" / "saved"
SEATS_KEY = bytes(32)
UNFINISHED_STEPS = 8


def step(table: Table) -> None:
    """The earliest move of any seat, or else the deadline."""
    plans = {
        seat: plan
        for seat, view in table.views.items()
        if seat is not None
        and (
            plan := load_strategy(table.game.mode.id).plan(
                view, Bot("easy", table.judge, str(seat))
            )
        )
    }
    seat, deadline = min(plans, key=lambda each: plans[each].at, default=None), table.deadline()
    if seat is not None and (deadline is None or plans[seat].at < deadline):
        table.clock.now = max(table.clock.now, plans[seat].at)
        table.move(seat, plans[seat].action)
    else:
        table.clock.now = max(table.clock.now, deadline)
        table.expire()


def save(mode: str) -> dict:
    house = HouseWords(added=("zorb",), banned=("moist",))
    plan = TablePlan(
        mode=mode, bots=1, seed="saved", house=house, solo=True, code="saved", owner="Ada"
    )
    with opened(plan) as host:
        table = host.table
        table.deal(roster.admit(table.state, fingerprint(seat_secret("saved", "Ada")), "Ada"))
        while table.state.phase == "playing":
            step(table)
        result = game_over_line(mode, table.state.deal.names, table.state.deal.result)
        table.deal(table.state)
        for _ in range(UNFINISHED_STEPS):
            step(table)
        assert table.state.phase == "playing"
        return {"result": result, "state": builtins(table.state.play)}


def main() -> None:
    fixture = FOLDER / f"format-{FORMAT}.sqlite3.xz"
    if fixture.exists():
        raise SystemExit(f"{fixture} exists, and must stay as it is.")
    with tempfile.TemporaryDirectory() as home:
        os.environ["WORDPARTY_HOME"] = home
        (Path(home) / "seats.key").write_bytes(SEATS_KEY)
        expected = {mode: save(mode) for mode in MODE_IDS}
        FOLDER.mkdir(exist_ok=True)
        fixture.write_bytes(lzma.compress(journal_path().read_bytes()))
    (FOLDER / f"format-{FORMAT}.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    main()
