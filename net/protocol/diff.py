"""Differences between two msgpack values. It knows nothing of what they mean.

A diff is one of:
    a number, string, bytes, bool or None    the new value
    {key: diff}                              a map in which these keys changed or are new
    (WHOLE, value)                           a new map or array
    (SPLICE, start, stop, tail, i, diff...)  old[start:stop] + tail, with these items changed
"""

from typing import Any

WHOLE, SPLICE = 0, 1
_ARRAYS = (tuple, list)
_CONTAINERS = (dict, tuple, list)
_MISSING = object()


def diff(old: Any, new: Any) -> Any:
    if type(new) not in _CONTAINERS:
        return new
    if type(new) is not dict:
        return _array_diff(old, new) if type(old) in _ARRAYS and old and new else (WHOLE, new)
    if type(old) is not dict or not old.keys() <= new.keys():
        return (WHOLE, new)
    return {
        key: diff(old.get(key), value)
        for key, value in new.items()
        if old.get(key, _MISSING) != value
    }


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
    if 2 * len(changed) > kept and type(new[0]) is not dict:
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
