"""The commands that are about people or about several tables, and who may give them."""

from msgspec.structs import replace

from wordparty.core.refusal import Refusal
from wordparty.core.table import requests as ask
from wordparty.core.table.view import Member
from wordparty.net.room import membership, moving, rounds
from wordparty.net.room.membership import Party
from wordparty.net.room.reception import Reception
from wordparty.net.room.room import Room
from wordparty.net.table import chat
from wordparty.net.table.dealing import clear_table
from wordparty.net.table.lobby import check_leader
from wordparty.net.table.table import Sender, Table

PeopleCommand = (
    ask.AddCompanion | ask.Rename | ask.AddBot | ask.Remove | ask.LetBackIn | ask.Admit | ask.Lock
)
TablesCommand = ask.GoToTable | ask.Split | ask.Announce | ask.Crown


def for_people(
    room: Room,
    table: Table,
    reception: Reception,
    member: Member,
    command: PeopleCommand,
    owner: bool,
) -> Party:
    party, state = room.party(table), table.state
    beside = {each.id for each in state.screen(member.id).people}
    match command:
        case ask.AddCompanion(name):
            return membership.add_companion(party, member.id, name, owner, member.id == room.leader)
        case ask.Rename(id, name):
            if id not in beside or (person := room.state.person(id)) is None:
                raise Refusal("You can rename only yourself, or someone at your screen.")
            return membership.rename(party, person, name)
        case ask.Remove(member.id):
            raise Refusal("You cannot remove yourself. Leave the table instead.")
        case ask.Remove(id) if id in beside:
            return membership.remove(party, state.member(id), by=member)
        case ask.AddBot(level):
            check_leader(state, member)
            party = membership.add_bot(party, level)
            told = f"{party.table.members[-1].name}, a bot, joined."
            return party._replace(table=party.table.noting(told))
        case ask.Admit(number, yes):
            check_leader(state, member)
            return reception.admit(table, number, yes, member)
        case ask.Remove(id) if state.member(id).bot:
            check_leader(state, member)
            return membership.remove(party, state.member(id), by=member)
    room.check_leader(member.id)
    match command:
        case ask.Remove(id):
            if id == room.state.owner and room.plan.owner is not None:
                raise Refusal(f"{state.member(id).name} is the host, and cannot be removed.")
            return membership.remove(party, state.member(id), by=member)
        case ask.LetBackIn(id):
            return membership.let_back_in(party, id)
        case ask.Lock(locked):
            note = "The table is locked." if locked else "The table is open again."
            return Party(replace(room.state, locked=locked), state.noting(note))


def for_tables(
    room: Room, table: Table, member: Member, command: TablesCommand, owner: bool, sender: Sender
) -> None:
    if isinstance(command, ask.Split) and table.state.in_round and not owner:
        check_leader(table.state, member)  # The room's leader began the rounds.
    elif not (owner or isinstance(command, ask.GoToTable)):
        room.check_leader(member.id)
    match command:
        case ask.GoToTable(number):
            moving.go_to(room, table, member.id, number, sender)
        case ask.Split():
            rounds.split(room, table, member, sender)
        case ask.Announce(text):
            _announce(room, table, member, text, sender)
        case ask.Crown(on):
            _crown(room, on, sender)


def _announce(room: Room, own: Table, member: Member, text: str, sender: Sender) -> None:
    """At the speaker's own table it is chat, which their game may refuse or keep back."""
    said, speaker = chat.checked(text), f"{member.name}, to all"
    states = {table: table.state.noting(said, "loud", speaker) for table in room}
    states[own] = chat.say(own.state, member, said, own.game, own.judge)
    room.change({table: table.prepare(state, sender) for table, state in states.items()})


def _crown(room: Room, on: bool, sender: Sender) -> None:
    if on and not room.state.shown_standings:
        raise Refusal("Finish a game first, and then the evening has a winner.")
    if on and room.playing:
        where = f" at table {room.playing[0].number}" if len(room) > 1 else ""
        raise Refusal(f"Finish the game{where} first, and then the evening has a winner.")
    changes = {}
    for table in room:
        state = table.state
        state = clear_table(state) if state.phase != "playing" else state
        changes[table] = table.prepare(replace(state, crowned=on), sender)
    room.change(changes)
