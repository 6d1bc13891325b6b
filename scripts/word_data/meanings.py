"""Chooses one short meaning for each English word."""

import re
from collections.abc import Iterator, Mapping

from scripts.word_data.sources import read_our_definitions
from scripts.word_data.wordnet import PARTS, Sense, WordNet, stems
from wordparty.core.words.definitions import ADULT, SEE
from wordparty.core.words.lexicon import SIZES, Entry, Kind

_LONGEST = 100
_RAREST = SIZES.index("tournament")
_BREAKS = re.compile(
    r" \(|, | (?:that|which|who|especially|usually|used|with|having|and|by|in|for) "
)
_RESPELLINGS = (
    ("is(?=e|ing|a)", "iz"),
    ("ys(?=e|ing)", "yz"),
    ("our", "or"),
    ("re(?=s?$)", "er"),
    ("[ao]e", "e"),
    ("ll", "l"),
    ("ie$", "y"),
    ("ey$", "y"),
)
_SUFFIXES = ("ly", "ness", "er", "ers", "ed", "ing", "s", "able", "less", "ful", "ish", "ment", "y")
_PREFIXES = ("un", "non", "re", "over", "under", "out", "mis", "pre", "sub", "anti")


class Meanings:
    def __init__(self, wordnet: WordNet, entries: Mapping[str, Entry]) -> None:
        self._wordnet = wordnet
        self._ours = read_our_definitions()
        # A sense that only the tournament dictionary knows is not the one to explain.
        self._entries = {
            word: entry._replace(kinds=entry.kinds & ~Kind.PLAIN)
            if entry.bluff_size == _RAREST
            else entry
            for word, entry in entries.items()
        }
        self._texts: dict[str, str] = {}

    def build(self) -> dict[str, str]:
        counted = [word for word, entry in self._entries.items() if entry.fourwords_size < _RAREST]
        self._texts.update((word, self._ours[word]) for word in self._entries.keys() & self._ours)
        for word in counted:
            if text := self._meaning(word):
                self._texts[word] = text
        # Shortest first, so that a derived word can build on another one.
        for word in sorted(counted, key=len):
            if word not in self._texts and (text := next(self._derivations(word), None)):
                self._texts[word] = text
        # WordNet's first sense of a rude word is often a mild one that nobody means.
        for word in self._texts.keys() - self._ours.keys():
            entry, text = self._entries.get(word), self._texts[word]
            if entry and entry.kinds & (Kind.OFFENSIVE | Kind.SLUR) and not self._is_ours(text):
                self._texts[word] = ADULT + text.removeprefix(ADULT)
        return self._texts

    def _is_ours(self, text: str) -> bool:
        return text.partition(SEE)[2] in self._ours

    def _meaning(self, word: str) -> str | None:
        entry = self._entries[word]
        if word in self._ours:
            return self._ours[word]
        if not entry.kinds & Kind.PLAIN:
            return self._label(word, entry)
        own = self._gloss(word)
        for stem, part, label in self._wordnet.inflections(word):
            if stem in self._entries and not (own and self._stands_alone(word, stem, part)):
                if label == "a form of" and word.endswith("s") and self._is_our_noun(stem):
                    label, part = "plural of", "noun"
                return f"{label} {stem.upper()}{SEE}{self._key(stem, part)}"
        return own

    def _is_our_noun(self, word: str) -> bool:
        return self._ours.get(word, "").startswith(("a ", "an ", "the "))

    def _stands_alone(self, word: str, stem: str, part: str) -> bool:
        """Whether the word is better known in its own right, as EVENING and NUMBER are."""
        uses, stem_uses = self._wordnet.uses(word), self._wordnet.uses(stem, part)
        if part == "adj":
            return self._wordnet.uses(word, "noun") * 20 >= max(stem_uses, 1) or (
                not uses and word.endswith("er") and stem_uses < 5
            )
        rarer_stem = self._entries[stem].rank > 4 * self._entries[word].rank
        if word.endswith("s"):
            return uses > stem_uses or (rarer_stem and not stem_uses and uses > 0)
        return uses * 4 > stem_uses or (rarer_stem and not stem_uses)

    def _key(self, stem: str, part: str) -> str:
        """Where the stem's meaning as this part of speech is kept."""
        ours = self._ours.get(stem)
        if ours and (ours.startswith("to ") == (part == "verb") or "; " in ours or ADULT in ours):
            return stem
        if self._entries[stem].kinds & (Kind.OFFENSIVE | Kind.SLUR):
            return stem
        gloss = self._gloss(stem, part)
        key = stem if gloss == self._meaning_of_stem(stem) else f"{stem}.{part[0]}"
        if gloss and key != stem:
            self._texts[key] = gloss
        return key

    def _meaning_of_stem(self, stem: str) -> str | None:
        inflected = self._wordnet.inflections(stem) or stem in self._ours
        return (
            None if inflected or not self._entries[stem].kinds & Kind.PLAIN else self._gloss(stem)
        )

    def _gloss(self, word: str, part: str | None = None) -> str | None:
        senses = self._wordnet.plain_senses(word, part)
        if not senses:
            return None
        weights = {each: self._wordnet.uses(word, each) for each in PARTS}
        # Nouns are what people think of first, and what a sample of prose undercounts.
        weights["noun"] = weights["noun"] * 2 + 1

        def oddness(sense: Sense) -> tuple[int, ...]:
            obscure = not sense.leads and sense.uses < 3
            return sense.rude, obscure, -weights[sense.part], sense.order

        return _shorten(min(senses, key=oddness))

    def _label(self, word: str, entry: Entry) -> str:
        """A name or an acronym. WordNet's people are left out: JACK is not one famous Jack."""
        if entry.kinds & Kind.ONOMATOPOEIA:
            return "a sound, spelled out"
        senses = [each for each in self._wordnet.senses.get(word, ()) if each.spelling != word]
        fit = [each for each in senses if not each.rude and not re.search(r"\d{3}", each.gloss)]
        label = "a name" if entry.kinds & Kind.NAME else "an acronym"
        return f"{label}: {_shorten(fit[0])}" if fit and len(word) == 4 else label

    def _derivations(self, word: str) -> Iterator[str]:
        def defined(stem: str) -> bool:
            return stem in self._texts and bool(self._entries[stem].kinds & Kind.PLAIN)

        for old, new in _RESPELLINGS:
            if len(word) > 4 and defined(other := re.sub(old, new, word)):
                yield f"a spelling of {other.upper()}{SEE}{other}"
        for suffix in _SUFFIXES:
            for stem in filter(defined, stems(word, suffix)):
                if len(stem) > 2 or suffix == "s":
                    yield f"from {stem.upper()}{self._see(stem)}"
        for prefix in _PREFIXES:
            if len(stem := word.removeprefix(prefix)) > 3 and defined(stem):
                yield f"{prefix.upper()} + {stem.upper()}{self._see(stem)}"
        # WordNet capitalises some words that are also written small, such as BRAILLE.
        yield from (_shorten(each) for each in self._wordnet.senses.get(word, ()) if len(word) > 4)

    def _see(self, stem: str) -> str:
        return SEE + (self._texts[stem].partition(SEE)[2] or stem)


def _shorten(sense: Sense) -> str:
    text = re.sub(r"^(\([^)]*\) *)+", "", sense.gloss).partition(";")[0].strip() or sense.gloss
    text = text.replace("`", "'").replace(SEE, " at ")
    if len(text) > _LONGEST or text.count("(") != text.count(")"):
        text = re.sub(r" *\([^)]*(\)|$)", "", text)
    if len(text) > _LONGEST:
        breaks = [found.start() for found in _BREAKS.finditer(text, 30, _LONGEST)]
        text = (
            text[: breaks[-1] if breaks else text.rfind(" ", 0, _LONGEST - 3)].rstrip(",") + "..."
        )
    if sense.part == "verb" and not text.startswith("to "):
        text = f"to {text}"
    return ADULT + text if sense.rude else text
