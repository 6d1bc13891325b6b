"""What a step of a game adds to the room's evening: feats, and at the end points. Pure."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from wordparty.core.mode import Mode
from wordparty.core.outcome import Event, Feat
from wordparty.core.table import evening
from wordparty.net.store.room_state import Credit, RoomState
from wordparty.net.store.table_state import TableState


def after_step(
    room: RoomState, before: TableState, after: TableState, events: Sequence[Event], mode: Mode
) -> RoomState:
    deal = after.deal
    if deal is None:
        return room
    stood_in = {seat for seat, each in enumerate(before.seated) if before.has_stand_in(each)}
    feats = [(each.seat, each.feat) for each in events if each.feat and each.seat not in stood_in]
    if deal.result and deal.result.counts and after.finished != before.finished:
        feats += evening.word_feats(deal, deal.result, mode.title)
        names = tuple(each.name for each in before.seated)
        standings = evening.standings_after(
            room.standings, replace(deal, names=names), deal.result, mode.lowest_wins
        )
        # A regular is remembered, with their record, after the evening's standings have gone.
        people = (replace(it, has_record=True) if it.id in deal.seats else it for it in room.people)
        room = replace(room, standings=standings, people=tuple(people))
    theirs = [(seat, feat) for seat, feat in feats if seat not in deal.by_bot]
    return _crediting(room, deal.seats, theirs) if theirs else room


def _crediting(
    room: RoomState, members: Sequence[int], feats: Iterable[tuple[int | None, Feat]]
) -> RoomState:
    """Each member's best of each kind is kept, so that a removal leaves the next best."""
    new = (Credit(None if seat is None else members[seat], feat) for seat, feat in feats)
    best: dict[tuple[int | None, str], Credit] = {}
    for credit in (*room.credits, *new):
        key = credit.member, credit.feat.kind
        if key not in best or credit.feat.merit > best[key].feat.merit:
            best.pop(key, None)  # They stay in the order of their making: the earlier keeps a tie.
            best[key] = credit
    return replace(room, credits=tuple(best.values()))
