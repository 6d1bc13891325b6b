"""Reads WordNet's senses, and traces an inflected word to its stem."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

WORDNET = Path("/usr/share/wordnet")
PARTS = ("noun", "verb", "adj", "adv")

_KEY_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_SLUR = re.compile(r"ethnic slur|\b(offensive|derogatory|disparaging) (term|name|word|slang)")
_RUDE = re.compile(
    r"obscene (term|word)|vulgar (slang|term)|\bsexual(?! repro)|ha(ve|d) sex|"
    r"\b(intercourse|penis|vagina|genitals?|genitalia|prostitut\w+|erotic|copulat\w+|porn\w+|"
    r"masturbat\w+|orgasm|testicles?|semen|anus|marijuana|heroin|cocaine|street names?|lust|"
    r"sex.appeal|extramarital|promiscuous|homosexual man|negro\w*|retarded)\b",
    re.IGNORECASE,
)
_ONE_SHORT_SYLLABLE = re.compile(r"(qu|[^aeiou])*[aeiou][^aeiouwxy]")
_MISFORMED = re.compile(r"([^aeiou]y|men)s$")
_FORMS = {
    ("noun", "s"): "plural of",
    ("verb", "s"): "a form of",
    ("verb", "ed"): "past of",
    ("verb", "ing"): "a form of",
    ("adj", "er"): "more",
    ("adj", "est"): "most",
}


class Sense(NamedTuple):
    part: str
    spelling: str
    gloss: str
    uses: int
    order: int
    # Whether the word is the first name of this sense, and not a colourful synonym.
    leads: bool
    rude: bool
    slur: bool


class Inflection(NamedTuple):
    stem: str
    part: str
    label: str


class WordNet:
    def __init__(self) -> None:
        self.senses: dict[str, list[Sense]] = defaultdict(list)
        self._irregular: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self._irregular_forms: dict[Inflection, set[str]] = defaultdict(set)
        uses = _read_uses()
        for part in PARTS:
            synsets = dict(_read_synsets(part))
            for fields in map(str.split, _lines(f"index.{part}")):
                word = fields[0]
                for order, offset in enumerate(fields[-int(fields[2]) :] if word.isalpha() else ()):
                    spellings, gloss = synsets[offset]
                    spelling = max(each for each in spellings if each.lower() == word)
                    slur = bool(_SLUR.search(gloss))
                    rude = slur or bool(_RUDE.search(gloss))
                    count = uses.get((word, part, order + 1), 0)
                    leads = spellings[0] == spelling
                    sense = Sense(part, spelling, gloss, count, order, leads, rude, slur)
                    self.senses[word].append(sense)
            for word, *stems in map(str.split, _lines(f"{part}.exc")):
                self._irregular[word] += [(stem, part) for stem in stems]
                for stem in stems if part != "adv" else ():
                    label = _irregular_label(word, part)
                    self._irregular_forms[Inflection(stem, part, label)].add(word)

    def plain_senses(self, word: str, part: str | None = None) -> list[Sense]:
        senses = self.senses.get(word, ())
        return [each for each in senses if each.spelling == word and part in (None, each.part)]

    def uses(self, word: str, part: str | None = None) -> int:
        """How often WordNet's sample of prose uses the word."""
        return sum(sense.uses for sense in self.plain_senses(word, part))

    def is_usual(self, word: str, inflection: Inflection) -> bool:
        """Whether the word is spelled by the rules, and no irregular form takes its place."""
        if word.endswith("men"):
            return True
        rivals = [it for it in self._irregular_forms.get(inflection, ()) if not it.endswith("ing")]
        unrivalled = not rivals or word in rivals or word.endswith("ing")
        regular = any(inflection.stem in stems(word, ending) for _, ending in _FORMS)
        return regular and unrivalled and not _MISFORMED.search(word)

    def inflections(self, word: str) -> list[Inflection]:
        """The ways to read the word as an inflection, likeliest first."""
        irregular = self._irregular.get(word, [])
        found = [
            Inflection(stem, part, _irregular_label(word, part))
            for stem, part in irregular
            if stem != word and part != "adv"
        ]
        found += [
            Inflection(stem, part, label)
            for (part, ending), label in _FORMS.items()
            if (word, part) not in irregular
            for stem in stems(word, ending)
        ]
        if word.endswith("men"):
            found.append(Inflection(word[:-3] + "man", "noun", _FORMS["noun", "s"]))
        known = [each for each in found if self.plain_senses(each.stem, each.part)]
        # A word in -s is more often a plural than its stem's counts suggest.
        return sorted(
            known,
            key=lambda it: -(self.uses(it.stem, it.part) + 1) * (3 if it.part == "noun" else 1),
        )


def stems(word: str, ending: str) -> Iterator[str]:
    """What the word would be without a regular ending, by the rules of English spelling."""
    base = word.removesuffix(ending)
    if base == word or len(base) < 2:
        return
    if ending == "s":
        if not base.endswith("s"):
            yield base
        if base.endswith(("se", "xe", "ze", "che", "she", "oe")):
            yield base[:-1]
        if base.endswith("ie"):
            yield base[:-2] + "y"
        return
    if ending[0] in "aei":
        yield base + "e"
        if base[-1] == base[-2]:
            yield base[:-1]
    if base.endswith("i"):
        yield base[:-1] + "y"
    doubles = ending[0] in "aeiy" and _ONE_SHORT_SYLLABLE.fullmatch(base)
    if not doubles and not (base.endswith("e") and ending[0] == "e"):
        yield base


def _irregular_label(word: str, part: str) -> str:
    if part == "verb":
        return _FORMS[part, "ing" if word.endswith(("ing", "s")) else "ed"]
    if part == "adj":
        return _FORMS[part, "est" if word.endswith("st") else "er"]
    return _FORMS["noun", "s"]


def _lines(name: str) -> list[str]:
    lines = (WORDNET / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith(" ")]


def _read_uses() -> dict[tuple[str, str, int], int]:
    uses = {}
    for key, number, count in map(str.split, _lines("cntlist.rev")):
        word, _, place = key.partition("%")
        uses[word, _KEY_PARTS[place[0]], int(number)] = int(count)
    return uses


def _read_synsets(part: str) -> Iterator[tuple[str, tuple[list[str], str]]]:
    for line in _lines(f"data.{part}"):
        head, _, gloss = line.partition(" | ")
        fields = head.split()
        spellings = [word.partition("(")[0] for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
        yield fields[0], (spellings, gloss.partition('"')[0].strip(" ;:"))
