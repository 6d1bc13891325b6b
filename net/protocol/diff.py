"""Differences between two values, as msgpack holds them. It knows nothing of what they mean.

A diff is one of:
    a number, string, bytes, bool or None    the new value
    {key: diff}                              a map in which these keys changed or are new
    (WHOLE, value)                           a new map or array
    (SPLICE, start, stop, tail, i, diff...)  old[start:stop] + tail, with these items changed
"""

from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

WHOLE, SPLICE = 0, 1
SCALARS = frozenset({int, float, str, bytes, bool, type(None)})
_ARRAYS = (tuple, list)
_CONTAINERS = (dict, tuple, list)
_MISSING = object()


def diff(old: Any, new: Any) -> Any:
    """A struct stands for its map, so a state's unchanged parts are never converted."""
    kind = type(new)
    if kind in SCALARS:
        return new
    if kind in _ARRAYS and type(old) in _ARRAYS and old and new:
        return _array_diff(old, new)
    if kind is type(old) is dict and old.keys() <= new.keys():
        return {
            key: diff(old.get(key), value)
            for key, value in new.items()
            if old.get(key, _MISSING) != value
        }
    if kind is type(old) and _is_a_whole_map(new):
        fields = zip(new.__struct_encode_fields__, astuple(old), astuple(new), strict=True)
        return {name: diff(was, now) for name, was, now in fields if was is not now and was != now}
    return (WHOLE, new)


def _is_a_whole_map(value: object) -> bool:
    """Whether it is a struct that is packed with every field under its name, ready to patch."""
    if not isinstance(value, Struct):
        return False
    config = value.__struct_config__
    return not (config.array_like or config.omit_defaults)


def _array_diff(old: Any, new: Any) -> Any:
    kept = min(len(old), len(new))
    if old[:kept] == new[:kept]:
        return (SPLICE, 0, kept, new[kept:])
    # A bounded log, or a stack that is drawn from, loses its first items.
    if old[0] != new[0] and new[0] in old:
        start = old.index(new[0])
        if old[start:] == new[: len(old) - start]:
            return (SPLICE, start, len(old), new[len(old) - start :])
    changed = [index for index in range(kept) if old[index] != new[index]]
    if 2 * len(changed) > kept and not isinstance(new[0], dict | Struct):
        return (WHOLE, new)
    edits = (part for index in changed for part in (index, diff(old[index], new[index])))
    return (SPLICE, 0, kept, new[kept:], *edits)


def patch(old: Any, change: Any) -> Any:
    """The new value, sharing its unchanged parts with the old one, which is left as it was."""
    if type(change) is dict:
        new = old | change
        for key, inner in change.items():
            if type(inner) in _CONTAINERS:
                new[key] = patch(old.get(key), inner)
        return new
    if type(change) not in _ARRAYS:
        return change
    if change[0] == WHOLE:
        return change[1]
    items = [*old[change[1] : change[2]], *change[3]]
    for at in range(4, len(change), 2):
        items[change[at]] = patch(items[change[at]], change[at + 1])
    return tuple(items)
