"""Who is at a table: arriving, dropping out, coming back and leaving. Pure."""

from collections.abc import Sequence

from msgspec.structs import replace

from wordparty.core.bots.levels import Level
from wordparty.core.refusal import Refusal
from wordparty.core.registry import load_game
from wordparty.core.table.view import Cover, Member
from wordparty.core.text import listed, name_key
from wordparty.net.protocol.limits import MEMBERS
from wordparty.net.protocol.names import checked_new_name, look_alike
from wordparty.net.protocol.wire import refuse
from wordparty.net.store.table_state import TableState

LOCKED = "The table is locked. Ask its leader to unlock it."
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
    resting: bool = False,
    expected: frozenset[int] = frozenset(),
) -> TableState:
    """Let in a new person, who waits for a seat if there is none."""
    member = Member(state.holders.get(fingerprint, state.next_member), checked_new_name(name))
    member = replace(member, role="resting") if resting else member
    heir = None if owner else state.acting_leader
    state = _with_person(state, member, owner, expected)
    leader = next(each for each in (state.leader, heir, member.id) if each is not None)
    holders = {key: each for key, each in state.holders.items() if key != fingerprint}
    holders = _trimmed(holders, state) | {fingerprint: member.id}
    return replace(state, holders=holders, leader=leader)


def add_companion(state: TableState, holder: int, name: str, *, owner: bool = False) -> TableState:
    """Someone who was here earlier gets their place in the standings back."""
    name, taken = checked_new_name(name), {*state.holders.values(), *(m.id for m in state.members)}
    earlier = (s.member for s in state.standings if s.name == name and s.member not in taken)
    member = Member(next(earlier, state.next_member), name, shares_with=holder)
    return _with_person(state, member, owner, frozenset({m.id for m in state.members}))


def _with_person(
    state: TableState, member: Member, owner: bool, expected: frozenset[int]
) -> TableState:
    """People sit before bots, unless the game has begun."""
    if state.locked and not owner:
        raise refuse("locked", LOCKED)
    for other in state.members:
        if look_alike(other.name, member.name):
            if other.bot and other.id in state.leaving:
                raise refuse("name", _PLAYED_OUT.format(other.name))
            if not other.bot or state.deal is not None:
                raise refuse("name", f"The name {other.name} is taken. Choose another name.")
            state = state.changing(other.id, name=_bot_name(state))
    state = _with_room(state, expected) if member.role == "player" else state
    if len(state.members) >= MEMBERS:
        raise refuse("full", f"The table is full: it has {MEMBERS} people. Join with --watch.")
    told = ", and plays from the next game" if state.phase == "playing" else ""
    if member.role == "resting":
        told = ", to watch"
    elif not _free_seats(state):
        member, told = replace(member, role="waiting"), ", and watches until a seat is free"
    if state.deal:
        # Someone who left and came back has no part in the finished game that is still on show.
        seats = tuple(_NOBODY if each == member.id else each for each in state.deal.seats)
        state = replace(state, deal=replace(state.deal, seats=seats))
    state = replace(
        state,
        members=tuple(sorted((*state.members, member), key=lambda each: each.bot is not None)),
        next_member=state.next_member + 1,
        new_faces=True,
    )
    return state.noting(f"{member.name} joined{told}.")


def sit_out(state: TableState, member: Member, out: bool) -> TableState:
    if member.bot:
        raise Refusal(f"{member.name} is a bot. Remove it instead.")
    if out == (member.role == "resting"):
        return state
    state = state.changing(member.id, role="resting" if out else "waiting", ready=False)
    when = "the next game" if state.phase == "playing" else "for now"
    return seat_the_waiting(
        state.noting(f"{member.name} {f'sits out {when}' if out else 'is in'}.")
    )


def seat_the_waiting(state: TableState) -> TableState:
    waiting = [each for each in state.present if each.role == "waiting"]
    for member in waiting[: _free_seats(state)]:
        state = state.changing(member.id, role="player")
    return state


def with_new_key(state: TableState, name: str, fingerprint: str) -> TableState:
    """For an owner who has lost their secret: this one opens their seat too, if they have one."""
    for member in state.members:
        if not member.bot and name_key(member.name) == name_key(name):
            return replace(state, holders=state.holders | {fingerprint: member.id})
    return state


def add_bot(state: TableState, level: Level) -> TableState:
    state, mode = _with_room(state), load_game(state.settings.mode).mode
    if not _free_seats(state) or len(state.members) >= MEMBERS:
        raise Refusal(f"The table is full: {mode.title} seats {mode.players[1]}.")
    bot = Member(state.next_member, _bot_name(state), bot=level, ready=True)
    return replace(state, members=(*state.members, bot), next_member=state.next_member + 1)


def come_back(state: TableState, holder: Member) -> TableState:
    """With everyone who shares their screen."""
    back = [each for each in state.screen(holder.id).people if each.away or each.cover != "wait"]
    return _back(state, back) if back else state


def use_screen(state: TableState, holder: int, seat: int | None) -> TableState:
    """Someone who walked away from a screen that stayed connected is back once they use it.

    Where several share it, that is only the one whose seat is named.
    """
    people = state.screen(holder).people
    for each in people:
        theirs = len(people) == 1 or (seat is not None and seat == state.seat_of(each.id))
        if theirs and each.cover != "wait":
            return _back(state, [each])
    return state


def _back(state: TableState, people: Sequence[Member]) -> TableState:
    """The seat of someone who left may be another's from the next game on."""
    for each in people:
        ousted = each.id in state.leaving and each.role == "player" and not _free_seats(state)
        role = "waiting" if ousted else each.role
        state = replace(state, leaving=tuple(id for id in state.leaving if id != each.id))
        state = state.changing(each.id, away=False, cover="wait", role=role)
    return seat_the_waiting(state.noting(_they(people, "is back", "are back")))


def drop_out(state: TableState, holder: Member) -> TableState:
    if holder.away or holder.bot:
        return state
    state = state.changing_screen(holder.id, away=True, at_screen=False)
    return state.noting(_they(state.screen(holder.id).people, "is away", "are away"))


def cover(state: TableState, member_id: int, how: Cover) -> TableState:
    """For someone who has dropped out, or has walked away from their screen."""
    member = state.member(member_id)
    if member.bot or member not in state.seated:
        raise Refusal(f"{member.name} is not a person in the game, so needs no cover.")
    return state.changing(member_id, cover=how).noting(_COVERS[how].format(member.name))


def leave(state: TableState, holder: Member) -> TableState:
    people = state.screen(holder.id).people
    state, left = _without_pause_by(state, people), _they(people, "left", "left")
    if not any(each in state.seated for each in people):
        return without(state, holder.id).noting(left)
    state = replace(state, leaving=(*state.leaving, *(each.id for each in people)))
    state = state.changing_screen(holder.id, away=True, cover="bot", at_screen=False)
    return state.noting(f"{left} A bot plays their seat.")


def remove(state: TableState, member: Member) -> TableState:
    """Their secret no longer opens the seat. Whoever shares their screen goes with them."""
    for companion in state.members:
        if companion.shares_with == member.id:
            state = remove(state, companion)
    state = _without_pause_by(state, [member])
    holders = {key: each for key, each in state.holders.items() if each != member.id}
    if member not in state.seated:
        return without(replace(state, holders=holders), member.id).noting(
            f"{member.name} was removed."
        )
    state = replace(state, holders=holders, leaving=(*state.leaving, member.id))
    bot = Member(member.id, member.name, member.bot or "medium", handicap=member.handicap)
    state = replace(state, members=tuple(bot if each == member else each for each in state.members))
    return state.noting(f"{member.name} was removed. A bot plays out the game.")


def without(state: TableState, *gone: int) -> TableState:
    gone = (*gone, *(each.id for each in state.members if each.shares_with in gone))
    youngest = state.settings.youngest
    staying = tuple(member for member in state.members if member.id not in gone)
    state = replace(
        state,
        members=staying,
        locked=state.locked and any(not member.bot for member in staying),
        leaving=tuple(each for each in state.leaving if each not in gone),
        leader=None if state.leader in gone else state.leader,
        receipts={key: each for key, each in state.receipts.items() if int(key) not in gone},
        settings=replace(state.settings, youngest=None if youngest in gone else youngest),
    )
    return seat_the_waiting(state)


def _without_pause_by(state: TableState, people: Sequence[Member]) -> TableState:
    theirs = any(state.paused_by == each.name for each in people)
    return replace(state, paused_by=None) if theirs else state


def _they(people: Sequence[Member], one: str, several: str) -> str:
    return f"{listed([each.name for each in people])} {several if len(people) > 1 else one}."


def _free_seats(state: TableState) -> int:
    taken = sum(each.role == "player" and each.id not in state.leaving for each in state.members)
    return max(0, load_game(state.settings.mode).mode.players[1] - taken)


def _with_room(state: TableState, expected: frozenset[int] = frozenset()) -> TableState:
    """A full table gives up the place of someone who is away, unless in a game or expected back."""
    seated = {each.holder for each in state.seated}
    for member in state.members:
        full = not _free_seats(state) or len(state.members) >= MEMBERS
        if full and member.away and member.holder not in seated and member.id not in expected:
            return _with_room(without(state, member.id), expected)
    return state


def _bot_name(state: TableState) -> str:
    taken = {name_key(member.name) for member in state.members}
    for name in _BOT_NAMES:
        if name_key(name) not in taken:
            return name
    raise Refusal(f"The table is full: it has {len(_BOT_NAMES)} bots.")


def _trimmed(holders: dict[str, int], state: TableState) -> dict[str, int]:
    here = {member.id for member in state.members}
    recent = list(holders)[-_REMEMBERED:]
    return {key: each for key, each in holders.items() if each in here or key in recent}
