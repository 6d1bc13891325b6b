"""Remembers, for each mode, where the `auto` level stands in this home."""

import msgspec

from wordparty.core.bots.auto import Auto
from wordparty.core.refusal import Refusal
from wordparty.net.store.home import home, write_private


class AutoLevels:
    """If the file cannot be read or written, the level still moves for as long as this lives."""

    def __init__(self) -> None:
        self._path = home() / "auto.json"
        try:
            self._by_mode = self._read()
        except Refusal:
            self._by_mode = {}  # `keep` says what is wrong, once it matters.

    def __getitem__(self, mode: str) -> Auto:
        return self._by_mode.get(mode, Auto())

    def keep(self, mode: str, auto: Auto) -> None:
        """Raises a Refusal if it could not be saved."""
        self._by_mode[mode] = auto
        # Read afresh, since another table may have played another mode meanwhile.
        saved = msgspec.json.encode(self._read() | {mode: auto})
        write_private(self._path, msgspec.json.format(saved) + b"\n")

    def _read(self) -> dict[str, Auto]:
        try:
            text = self._path.read_text("utf-8-sig")
            return msgspec.json.decode(text, type=dict[str, Auto])
        except FileNotFoundError:
            return {}
        except (OSError, UnicodeError, msgspec.DecodeError) as error:
            raise Refusal(
                f"The auto level is not remembered: {self._path} cannot be read. "
                "To start afresh, move it away."
            ) from error
