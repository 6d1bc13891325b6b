"""The table and its log as family mode lets everyone see them.

The table keeps names and chat as they were typed, so the lobby's switch works on what is there.
"""

from itertools import compress
from operator import ne
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from wordparty.core.table.view import TableView
from wordparty.core.words.dictionary import Dictionary
from wordparty.core.words.family import is_profane, masked

T = TypeVar("T")


class Masker:
    """Masks a value that changes a little at a time, and reads only the parts that are new."""

    def __init__(self) -> None:
        self._latest: dict[Dictionary, tuple[Any, Any]] = {}  # A value, and how it was shown.

    def of(self, value: T, dictionary: Dictionary) -> T:
        shown: T = _masked_again(value, *self._latest.get(dictionary, (None, None)), dictionary)
        self._latest[dictionary] = value, shown
        return shown


def masked_table(view: TableView, for_table: Masker, for_room: Masker) -> TableView:
    """The ways in must work as shown. A ruling on a forbidden word has no effect, so it goes."""
    dictionary = view.settings.dictionary
    own = tuple(each for each in view.lists.own if not is_profane(each.word, dictionary))
    own_part = replace(view, lists=replace(view.lists, own=own), standings=(), tables=())
    # These are the same at every table, and may be long.
    of_room = for_room.of(TableView(standings=view.standings, tables=view.tables), dictionary)
    return replace(
        for_table.of(own_part, dictionary),
        code=view.code,
        ways_in=view.ways_in,
        standings=of_room.standings,
        tables=of_room.tables,
    )


def _masked_again(new: Any, old: Any, shown: Any, dictionary: Dictionary) -> Any:
    """`shown` is the old value, masked."""
    if new is old or new == old:
        return shown
    if type(new) is type(old) is tuple:
        known = dict(zip(map(id, old), shown, strict=True))
        return tuple([known.get(id(item)) or masked(item, dictionary) for item in new])
    if type(new) is type(old) and isinstance(new, Struct):
        names = compress(new.__struct_fields__, map(ne, astuple(new), astuple(old)))
        changed = {
            it: _masked_again(getattr(new, it), getattr(old, it), getattr(shown, it), dictionary)
            for it in names
        }
        return replace(shown, **changed)
    return masked(new, dictionary)
