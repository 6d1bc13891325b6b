"""The menu: all that can be done at a table apart from playing, and the way out."""

from wordparty.core.display.display import Offer, Panel
from wordparty.core.display.phrase import phrase
from wordparty.core.display.zones import Notice, Row, Rows
from wordparty.core.table import requests as ask
from wordparty.core.table.effects import Close, Errand, Quit, Show
from wordparty.core.table.present.composer import Composer
from wordparty.core.table.present.standings import standings_zones

_SAVED = "The game is saved. Carry on with it from the home screen."
_STILL_OPEN = "The table is still open. wordparty host --resume goes back to it."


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
        rows.append(row("lobby", "Abandon this game", Close(), ask.ToLobby()))
    rows.append(row("leave", "Leave", Show("leave")))
    return Panel("menu", "Menu", (Rows(tuple(rows), id="menu"), *standings_zones(table)))


def leave_panel(composer: Composer) -> Panel:
    """Its default harms nobody else."""
    scene, table, offer = composer.scene, composer.table, composer.offer
    playing = table.phase == "playing"
    saved = _SAVED if playing else ""
    others = any(not (each.bot or each.away or each.id == scene.me) for each in table.members)
    go = Offer("go", "Leave", "main", enter=True)
    if table.solo:
        told, offers = saved, [offer(go, Quit(None, saved))]
    elif scene.owner and not others:
        told, offers = f"The table closes. {saved}", [offer(go, Quit(ask.CloseTable(), saved))]
    elif scene.owner:
        told = "The others play on, and you can come back. Or close the table for everyone."
        close = Offer("close for all", "Close it for everyone", "dare")
        offers = [
            offer(go, Quit(ask.Leave(), _STILL_OPEN)),
            offer(close, Quit(ask.CloseTable(), saved)),
        ]
    else:
        seated = playing and scene.seat is not None
        told = "A bot plays your seat until you come back." if seated else ""
        offers = [offer(go, Quit(ask.Leave() if scene.member else None))]
    zones = (Notice(lines=(phrase(told.strip()),), id="leaving"),) if told else ()
    stay = offer(Offer("stay", "Stay", keys=("escape",)), Close())
    return Panel("leave", "Leave the table?", zones, (*offers, stay))


def _game_rows(composer: Composer) -> list[Row]:
    scene, table, row = composer.scene, composer.table, composer.row
    rows = [
        row(f"away {each.id}", f"{each.name} is away: wait, skip or a bot", Show("player", each.id))
        for each in table.members
        if each.away and scene.leading
    ]
    if scene.seat is not None:
        pause = ask.Pause(not table.paused)
        rows.append(row("pausing", "Pause" if pause.paused else "Carry on", Close(), pause))
    if scene.waited_for:
        rows.append(row("skip", "Skip my move", Close(), ask.SkipMe()))
    return rows
