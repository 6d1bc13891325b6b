"""Runs a table in this process with no screen, and reports on standard output."""

import threading
from contextlib import suppress
from queue import SimpleQueue

from msgspec.structs import replace

from wordparty.core.outcome import game_over_line
from wordparty.core.table.view import Deal
from wordparty.net.launch import GUEST_COMMAND
from wordparty.net.server.opening import opened
from wordparty.net.server.serve import run_until_signalled
from wordparty.net.store.plan import TablePlan
from wordparty.tui.plain.json_lines import as_json
from wordparty.tui.plain.wording import result_sentence, way_in_sentences

_LAST_LINES_SECONDS = 10.0


def run_headless(plan: TablePlan, resume: int | None, json: bool) -> int:
    lines: SimpleQueue[str | None] = SimpleQueue()

    def report(deal: Deal) -> None:
        assert deal.result is not None
        if json:
            lines.put(as_json(game_over_line(deal.mode, deal.names, deal.result)))
        else:
            lines.put(result_sentence(deal.mode, deal.names, deal.result))

    # A reader that stalls or goes must not stop the table.
    printer = threading.Thread(target=_print_all, args=(lines,), daemon=True)
    with opened(replace(plan, owner=None), resume=resume, guest_command=GUEST_COMMAND) as host:
        plan = host.table.plan
        if json:
            doors = {door: port for door in ("ssh", "web") if (port := getattr(plan, door))}
            lines.put(as_json({"event": "ready", "port": plan.port, "code": plan.code} | doors))
        else:
            ways = host.entrances.ways_in() if host.entrances else ()
            lines.put("\n".join(way_in_sentences(plan.code or "", ways)))
        host.on_result = report
        run_until_signalled(host, printer.start)
    lines.put(None)
    printer.join(_LAST_LINES_SECONDS)
    return 0


def _print_all(lines: SimpleQueue[str | None]) -> None:
    while (line := lines.get()) is not None:
        with suppress(OSError):
            print(line, flush=True)
