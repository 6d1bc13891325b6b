"""The secret that proves a seat is yours. Anyone can type a name, and addresses change."""

import hashlib
import hmac
import secrets

from filelock import FileLock

from wordparty.core.refusal import Refusal
from wordparty.core.text import name_key
from wordparty.net.protocol.join_code import normal_code
from wordparty.net.store.home import cannot_write, home, write_private

SECRET_BYTES = 32


def seat_secret(code: str, name: str) -> bytes:
    """Differs by table, so that one table's host cannot use it at another."""
    return hmac.digest(_home_key(), f"{normal_code(code)}/{name_key(name)}".encode(), "sha256")


def fingerprint(secret: bytes) -> str:
    """What a table keeps of a secret."""
    return hashlib.sha256(secret).hexdigest()[:32]


def _home_key() -> bytes:
    path = home() / "seats.key"
    try:
        if not path.exists():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Two players may start from one new home in the same instant.
            with FileLock(path.with_suffix(".lock"), mode=0o600):
                write_private(path, secrets.token_bytes(SECRET_BYTES), overwrite=False)
        key = path.read_bytes()
    except OSError as error:
        raise cannot_write(path, error) from error
    if len(key) != SECRET_BYTES:
        raise Refusal(f"{path} is damaged. Move it away, and a new one will be made.")
    return key
