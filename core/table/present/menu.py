"""The menu: all that can be done at a table apart from playing."""

from wordparty.core.display.display import Panel
from wordparty.core.display.phrase import phrase
from wordparty.core.display.zones import Row, Rows
from wordparty.core.table import requests as ask
from wordparty.core.table.effects import Close, Errand, Show
from wordparty.core.table.present.composer import Composer
from wordparty.core.table.present.players import sitting_offer
from wordparty.core.table.present.standings import standings_zones


def menu_panel(composer: Composer) -> Panel:
    scene, table, row = composer.scene, composer.table, composer.row
    playing = table.phase == "playing"
    rows = _game_rows(composer) if playing else []
    rows += [
        row("help", "How to play", Show("help")),
        row("chat", "What happened" if table.solo else "Chat", Show("chat")),
        row("dictionary", "Dictionary", Show("dictionary")),
        row("players", "Players", Show("players")),
    ]
    if scene.member:
        sitting = sitting_offer(composer, scene.member, Close())
        rows.append(Row(phrase(sitting.label), id=sitting.id, help="From the next game on."))
    if scene.owner and not scene.leading and scene.me is not None:
        rows.append(row("lead", "Take the lead back", Close(), ask.HandOver(scene.me)))
    if not table.solo:
        rows.append(row("invite", "Invite friends", Show("invite")))
    if scene.leading and not table.solo:
        label = "Unlock the table" if table.locked else "Lock the table"
        help = "While it is locked, nobody new can join."
        rows.append(row("locking", label, Close(), ask.Lock(not table.locked), help=help))
    rows.append(row("settings", "Colours and sound", Close(), Errand("settings")))
    if scene.leading and playing:
        help = "The round in hand is completed, and the game is scored."
        rows.append(row("finish", "Finish early", Close(), ask.Finish(), help=help))
        help = "Back to the lobby, and nobody wins."
        rows.append(row("lobby", "Abandon this game", Close(), ask.ToLobby(), help=help))
    if scene.leading and table.standings and not (playing or table.crowned):
        help = "Crown the winner, with the best word and more."
        rows.append(row("crown", "End the evening", Close(), ask.Crown(), help=help))
    rows.append(row("leave", "Leave", Show("leave")))
    return Panel("menu", "Menu", (Rows(tuple(rows), id="menu"), *standings_zones(table)))


def _game_rows(composer: Composer) -> list[Row]:
    scene, table, row = composer.scene, composer.table, composer.row
    rows = [
        row(f"away {each.id}", f"{each.name} is away: wait, skip or a bot", Show("player", each.id))
        for each in table.members
        if each.away and scene.leading
    ]
    if scene.may_pause:
        pause = ask.Pause(not table.paused)
        rows.append(row("pausing", "Pause" if pause.paused else "Carry on", Close(), pause))
    if scene.waited_for:
        rows.append(row("skip", "Skip my move", Close(), ask.SkipMe()))
    return rows
