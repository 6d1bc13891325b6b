"""Makes an English word and its inflections count in the same dictionaries."""

from collections.abc import Iterator

from scripts.word_data.sources import Levels, read_corrections, read_our_definitions
from scripts.word_data.wordnet import WordNet, stems
from wordparty.core.words.lexicon import Kind

_ENDINGS = ("s", "ed", "ing")
# Shorter words count only if they are in our own list.
_SHORTEST_UNSCREENED = 4


def agree(levels: Levels, wordnet: WordNet) -> None:
    families = _Families(levels, wordnet)
    while families.settle():
        pass
    families.drop_orphans()


class _Families:
    def __init__(self, levels: Levels, wordnet: WordNet) -> None:
        self._levels = levels
        self._wordnet = wordnet
        self._ours = read_our_definitions()
        corrections = read_corrections("kinds")
        self._refused = set().union(*(corrections["not_plain"] | corrections["sounds"]).values())
        self._stems = {
            word: found
            for word, kinds in levels.items()
            if Kind.PLAIN in kinds and (found := list(dict.fromkeys(self._stems_of(word))))
        }

    def settle(self) -> bool:
        """Brings the rarer of each pair up to the commoner. Whether any word moved."""
        moved = False
        for word, its_stems in self._stems.items():
            counting = [stem for stem in its_stems if Kind.PLAIN in self._levels[stem]]
            stem = min(counting, key=self._level, default=its_stems[0])
            if self._level(stem) < self._level(word) and self._follows(word, stem):
                self._levels[word][Kind.PLAIN], moved = self._level(stem), True
            elif self._needs(word, stem) and (counting or self._is_misfiled(stem)):
                self._levels[stem][Kind.PLAIN], moved = self._level(word), True
        return moved

    def drop_orphans(self) -> None:
        """ROMEOS goes where ROMEO went."""
        for word, its_stems in self._stems.items():
            plain = any(Kind.PLAIN in self._levels[stem] for stem in its_stems)
            if not plain and self._refused.intersection(its_stems) and not self._stands_alone(word):
                del self._levels[word][Kind.PLAIN]

    def _follows(self, word: str, stem: str) -> bool:
        """Whether the word is a regular form of the stem in a sense that people know.

        CAMERAE is not regular, OXES has a better rival, HELLED is from a verb that is far rarer
        than HELL, and BOOTSES is a plural twice over.
        """
        if word == f"{stem}es" and stem.endswith("s") and stem in self._stems:
            return False
        if inflections := self._wordnet.inflections(word):
            return any(self._wordnet.is_usual(word, it) for it in inflections if it.stem == stem)
        new = not self._wordnet.plain_senses(stem) and Kind.NAME not in self._levels[word]
        return new and len(stem) >= _SHORTEST_UNSCREENED

    def _needs(self, word: str, stem: str) -> bool:
        return self._level(word) < self._level(stem) and not self._stands_alone(word)

    def _is_misfiled(self, stem: str) -> bool:
        """SCOWL files PEND and INTRO only as abbreviations, though it inflects them as words."""
        screened = stem in self._refused or len(stem) < _SHORTEST_UNSCREENED
        return Kind.ABBREVIATION in self._levels[stem] and not screened

    def _level(self, word: str) -> int:
        return self._levels[word].get(Kind.PLAIN, 100)

    def _stands_alone(self, word: str) -> bool:
        """Whether it has a meaning that is not its stem's, as NEWS and MEASLES do."""
        ours = self._ours.get(word)
        return bool(self._wordnet.plain_senses(word)) or (ours is not None and "@" not in ours)

    def _stems_of(self, word: str) -> Iterator[str]:
        known = [each.stem for each in self._wordnet.inflections(word)]
        yield from (stem for stem in known if self._levels.get(stem))
        # WordNet lacks new and rare words, so the spelling must show the rest.
        for ending in () if known else _ENDINGS:
            for stem in stems(word, ending):
                if self._levels.get(stem) and (ending == "s" or self._is_verb(word, ending)):
                    yield stem

    def _is_verb(self, word: str, ending: str) -> bool:
        other = word.removesuffix(ending) + ("ing" if ending == "ed" else "ed")
        return Kind.PLAIN in self._levels.get(other, ())
