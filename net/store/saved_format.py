"""How values are kept in the journal, and how those of an older release are brought up to date.

Each stored map carries the number of its format, so nothing on disk is ever rewritten, and a game
can begin in one format and go on in the next. docs/saving.md says when a change needs a new one.
"""

from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from wordparty.core.table.evening import place_points, ranked
from wordparty.core.table.view import Standing
from wordparty.core.text import name_key
from wordparty.net.protocol.codec import Garbled, pack, typed, unpack

FORMAT = 3

T = TypeVar("T")
Part = Literal["plan", "room", "table", "label", "state", "events", "result"]


class NotUnderstood(Exception):
    """A value that is whole, but whose shape this release does not know."""


def upgrade(raw: Any, version: int, part: Part) -> Any:
    """The value as the next format has it. `raw` shares parts with other states: copy to change."""
    match version, part:
        case 1, "state":
            return raw | {"setup": raw["setup"] | {"edition": 1}}
        case 2, "room":
            return _room_within(raw)
        case 2, "plan":
            return raw | {"lists": {k: _split_report(v) for k, v in raw.get("lists", {}).items()}}
    return raw


def _split_report(in_use: dict[str, Any]) -> dict[str, Any]:
    """Format 2 kept one run of sentences: the file's name, what was taken, and the skips."""
    report = [each.removeprefix(f"{in_use['name']}: ") for each in in_use["report"]]
    skips = [each for each in report if each.startswith("Skipped")]
    return in_use | {"report": [each for each in report if each not in skips], "skips": skips}


def _room_within(table: dict[str, Any]) -> dict[str, Any]:
    """Up to format 2 there was no room, and a table held the keys and the standings."""
    members, rows = table["members"], table["standings"]
    names = {row["member"]: row["name"] for row in rows} | {m["id"]: m["name"] for m in members}
    bots = {member["id"] for member in members if member["bot"]} - set(table["leaving"])
    here = {member["id"] for member in members}
    # Someone who was removed and came again had two ids. The name goes with the one in use.
    ids = {name_key(names[id]): id for id in sorted(names, key=lambda id: (id in here, id))}
    people = [
        {
            "id": id,
            "name": names[id],
            "devices": [key for key, holder in table["holders"].items() if holder == id],
        }
        for id in ids.values()
        if id not in bots
    ]
    return {
        "token": table["token"],
        "people": people,
        "next_id": table["next_member"],
        "locked": table["locked"],
        "finished": table["finished"],
        "standings": _by_places(rows, ids, rivals=max(1, len(members) - 1)),
        "credits": [{"member": None, "feat": feat} for feat in table.get("feats", ())],
    }


def _by_places(rows: list[dict[str, Any]], ids: dict[str, int], rivals: int) -> list[Standing]:
    """Format 2 kept the share of rivals beaten, and format 1 only how many there were."""
    standings: dict[int, Standing] = {}
    for row in rows:
        id = ids.get(name_key(row["name"]), row["member"])
        games, rated = row["games"], row.get("rated", 0)
        share = row.get("share", 0.0) + (games - rated) * min(1, row["points"] / games / rivals)
        was = standings.get(id, Standing(id, row["name"]))
        points = was.points + place_points(share, row["wins"])
        standings[id] = Standing(id, was.name, was.games + games, was.wins + row["wins"], points)
    return list(ranked(standings.values()))


def stamped(value: Struct) -> dict[str, Any]:
    """Its fields as they are, so it must be a struct with no tag."""
    return dict(zip(value.__struct_encode_fields__, astuple(value), strict=True), format=FORMAT)


def format_of(raw: Any) -> int:
    """The first format had no stamp."""
    version = raw.get("format", 1) if isinstance(raw, dict) else None
    if not isinstance(version, int) or version < 1:
        raise Garbled("not a stored value")
    return version


def restored(raw: Any, part: Part, kind: type[T] | Any, version: int | None = None) -> T:
    """Events are a list, with no stamp: their `version` is that of their step's state."""
    version = version or format_of(raw)
    if version > FORMAT:
        raise NotUnderstood(f"a {part} in format {version}")
    try:
        for older in range(version, FORMAT):
            raw = upgrade(raw, older, part)
        return typed(raw, kind)
    except (Garbled, LookupError, TypeError) as error:
        raise NotUnderstood(f"in a {part}: {error}") from error


def dump(value: Struct) -> bytes:
    """A table is saved whole at each move, and msgspec writes structs several times as fast."""
    try:
        return msgspec.msgpack.encode(stamped(value))
    except UnicodeEncodeError:  # A file's name may not be text, and only `pack` can mend that.
        return pack(stamped(value))


def load(data: bytes, part: Part, kind: type[T]) -> T:
    return restored(unpack(data), part, kind)
