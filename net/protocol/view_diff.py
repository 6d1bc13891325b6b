"""The diff of two views, made from the structs themselves and applied to them.

It adds two forms to those of `diff`:
    (FIELDS, i, diff...)    a struct in which the fields at these places changed
    (ROWS, part...)         a tuple of structs: each part is old[start:stop], or one new row

So no field's name is sent, and neither end converts the parts that have not changed.
"""

from itertools import compress, count
from operator import ne
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from wordparty.net.protocol.codec import builtins
from wordparty.net.protocol.diff import SCALARS, WHOLE, diff, patch

FIELDS, ROWS = 2, 3
_SHORT = 12  # A tuple of so few numbers or words is quicker to send than to patch.


class ViewDiffs:
    """Seats see mostly the same change, so the latest of each part is kept, to be used again."""

    def __init__(self) -> None:
        self._worked: dict[tuple[int, ...], tuple[Any, Any, Any]] = {}

    def between(self, old: Any, new: Any, path: tuple[int, ...] = ()) -> Any:
        kind, earlier = type(new), self._worked.get(path)
        if earlier and earlier[1] == new and earlier[0] == old:
            return earlier[2]
        change: Any
        if kind is not type(old):
            change = WHOLE, builtins(new)
        elif isinstance(new, Struct) and not new.__struct_config__.array_like:
            olds, news, change = astuple(old), astuple(new), [FIELDS]
            for place in compress(count(), map(ne, olds, news)):
                inner = news[place]
                if type(inner) not in SCALARS:
                    inner = self.between(olds[place], inner, (*path, place))
                change += place, inner
        elif kind is tuple and new and isinstance(new[0], Struct):
            change = _rows(old, new)
        elif kind is tuple and len(new) <= _SHORT and SCALARS.issuperset(map(type, new)):
            change = WHOLE, new
        else:
            change = diff(builtins(old), builtins(new))
        self._worked[path] = old, new, change
        return change


def _rows(old: tuple[Any, ...], new: tuple[Any, ...]) -> list[Any]:
    """Rows are matched by value alone, so that a diff never tells which of two alike has moved."""
    change: list[Any] = [ROWS]
    at = 0
    while at < len(new):
        if new[at] in old:
            start = old.index(new[at])
            unlike = compress(count(1), map(ne, old[start + 1 :], new[at + 1 :]))
            run = next(unlike, min(len(old) - start, len(new) - at))
            change.append([start, start + run])
            at += run
        else:
            change.append([builtins(new[at])])
            at += 1
    return change


def patched(old: Any, change: Any) -> Any:
    """The new value, ready for `typed`, which lets the unchanged structs in it pass."""
    form = change[0] if type(change) is tuple else None
    if form == FIELDS:
        names, config = old.__struct_encode_fields__, old.__struct_config__
        fields = dict(zip(names, astuple(old), strict=True))
        for at in range(1, len(change), 2):
            name, inner = names[change[at]], change[at + 1]
            fields[name] = inner if type(inner) in SCALARS else patched(fields[name], inner)
        return fields if config.tag is None else fields | {config.tag_field: config.tag}
    if form == ROWS:
        rows: list[Any] = []
        for part in change[1:]:
            rows += part if len(part) == 1 else old[part[0] : part[1]]
        return tuple(rows)
    return change[1] if form == WHOLE else patch(builtins(old), change)
