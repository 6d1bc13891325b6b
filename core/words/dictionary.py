"""What a table agrees about words, and what the judge says of one. No word data loads here."""

from typing import Literal

from msgspec import Struct

Policy = Literal["bluff", "fourwords"]
Size = Literal["everyday", "standard", "large", "tournament"]

LANGUAGES = {
    "en": "English",
    "es": "Spanish",
    "fr": "French",
    "de": "German",
    "it": "Italian",
    "pt": "Portuguese",
    "nl": "Dutch",
}


class Dictionary(Struct, frozen=True):
    size: Size = "standard"
    language: str = "en"
    family: bool = True


class HouseWords(Struct, frozen=True, cache_hash=True):
    """The judge is looked up by these on every move, and the lists can be long."""

    added: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()


class Verdict(Struct, frozen=True):
    word: str
    valid: bool
    reason: str | None = None
    definition: str | None = None
    spelling: str | None = None  # Only where it has accents, which `word` never does.

    @property
    def shown(self) -> str:
        return (self.spelling or self.word).upper()
