"""Which guest owns which seat. It is kept in the host's home, so it outlives the table's process.

A pass is a name and a personal rejoin password, from which the seat's secret follows. It also
lists keys that stand in for the password: SSH public keys, and browsers' cookies.
"""

import hashlib
import hmac
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress

import filelock
import msgspec
from msgspec import Struct

from wordparty.core.refusal import Refusal
from wordparty.core.text import clean
from wordparty.net.protocol.join_code import fresh_code, normal_code
from wordparty.net.store.home import home, write_private

_MOST_KEPT = 500
_MOST_UNUSED = 64
_MOST_KEYS = 8


class Pass(Struct, frozen=True):
    code: str
    name: str
    password: str
    keys: tuple[str, ...] = ()
    table: str = ""  # The token of the table where it was last used.
    revoked: bool = False

    @property
    def secret(self) -> bytes:
        return hashlib.sha256(msgspec.json.encode((self.code, self.name, self.password))).digest()


class Passes:
    def __init__(self, code: str) -> None:
        self._code = normal_code(code)
        self._path = home() / "doors" / "passes.json"
        # Passes that are not in the file: no session has used them yet, or the disk is full.
        self._unsaved: deque[Pass] = deque(maxlen=_MOST_UNUSED)

    def for_password(self, name: str, typed: str, keys: Iterable[str]) -> Pass | None:
        """A new pass for the join code, or an old one for its password. It gains the keys."""
        try:
            password = normal_code(typed)
        except Refusal:
            return None
        if _same(password, self._code):
            found = Pass(self._code, clean(name), fresh_code())
        elif owned := [kept for kept in self._all() if _same(password, normal_code(kept.password))]:
            found = owned[0]
        else:
            return None
        # A key stays with the first pass that named it, or the code would be enough to unseat it.
        free = [key for key in keys if not self.for_key(found.name, key)]
        found = msgspec.structs.replace(found, keys=(*free, *found.keys)[:_MOST_KEYS])
        self._unsaved.append(found)
        return found

    def for_key(self, name: str, key: str) -> Pass | None:
        folded = clean(name).casefold()
        return next((kept for kept in self.with_key(key) if kept.name.casefold() == folded), None)

    def with_key(self, key: str) -> list[Pass]:
        return [kept for kept in self._all() if _has_key(kept, key)]

    def last_with_key(self, key: str) -> Pass | None:
        """Also one that opens nothing now, since it was revoked or is for another table."""
        return next((kept for kept in reversed(self._saved()) if _has_key(kept, key)), None)

    def keep(self, used: Pass) -> None:
        """Save a pass that a session is about to use."""
        if self._rewrite(lambda passes: [*_without(passes, used), used]):
            self._unsaved = deque(_without(self._unsaved, used), _MOST_UNUSED)

    def forget(self, refused: Pass) -> None:
        """Drop a pass that holds no seat, so that its keys can be used for another."""
        self._unsaved = deque(_without(self._unsaved, refused), _MOST_UNUSED)
        self._rewrite(lambda passes: _without(passes, refused))

    def revoke(self, removed: Pass) -> None:
        """Its owner was removed, and needs the code to get in again."""
        self._unsaved = deque(_without(self._unsaved, removed), _MOST_UNUSED)
        self.keep(msgspec.structs.replace(removed, revoked=True))

    def _all(self) -> list[Pass]:
        every = (*self._saved(), *self._unsaved)
        return [kept for kept in every if kept.code == self._code and not kept.revoked]

    def _saved(self) -> list[Pass]:
        try:
            return msgspec.json.decode(self._path.read_bytes(), type=list[Pass])
        except (OSError, ValueError):
            return []

    def _rewrite(self, change: Callable[[list[Pass]], list[Pass]]) -> bool:
        # The lock is for the other door, and for other tables with the same home.
        with suppress(OSError, Refusal), filelock.FileLock(f"{self._path}.lock", timeout=2):
            write_private(self._path, msgspec.json.encode(change(self._saved())[-_MOST_KEPT:]))
            return True
        return False


def _same(given: str, known: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), known.encode())


def _has_key(kept: Pass, key: str) -> bool:
    return any(_same(key, known) for known in kept.keys)


def _without(passes: Iterable[Pass], unwanted: Pass) -> list[Pass]:
    return [kept for kept in passes if kept.secret != unwanted.secret]
