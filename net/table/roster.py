"""Who is at a table: arriving, dropping out, coming back and leaving. Pure."""

from msgspec.structs import replace

from wordparty.core.bots.levels import Level
from wordparty.core.refusal import Refusal
from wordparty.core.registry import load_game
from wordparty.core.table.view import Cover, Member
from wordparty.core.text import name_key
from wordparty.net.protocol.limits import MEMBERS
from wordparty.net.protocol.names import checked_new_name, look_alike
from wordparty.net.protocol.wire import refuse
from wordparty.net.store.table_state import TableState

_BOT_NAMES = ("Quill", "Tilde", "Serif", "Dash", "Comma", "Glyph", "Inky", "Rune", "Dot", "Caret")
_COVERS = {
    "wait": "The table waits for {}.",
    "skip": "{} is skipped until they are back.",
    "bot": "A bot plays for {} until they are back.",
}
_PLAYED_OUT = (
    "The name {} is taken by a bot, which plays out the game for someone who was removed. "
    "Join when it is over, or choose another name."
)
_NOBODY = -1
_REMEMBERED = 50  # People who have left keep their place in the standings if they return.


def holder(state: TableState, fingerprint: str) -> Member | None:
    known = state.holders.get(fingerprint)
    return next((member for member in state.members if member.id == known), None)


def admit(
    state: TableState,
    fingerprint: str,
    name: str,
    *,
    owner: bool = False,
    expected: frozenset[int] = frozenset(),
) -> TableState:
    """Seat a new person. People sit before bots, unless the game has begun."""
    name = checked_new_name(name)
    if state.locked and not owner:
        raise refuse("locked", "The table is locked. Ask its leader to unlock it.")
    for other in state.members:
        if look_alike(other.name, name):
            if other.bot and other.id in state.leaving:
                raise refuse("name", _PLAYED_OUT.format(other.name))
            if not other.bot or state.deal is not None:
                raise refuse("name", f"The name {other.name} is taken. Choose another name.")
            state = state.changing(other.id, name=_bot_name(state))
    state = _with_room(state, expected)
    member = Member(state.holders.get(fingerprint, state.next_member), name)
    if state.deal:
        # Someone who left and came back has no part in the finished game that is still on show.
        seats = tuple(_NOBODY if each == member.id else each for each in state.deal.seats)
        state = replace(state, deal=replace(state.deal, seats=seats))
    holders = {key: each for key, each in state.holders.items() if key != fingerprint}
    state = replace(
        state,
        members=tuple(sorted((*state.members, member), key=lambda each: each.bot is not None)),
        holders=_trimmed(holders, state) | {fingerprint: member.id},
        next_member=state.next_member + 1,
        leader=member.id if state.leader is None else state.leader,
        new_faces=True,
    )
    later = ", and plays from the next game" if state.phase == "playing" else ""
    return state.noting(f"{name} joined{later}.")


def with_new_key(state: TableState, name: str, fingerprint: str) -> TableState:
    """For an owner who has lost their secret: this one opens their seat too, if they have one."""
    for member in state.members:
        if not member.bot and name_key(member.name) == name_key(name):
            return replace(state, holders=state.holders | {fingerprint: member.id})
    return state


def add_bot(state: TableState, level: Level) -> TableState:
    state = _with_room(state)
    bot = Member(state.next_member, _bot_name(state), bot=level, ready=True)
    return replace(state, members=(*state.members, bot), next_member=state.next_member + 1)


def come_back(state: TableState, member: Member) -> TableState:
    if not member.away and member.cover == "wait":
        return state
    staying = tuple(each for each in state.leaving if each != member.id)
    state = replace(state, leaving=staying).changing(member.id, away=False, cover="wait")
    return state.noting(f"{member.name} is back.")


def drop_out(state: TableState, member: Member) -> TableState:
    if member.away or member.bot:
        return state
    return state.changing(member.id, away=True).noting(f"{member.name} is away.")


def cover(state: TableState, member_id: int, how: Cover) -> TableState:
    """For someone who has dropped out, or has walked away from their screen."""
    member = state.member(member_id)
    if member.bot or member not in state.seated:
        raise Refusal(f"{member.name} is not a person in the game, so needs no cover.")
    return state.changing(member_id, cover=how).noting(_COVERS[how].format(member.name))


def leave(state: TableState, member: Member) -> TableState:
    state = _without_pause_by(state, member)
    if member not in state.seated:
        return without(state, member.id).noting(f"{member.name} left.")
    state = replace(state, leaving=(*state.leaving, member.id))
    state = state.changing(member.id, away=True, cover="bot")
    return state.noting(f"{member.name} left. A bot plays their seat.")


def remove(state: TableState, member: Member) -> TableState:
    """Their secret no longer opens the seat."""
    state = _without_pause_by(state, member)
    holders = {key: each for key, each in state.holders.items() if each != member.id}
    if member not in state.seated:
        return without(replace(state, holders=holders), member.id).noting(
            f"{member.name} was removed."
        )
    state = replace(state, holders=holders, leaving=(*state.leaving, member.id))
    state = state.changing(member.id, bot=member.bot or "medium", away=False, cover="wait")
    return state.noting(f"{member.name} was removed. A bot plays out the game.")


def without(state: TableState, *gone: int) -> TableState:
    youngest = state.settings.youngest
    staying = tuple(member for member in state.members if member.id not in gone)
    return replace(
        state,
        members=staying,
        locked=state.locked and any(not member.bot for member in staying),
        leaving=tuple(each for each in state.leaving if each not in gone),
        leader=None if state.leader in gone else state.leader,
        receipts={key: each for key, each in state.receipts.items() if int(key) not in gone},
        settings=replace(state.settings, youngest=None if youngest in gone else youngest),
    )


def _without_pause_by(state: TableState, member: Member) -> TableState:
    return replace(state, paused_by=None) if state.paused_by == member.name else state


def _with_room(state: TableState, expected: frozenset[int] = frozenset()) -> TableState:
    """A full table gives up the place of someone who is away, unless in a game or expected back."""
    mode = load_game(state.settings.mode).mode
    most = min(mode.players[1], MEMBERS)
    if len(state.members) < most:
        return state
    for member in state.members:
        if member.away and member not in state.seated and member.id not in expected:
            return _with_room(without(state, member.id), expected)
    raise refuse(
        "full",
        f"The table is full: {mode.title} seats {most}. "
        "Its leader can free a seat or choose another mode, and anyone can join with --watch.",
    )


def _bot_name(state: TableState) -> str:
    taken = {name_key(member.name) for member in state.members}
    for name in _BOT_NAMES:
        if name_key(name) not in taken:
            return name
    raise Refusal(f"The table is full: it seats {MEMBERS}.")


def _trimmed(holders: dict[str, int], state: TableState) -> dict[str, int]:
    here = {member.id for member in state.members}
    recent = list(holders)[-_REMEMBERED:]
    return {key: each for key, each in holders.items() if each in here or key in recent}
