"""Who is here, and what the leader can do about each: level, handicap, absence, removal."""

from collections.abc import Sequence

from msgspec.structs import replace

from wordparty.core.bots.levels import Level, as_offered, bot_label, level_choices
from wordparty.core.display.display import Offer, Panel
from wordparty.core.display.phrase import Phrase, phrase, spaced
from wordparty.core.display.zones import Choice, Form, Notice, Row, Rows
from wordparty.core.setup import Handicap
from wordparty.core.table import requests as ask
from wordparty.core.table.effects import Close, Effect, Show
from wordparty.core.table.present.composer import Composer
from wordparty.core.table.view import Cover, Member, TableView

_TIMES = ((1.0, "the same"), (1.5, "half as much again"), (2.0, "double"), (3.0, "triple"))
_COVERS: tuple[tuple[Cover, str, str], ...] = (
    ("wait", "Wait for them", "Their seat is kept, and their timer runs as usual."),
    ("skip", "Skip their turns", "Until they are back."),
    ("bot", "Let a bot play for them", "Until they are back."),
)


def handicap_notes(handicap: Handicap) -> list[str]:
    notes = {
        f"time ×{handicap.time:g}": handicap.time != 1,
        "hints": handicap.hints,
        "steady hand": handicap.steady,
    }
    return [note for note, applies in notes.items() if applies]


def player_rows(composer: Composer) -> Rows:
    table = composer.table
    tip = "Pick one for time or hints." if composer.scene.leading else ""
    return Rows(
        tuple(_player_row(composer, at, member) for at, member in enumerate(table.members)),
        id="players",
        title="Players",
        note=f"{table.watchers} watching" if table.watchers else "",
        caption=phrase("" if composer.draft.listening else tip, "quiet"),
    )


def players_panel(composer: Composer) -> Panel:
    return Panel("players", "Players", (replace(player_rows(composer), title=""),))


def player_panel(composer: Composer) -> Panel:
    scene, table, offer = composer.scene, composer.table, composer.offer
    member = table.member(composer.draft.panels[-1].about)
    if member is None:
        return Panel("player", "Gone", (Notice(lines=(phrase("They have left."),), id="gone"),))
    playing, other = table.phase == "playing", member.id != scene.me
    fields = _levels(composer, member, member.bot) if member.bot else []
    if not playing:
        fields += [] if member.bot else _handicaps(composer, member)
        fields.append(_youngest(composer, member))
    zones: list[Form | Rows] = [Form(tuple(fields), id="player")] if fields else []
    if playing and other and not member.bot:
        zones.append(_covers(composer, member))
    offers = []
    if other and not (member.bot or member.away):
        offers.append(offer(Offer("hand over", "Make leader"), Close(), ask.HandOver(member.id)))
    if other:
        offers.append(offer(Offer("remove", "Remove", "dare"), Close(), ask.Remove(member.id)))
    return Panel("player", member.name, tuple(zones), tuple(offers))


def _player_row(composer: Composer, place: int, member: Member) -> Row:
    scene, table = composer.scene, composer.table
    notes = ["youngest"] if member.id == composer.settings.youngest else []
    notes += handicap_notes(member.handicap)
    mine = member.id == scene.me and not composer.draft.listening
    name = f"{member.name} (you)" if mine else member.name
    return composer.row(
        f"player {member.id}",
        phrase(name, seat=table.seat_of(member.id) if table.deal else place),
        *([Show("player", member.id)] if scene.leading else []),
        value=spaced(_state(table, member), phrase(", ".join(notes), "quiet"), gap=", "),
    )


def _state(table: TableView, member: Member) -> Phrase:
    if member.bot:
        return phrase(bot_label(member.bot, table.auto), "quiet")
    if member.away:
        return phrase("away", "warn")
    if member.id == table.leader:
        return phrase("leader", "accent")
    if table.phase == "playing":
        return ()
    return phrase("ready", "good") if member.ready else phrase("not ready", "quiet")


def _levels(composer: Composer, member: Member, level: Level) -> list[Choice]:
    levels, now = level_choices(composer.table.auto), as_offered(level)
    bots = [each.id for each in composer.table.members if each.bot]
    own = composer.choice("level", "Level", levels, now, lambda to: [ask.SetLevel(member.id, to)])
    every = composer.choice(
        "levels", "All bots", levels, now, lambda to: [ask.SetLevel(bot, to) for bot in bots]
    )
    return [own, every] if len(bots) > 1 else [own]


def _handicaps(composer: Composer, member: Member) -> list[Choice]:
    handicap, switch = member.handicap, composer.switch

    def change(**changes: object) -> Sequence[Effect]:
        return [ask.SetHandicap(member.id, replace(handicap, **changes))]

    longer = "Longer timers, for this player alone."
    nudge, steady = "They get a Hint button.", "They pass every test of dexterity."
    return [
        composer.choice("time", "Time", _TIMES, handicap.time, lambda to: change(time=to), longer),
        switch("hints", "Hints", handicap.hints, lambda on: change(hints=on), nudge),
        switch("steady", "Steady hand", handicap.steady, lambda on: change(steady=on), steady),
    ]


def _youngest(composer: Composer, member: Member) -> Choice:
    settings = composer.settings
    return composer.switch(
        "youngest",
        "Youngest player",
        settings.youngest == member.id,
        lambda on: [ask.Configure(replace(settings, youngest=member.id if on else None))],
        "The youngest player goes first.",
    )


def _covers(composer: Composer, member: Member) -> Rows:
    rows = (
        replace(
            composer.row(cover, label, Close(), ask.SetCover(member.id, cover), help=help),
            chosen=cover == member.cover,
        )
        for cover, label, help in _COVERS
    )
    return Rows(tuple(rows), id="covers", title="While they are away")
