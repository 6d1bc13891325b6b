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


def diff(old: Any, new: Any) -> Any:
    if isinstance(new, dict):
        if not isinstance(old, dict) or not old.keys() <= new.keys():
            return (WHOLE, new)
        return {
            key: diff(old.get(key), value)
            for key, value in new.items()
            if key not in old or old[key] != value
        }
    if isinstance(new, _ARRAYS):
        return _array_diff(old, new) if isinstance(old, _ARRAYS) and old and new else (WHOLE, new)
    return new


def _array_diff(old: Any, new: Any) -> Any:
    # A bounded log, or a stack that is drawn from, loses its first items.
    if old[0] != new[0] and new[0] in old:
        start = old.index(new[0])
        if old[start:] == new[: len(old) - start]:
            return (SPLICE, start, len(old), new[len(old) - start :])
    kept = min(len(old), len(new))
    edits: list[Any] = []
    if old[:kept] != new[:kept]:
        changed = [index for index in range(kept) if old[index] != new[index]]
        if 2 * len(changed) > kept and not isinstance(new[0], (dict, *_ARRAYS)):
            return (WHOLE, new)
        for index in changed:
            edits += (index, diff(old[index], new[index]))
    return (SPLICE, 0, kept, new[kept:], *edits)


def patch(old: Any, change: Any) -> Any:
    """The new value, sharing its unchanged parts with the old one, which is left as it was."""
    if isinstance(change, dict):
        return old | {key: patch(old.get(key), inner) for key, inner in change.items()}
    if not isinstance(change, _ARRAYS):
        return change
    if change[0] == WHOLE:
        return change[1]
    _, start, stop, tail, *edits = change
    items = [*old[start:stop], *tail]
    for index, inner in zip(edits[::2], edits[1::2], strict=True):
        items[index] = patch(items[index], inner)
    return tuple(items)
