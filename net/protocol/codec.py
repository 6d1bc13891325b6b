"""Typed values to msgpack and back, for the wire, the journal and the worker alike."""

from collections.abc import Iterator
from functools import cache
from typing import Any, TypeVar, cast

import msgpack
import msgspec

T = TypeVar("T")
_UNPACKING: dict[str, Any] = {"use_list": False, "strict_map_key": False}


class Garbled(Exception):
    """Bytes or values that are not what they should be."""


def builtins(value: object) -> Any:
    return msgspec.to_builtins(value, builtin_types=(bytes,))


def pack(value: object) -> bytes:
    """Structs may stand anywhere in the value."""
    return msgpack.packb(value, default=builtins, unicode_errors="replace", buf_size=4096)  # type: ignore[call-arg]


def unpack(data: bytes) -> Any:
    try:
        return msgpack.unpackb(data, **_UNPACKING)
    except (ValueError, TypeError, OverflowError, msgpack.UnpackException) as error:
        raise Garbled(f"not msgpack: {error}") from error


def unpack_stream(unbuffered: Any, **sizes: Any) -> Iterator[Any]:
    """The values that come down a pipe, each as soon as it is whole."""
    return iter(msgpack.Unpacker(unbuffered, **_UNPACKING, **sizes))


def typed(value: Any, kind: type[T] | Any) -> T:
    try:
        if isinstance(kind, msgspec.StructMeta):
            return cast(T, msgspec.convert(value, kind, builtin_types=(bytes,)))
        holder = _holder(cast(Any, kind))
        return cast(T, msgspec.convert((value,), holder, builtin_types=(bytes,)).value)
    except (msgspec.ValidationError, RecursionError, OverflowError) as error:
        raise Garbled(str(error)) from error


@cache
def _holder(kind: Any) -> Any:
    """msgspec studies a struct's type once, but any other, such as a union, at every call."""
    return msgspec.defstruct("Holder", [("value", kind)], array_like=True)


def decode(data: bytes, kind: type[T] | Any) -> T:
    return typed(unpack(data), kind)


def nests_deeper(value: Any, depth: int) -> bool:
    level = [value]
    for _ in range(depth + 1):
        nests = [each for each in level if type(each) in (tuple, dict)]
        if not nests:
            return False
        level = [item for it in nests for item in (it.values() if type(it) is dict else it)]
    return True
