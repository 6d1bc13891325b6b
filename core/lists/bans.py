"""Whether a heading bans the words under it, and how far it reaches."""

import re

from msgspec import Struct

from wordparty.core.words.spelling import fold

_NOT = r"(?:not|never|no longer|\w+n't|dont|cant|cannot|non)"
_BAN = (
    r"(?:bans?|banned|banning|forbid(?:den)?|block(?:ed)?|disallow(?:ed)?|prohibited|exclude[ds]?"
    r"|exclusions|(?:black|block|deny|ban) ?list(?:ed)?|removed?|reject(?:ed)?|refused?|deny|denied"
    r"|illegal|invalid|unacceptable|veto(?:ed)?|avoid|off limits|no nos?|barred|outlawed"
    r"|verboten\w*|interdite?s?|prohibid[ao]s?|proibid[ao]s?|vietat[aeio]|verboden)"
)
_ALLOW = (
    r"(?:allow(?:ed)?|accept(?:ed|able)?|permit(?:ted)?|counts?|valid|legal|ok(?:ay)?|use[ds]?"
    r"|play(?:ed|able)?|want(?:ed)?|include[ds]?|add(?:ed)?)"
)
_RUDE = r"(?:swear(?:ing|s)?|curs(?:e|es|ing)|rude|naughty|bad|dirty|profanity|offensive|taboo)"
_BANNING = re.compile(
    rf"\b(?:{_BAN}|{_NOT} (?:be |to |to be )?{_ALLOW})\b|^(?:no|never|out|no {_RUDE}\b.*)$"
)
_LIFTED = re.compile(
    rf"\b(?:{_NOT} (?:be )?{_BAN}|unbann?(?:ed)?)\b"
    # What the dictionary refuses is what a family wants to add.
    rf"|\b(?:dictionary|game|judge|app|wordparty) (?:{_NOT}|does not|will not|rejects|refuses)\b"
)
_ADDING = re.compile(
    r"\b(?:add(?:ed|itions)?|allow(?:ed)?|accept(?:ed)?|permitted|extras?|(?:white|allow) ?list)\b"
    r"|^(?:yes|ok|okay|valid|legal|include[ds]?|keep)$"
)
_BOTH = re.compile(rf"\b{_ALLOW} (?:and|or) {_BAN}\b|\b{_BAN} (?:and|or) {_ALLOW}\b")
_REMARK = re.compile(
    r"\b(?:mark(?:ed)?|prefix(?:ed)?|(?:start|begin)s? with|go(?:es)?|see|how|elsewhere|another"
    r"|other file|was|were|used to|but|if|todo|maybe|yet|nothing|none|edit|this (?:file|line))\b"
    r"|!\s*\w|\s!"
)
_SHORT_HEADING = 3  # Words.
_LONE_HEADING = re.compile(r"banned|bans|forbidden|disallowed|blocked|excluded|allowed|blacklist")


def says_ban(heading: str) -> bool | None:
    """True if it bans, False if it allows, and None if it says neither."""
    text = _plain(heading)
    spelled_out = text.replace("&", "and").replace("/", " or ")
    if _LIFTED.search(text) or (" " in spelled_out and _BOTH.search(spelled_out)):
        return False
    if _BANNING.search(text):
        return None if _REMARK.search(text) else True
    return False if _ADDING.search(text) else None


def leads_with_ban(heading: str) -> bool:
    """Evidence enough, even where the line's place gives none."""
    text = _plain(heading)
    return bool(says_ban(heading)) and (is_short(text) or _BANNING.match(text) is not None)


def mentions_ban(text: str) -> bool:
    return "!" not in text and _BANNING.search(_plain(text)) is not None


def hints_at_ban(heading: str) -> bool:
    """One family lists rude words to ban them, and another to play them."""
    return re.search(rf"\b{_RUDE}\b", _plain(heading)) is not None


def goes_on(heading: str) -> bool:
    return re.search(r"^(?:(?:so|nor) (?:are|is)|also$)|\bthese too$", _plain(heading)) is not None


def is_short(heading: str) -> bool:
    return len(heading.split()) <= _SHORT_HEADING


def is_lone_heading(word: str) -> bool:
    return _LONE_HEADING.fullmatch(word.lower()) is not None


def _plain(heading: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[-_]", " ", heading[:200])
    return " ".join(fold(spaced).split()).strip(".:!*() ")


class _Section(Struct):
    depth: int
    bans: bool
    filled: bool = False


class Sections:
    """The headings above the current line. One that says nothing follows the one that it is in."""

    UNRANKED = 100  # The depth of a heading that has no level, before its indent is added.

    def __init__(self) -> None:
        self._open: list[_Section] = []

    @property
    def banning(self) -> bool:
        return bool(self._open) and self._open[-1].bans

    @property
    def empty(self) -> bool:
        return bool(self._open) and not self._open[-1].filled

    @property
    def awaits(self) -> bool:
        """Whether `Banned:` has yet to be followed by a word."""
        return self.banning and self.empty and self._open[-1].depth >= self.UNRANKED

    def enter(self, depth: int, bans: bool | None) -> None:
        while self._open and self._ends(self._open[-1], depth):
            self._open.pop()
        self._open.append(_Section(depth, self.banning if bans is None else bans))

    def leave(self) -> None:
        self._open.pop()

    def fill(self) -> None:
        if self._open:
            self._open[-1].filled = True

    def _ends(self, section: _Section, depth: int) -> bool:
        other_style = section.depth < self.UNRANKED <= depth
        return section.depth >= depth or (other_style and section.filled)
