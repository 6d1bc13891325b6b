"""`wordparty host`: a table for the LAN, with a seat at it or unattended."""

from __future__ import annotations

import argparse
import dataclasses
from typing import TYPE_CHECKING

from msgspec.structs import replace

from wordparty.core.refusal import Refusal
from wordparty.net.lan.address import DEFAULT_PORT, HIGHEST_PORT
from wordparty.net.store.plan import TablePlan
from wordparty.tui.cli.flags import add_table_flags, player_name, table_plan, whole_number
from wordparty.tui.cli.terminal_check import require_terminal

if TYPE_CHECKING:
    from wordparty.net.store.saved_tables import SavedTable


def configure(parser: argparse.ArgumentParser) -> None:
    add_table_flags(parser, bots=0)
    add = parser.add_argument
    port, door_port = whole_number(0, HIGHEST_PORT), whole_number(0, HIGHEST_PORT + 1)
    add("--bind", default="*", metavar="ADDR", help="listen on one address (default: all)")
    add("--port", type=port, metavar="P", help=f"P and P+1 (default: free, from {DEFAULT_PORT})")
    add("--code", help="the join code (default: three fresh words)")
    add("--ssh", type=door_port, metavar="PORT", help="let guests in with plain ssh")
    add("--web", type=door_port, metavar="PORT", help="let guests in with a browser")
    add = parser.add_argument_group("running unattended").add_argument
    add("--headless", action="store_true", help="only serve the table; whoever joins first leads")
    add("--start-at", type=whole_number(1), metavar="N", help="deal when N seats are taken")
    add("--games", type=whole_number(1), metavar="N", help="exit after N games")
    add("--json", action="store_true", help="print JSON lines; implies --headless")
    parser.epilog = "Example: wordparty host --name Ada --ssh 2222"


def run(args: argparse.Namespace) -> int:
    from wordparty.net.server.opening import check_plan

    plan = replace(
        table_plan(args),
        bind=args.bind,
        port=args.port,
        code=args.code,
        ssh=args.ssh,
        web=args.web,
        start_at=args.start_at,
        games=args.games,
    )
    check_plan(plan)
    saved = _saved_table(args) if args.resume else None
    if args.headless or args.json:
        from wordparty.tui.cli.headless import run_headless

        return run_headless(saved.plan if saved else plan, saved.id if saved else None, args.json)
    return _run_seated(args, plan, saved)


def _run_seated(args: argparse.Namespace, plan: TablePlan, saved: SavedTable | None) -> int:
    from wordparty.net.launch import open_lan, resume_table
    from wordparty.tui.cli.seat import take_seat

    if not args.plain:
        require_terminal("Add --plain to play with lines of text, or --headless to take no seat.")
    name = player_name(args)
    client = resume_table(saved, name) if saved else open_lan(plan, name)
    return take_seat(client, plain=args.plain)


def _saved_table(args: argparse.Namespace) -> SavedTable:
    """The table as it was saved, but for where it listens and how long it runs, if given anew."""
    from wordparty.net.store.saved_tables import unfinished_table

    saved = unfinished_table(solo=False)
    if saved is None:
        raise Refusal("There is no unfinished table to resume. `wordparty host` opens a new one.")
    unset = TablePlan()
    for name in ("mode", "bots", "code", "seed"):
        if getattr(args, name) not in (getattr(unset, name), getattr(saved.plan, name)):
            raise Refusal(f"A resumed table keeps its own --{name}. Leave that flag out.")
    anew = {
        name: getattr(args, name)
        for name in ("bind", "port", "ssh", "web", "games", "speed")
        if getattr(args, name) != getattr(unset, name)
    }
    return dataclasses.replace(saved, plan=replace(saved.plan, **anew))
