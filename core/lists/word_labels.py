"""`Animals: zorb, blorp` is a label and a group. `zorb: ball, sphere` is a word and its meaning."""

import re
from collections.abc import Sequence

from wordparty.core.lists.bans import says_ban
from wordparty.core.lists.word_line import (
    Known,
    filled_cells,
    is_one_word,
    is_run,
    is_wordy,
    split_meaning,
)

_ABOUT_THE_FILE = re.compile(r"Notes?|NOTE|Source|Author|Date|Title|Name|Updated|Version|By|Tip")
_GLOSSARY = 4  # Among so many words with meanings, `ban: forbid, bar` is one more.
_ALWAYS_LABELS = ("ban", "banned", "words")
_PLAIN_BAN = re.compile(r"ban|banned|not allowed", re.IGNORECASE)


class Labels:
    """Tells the two apart, by the dictionary and by what a file's other lines do."""

    def __init__(self, texts: Sequence[str], known: Known, common: Known) -> None:
        """`known` takes names for words, and `common` does not."""
        self._known, self._common = known, common
        labelled = [(head, rest) for head, rest in map(split_meaning, texts) if rest]
        unruled = [pair for pair in labelled if not is_list_label(pair[0])]
        explained = sum(is_wordy(rest.split(",")[0]) for _, rest in labelled)
        self._only_meanings = explained >= _GLOSSARY and explained * 2 > len(labelled)
        self._has_groups = any(self._is_surely_group(*pair) for pair in unruled)
        self.defined = [
            head
            for head, rest in unruled
            if not (self.is_group(head, rest) or _ABOUT_THE_FILE.fullmatch(head))
            and not is_plain_ban(rest)
        ]

    def is_about_the_file(self, label: str, rest: str) -> bool:
        if label == "Total":
            return rest[0].isdigit()
        return _ABOUT_THE_FILE.fullmatch(label) is not None and not self.defined

    def labels_a_list(self, label: str, rest: str) -> bool:
        """`Banned: qi, za`, but not `forbidden: taboo` among other words with meanings."""
        if not is_list_label(label) or label.startswith("!"):
            return False
        if not is_one_word(label):
            return True
        like_the_others = any(head.islower() == label.islower() for head in self.defined)
        cells = self.members(rest)
        if not cells or is_wordy(cells[0]):
            return False
        in_a_glossary = like_the_others and len(self.defined) >= _GLOSSARY
        if label.lower() in _ALWAYS_LABELS and not (in_a_glossary and min(map(len, cells)) > 2):
            return True
        return not like_the_others and any(map(is_one_word, cells)) and label not in ("yes", "no")

    def is_group(self, label: str, rest: str) -> bool:
        cells = self.members(rest)
        if not cells or any(map(is_wordy, cells)) or not any(map(is_one_word, cells)):
            return False
        alike = self._has_groups and not self._only_meanings and self._is_label(label)
        return alike or self._is_surely_group(label, rest)

    def members(self, rest: str) -> list[str]:
        """What follows a label. Spaces part its words only if they cannot be a phrase."""
        cells, words = filled_cells(rest), rest.split()
        if len(cells) > 1 or not all(map(str.isalpha, words)):
            return cells
        alike = len(words) == 3 and len(set(map(len, words))) == 1 and not is_wordy(rest)
        new = rest.islower() and not any(map(self._known, words[:20]))
        return words if alike or new or is_run(*words) else cells

    def _is_surely_group(self, label: str, rest: str) -> bool:
        """A meaning is made of known words, and a word that needs adding is not known."""
        cells = self.members(rest)
        words = [cell for cell in cells if is_one_word(cell)]
        if not words or any(map(is_wordy, cells)) or len(filled_cells(label)) > 1:
            return False
        if self._only_meanings and is_one_word(label) and any(map(self._known, words)):
            return False
        if len(words) == 1:
            return not label.islower() and self._is_label(label) and not self._known(words[0])
        new = sum(not self._known(word) for word in words)
        if not self._is_label(label):
            return new == len(words) and label.istitle()
        sorts = label.istitle() and (len(words) > 2 or label.endswith("s")) and self._common(label)
        return new > 0 or not is_one_word(label) or len(label) == 1 or sorts

    def _is_label(self, text: str) -> bool:
        named = len(text) == 1 or not is_one_word(text) or self._known(text)
        return named and not text.startswith("!")


def is_list_label(text: str) -> bool:
    return says_ban(text) is not None or names_list(text)


def is_plain_ban(text: str) -> bool:
    return _PLAIN_BAN.fullmatch(text.strip(" .!")) is not None


def names_list(text: str) -> bool:
    return re.search(r"\b(?:words|not allowed)\b", text, re.IGNORECASE) is not None
