"""The ways into the screens. Each returns the exit status, and imports only what it shows."""

from __future__ import annotations

import gc
import os
import sys
import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING

from wordparty.core.refusal import Refusal
from wordparty.core.text import clean
from wordparty.net.store.home import home, write_private
from wordparty.tui.app import PartyApp
from wordparty.tui.settings import Settings, load_settings

if TYPE_CHECKING:
    from wordparty.net.client.client import Client
    from wordparty.net.store.history import Replay

_FAILED = 2


def run_home() -> int:
    from wordparty.tui.screens.home import Home

    return _run(PartyApp(lambda app: app.push_screen(Home()), load_settings()))


def run_table(client: Client) -> int:
    return _run(PartyApp(_visiting(client), load_settings()))


def run_join(address: str | None, code: str | None, name: str | None, watch: bool) -> int:
    from wordparty.tui.screens.join import Join

    def begin(app: PartyApp) -> None:
        def joined(client: Client) -> None:
            _visiting(client)(app)

        app.push_screen(Join(joined, address or "", code or "", name or app.settings.name, watch))

    return _run(PartyApp(begin, load_settings()))


def run_replay(replay: Replay) -> int:
    from wordparty.tui.screens.replay import ReplayPage

    return _run(PartyApp(lambda app: app.push_screen(ReplayPage(replay)), load_settings()))


def run_practice(daily: bool) -> int:
    from wordparty.tui.learn.practice import practice_screen

    return _run(PartyApp(lambda app: app.push_screen(practice_screen(daily)), load_settings()))


def run_guest(client: Client, *, web: bool = False, notice: str = "") -> int:
    """A guest has the table's pages and nothing of the host's: no settings, history or files."""
    settings = Settings(characters="unicode" if web else "auto")
    return _run(PartyApp(_visiting(client, notice), settings, guest=True))


def _visiting(client: Client, notice: str = "") -> Callable[[PartyApp], None]:
    from wordparty.tui.screens.table.visit import Visit

    def begin(app: PartyApp) -> None:
        Visit(app, client, lambda end: app.exit(end.reason, _FAILED * end.failed), notice).begin()

    return begin


def _run(app: PartyApp) -> int:
    if not app.guest:
        # Where a shell exports these, Textual would trust them over the window's real size.
        os.environ.pop("COLUMNS", None)
        os.environ.pop("LINES", None)
    # What is loaded by now lives until the end, so the collector need not pause to look at it.
    gc.freeze()
    try:
        last_line = app.run()
    finally:
        if app.leave_table:
            app.leave_table()
    if app.crash:
        print(_crash_report(app.crash, app.guest), file=sys.stderr)
        return _FAILED
    if last_line:
        print(clean(last_line), file=sys.stderr if app.return_code else sys.stdout)
    return app.return_code or 0


def _crash_report(error: Exception, guest: bool) -> str:
    report = "The screen failed. Your seat is kept: run the same command to go back to it."
    if guest:
        return report
    path = home() / "crash.log"
    try:
        write_private(path, "".join(traceback.format_exception(error)).encode())
    except Refusal:
        return report
    return f"{report}\nWhat went wrong is in {path}."
