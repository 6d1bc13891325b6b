"""The judge: whether a word counts in a game, why not, and what it means."""

from functools import cache, cached_property, lru_cache
from itertools import chain, compress, groupby
from typing import TYPE_CHECKING, NamedTuple

from wordparty.core.refusal import Refusal
from wordparty.core.words.accents import accented, as_written, with_umlauts_spelled_out
from wordparty.core.words.definitions import meaning_of
from wordparty.core.words.dictionary import LANGUAGES, Dictionary, HouseWords, Policy, Verdict
from wordparty.core.words.family import FORBIDDEN, is_profane
from wordparty.core.words.lexicon import EVERYDAY, NO_SIZE, SIZES, Entry, Kind, load_lexicon
from wordparty.core.words.spelling import ALPHABET, fold, is_spelled
from wordparty.core.words.word_set import word_set

if TYPE_CHECKING:
    from spellchecker import SpellChecker

__all__ = ["EVERYDAY", "LONGEST_TYPED", "UNKNOWN_RANK", "Judge", "load_judge"]

UNKNOWN_RANK = 1_000_000
LONGEST_TYPED = 256  # Characters, with accents. Anything longer is refused unread.

# The table knows its own words, but they should not crowd out the commonest ones.
_HOUSE_RANK = EVERYDAY - 1
_SHORTEST_MISSPELLING = 3
_LONGEST_MISSPELLING = 20
_LONGEST_SHOWN = 30
_KEPT_VOCABULARIES = 16
_RUDE = int(Kind.OFFENSIVE | Kind.SLUR)

_FAULTS = {
    Kind.CONTRACTION: "is a contraction: it needs an apostrophe",
    Kind.ONOMATOPOEIA: "is an onomatopoeia: it only stands for a sound",
    Kind.NAME: "is a proper noun",
    Kind.ABBREVIATION: "is an abbreviation",
    Kind.ACRONYM: "is an acronym",
}


class Ranked(NamedTuple):
    """Words, commonest first, each with its rank and whether the game itself may say it."""

    words: list[str]
    ranks: list[int]
    sayable: list[bool]


class Judge:
    def __init__(self, dictionary: Dictionary, house: HouseWords) -> None:
        if dictionary.language not in LANGUAGES:
            raise Refusal(f"There is no dictionary for the language {dictionary.language!r}.")
        self.dictionary = dictionary
        self._lexicon = load_lexicon(dictionary.language)
        self._size = SIZES.index(dictionary.size)
        banned = list(map(fold, house.banned))
        longer = (with_umlauts_spelled_out(word, dictionary.language) for word in banned)
        # Family mode outranks the house words, since a list from elsewhere may hold anything.
        profanity = self._lexicon.profanity if dictionary.family else ()
        self._banned = word_set(chain(banned, chain.from_iterable(longer), profanity))
        added = filter(is_spelled, map(fold, house.added))
        self._added = word_set(word for word in added if word not in self._banned)
        self._vocabularies = lru_cache(_KEPT_VOCABULARIES)(self._list_vocabulary)
        self._suggestible: dict[Policy, tuple[set[int], set[str]]] = {}

    def accepts(self, word: str, policy: Policy) -> bool:
        word = fold(word)
        if len(word) < 2 or word in self._banned:
            return False
        return word in self._added or _first_size(self._lexicon.find(word), policy) <= self._size

    def is_listed(self, word: str, policy: Policy) -> bool:
        """Whether the language's largest dictionary, with the house words, accepts the word."""
        word = fold(word)
        listed = _first_size(self._lexicon.find(word), policy) < NO_SIZE
        return (listed and word not in self._banned) or self.accepts(word, policy)

    def check(self, word: str, policy: Policy, suggest: bool = True) -> Verdict:
        """Judge a word. Pass suggest=False where a suggestion would give an answer away."""
        if len(word) > LONGEST_TYPED:
            return Verdict(fold(word[:_LONGEST_SHOWN]), False, "That is far too long to be a word")
        typed, word = word.strip(), fold(word.strip())
        language = self.dictionary.language
        written = as_written(typed, language)
        spelling = None if written == word else written
        if self.accepts(word, policy):
            return Verdict(word, True, None, self.define(word), spelling)
        reason = self._fault(word, written, policy)
        if suggest and (meant := self._suggestion(word, policy)):
            reason += f". Did you mean {accented(meant, language).upper()}?"
        return Verdict(word, False, reason, None, spelling)

    def gentle_refusal(self, word: str, policy: Policy) -> str:
        """Why a child's word does not count, with the word that they may have meant."""
        reason = self.check(word, policy).reason or ""
        return reason if reason.endswith("?") else f"{reason}."

    def define(self, word: str) -> str | None:
        meaning = meaning_of(word, self.dictionary)
        return meaning or ("a house word" if fold(word) in self._added else None)

    def is_contraction(self, word: str) -> bool:
        """Whether the word is only a contraction: ISNT is, but CANT and WELL are also words."""
        word = fold(word)
        entry = self._lexicon.find(word.replace("'", ""))
        if entry is None or not entry.kinds & Kind.CONTRACTION or word in self._added:
            return False
        return "'" in word or entry.fourwords_size == NO_SIZE

    def is_onomatopoeia(self, word: str) -> bool:
        entry = self._lexicon.find(fold(word))
        return entry is not None and bool(entry.kinds & Kind.ONOMATOPOEIA)

    def is_slur(self, word: str) -> bool:
        """Whether the word is a slur with no harmless sense, which no vote should allow."""
        word = fold(word)
        entry = self._lexicon.find(word)
        return entry is not None and entry.kinds == Kind.SLUR and word not in self._added

    def rank(self, word: str) -> int:
        """0 for the commonest word."""
        word = fold(word)
        entry = self._lexicon.find(word)
        rank = entry.rank if entry else UNKNOWN_RANK
        return min(rank, _HOUSE_RANK) if word in self._added else rank

    def vocabulary(
        self, policy: Policy, limit: int | None = None, length: int | None = None
    ) -> tuple[str, ...]:
        """The words that the game itself may use, commonest first."""
        return self._vocabularies(policy, limit, length)

    def accepted_words(self, policy: Policy, length: int, limit: int | None = None) -> Ranked:
        """The accepted words of one length, leaving out those whose rank is limit or more."""
        shelf = self._lexicon.shelf(length)
        words, ranks, kinds = shelf.words(), list(shelf.ranks()), list(shelf.kinds())
        counted = [size <= self._size for size in shelf.sizes(policy)]
        for word in self._house_words.get(length, ()):
            if (place := shelf.place(word)) is not None:
                counted[place], ranks[place] = word in self._added, self.rank(word)
            elif word in self._added:
                words.append(word)
                ranks.append(_HOUSE_RANK)
                kinds.append(Kind.PLAIN)
                counted.append(True)
        places = list(compress(range(len(words)), counted))
        if limit is not None:
            places = [place for place in places if ranks[place] < limit]
        places.sort(key=ranks.__getitem__)
        unfit = _RUDE if self.dictionary.family else int(Kind.SLUR)
        return Ranked(
            [words[place] for place in places],
            [ranks[place] for place in places],
            [not kinds[place] & unfit for place in places],
        )

    def house_words(self) -> list[str]:
        """Those that were added, and are not banned."""
        return [word for word in self._added if len(word) > 1]

    def word_lengths(self) -> list[int]:
        """Every length that a word has, shortest first."""
        return sorted({*self._lexicon.word_lengths, *map(len, self._added)})

    def letter_frequencies(self) -> dict[str, float]:
        """Each letter's share of the letters in the language's common words."""
        return dict(self._lexicon.letter_frequencies)

    def _list_vocabulary(
        self, policy: Policy, limit: int | None, length: int | None
    ) -> tuple[str, ...]:
        ranked: list[tuple[int, str]] = []
        for each in [length] if length else self.word_lengths():
            words, ranks, sayable = self.accepted_words(policy, each, limit)
            ranked += compress(zip(ranks, words, strict=True), sayable)
        return tuple(word for _, word in sorted(ranked))

    def _words_about(self, length: int, policy: Policy) -> set[str]:
        """Accepted words, among them all that are within one letter of this length."""
        lengths, words = self._suggestible.setdefault(policy, (set(), set()))
        for each in {length - 1, length, length + 1} - lengths:
            words.update(self.accepted_words(policy, each).words)
            lengths.add(each)
        return words

    @cached_property
    def _house_words(self) -> dict[int, list[str]]:
        """Those added and those banned, by length."""
        words = sorted(sorted(chain(self._added, self._banned)), key=len)
        return {length: list(group) for length, group in groupby(words, len) if length > 1}

    def _fault(self, word: str, written: str, policy: Policy) -> str:
        if not word:
            return "A word needs letters"
        shown = "".join(letter if letter.isprintable() else "?" for letter in written.upper())
        if len(shown) > _LONGEST_SHOWN:
            shown = shown[:_LONGEST_SHOWN] + "..."
        if self.is_contraction(word) and "'" in word:
            return f"{shown} is a contraction"
        if "'" in word:
            return f"{shown} has an apostrophe"
        if "-" in word:
            return f"{shown} has a hyphen"
        if not is_spelled(word):
            return f"{shown} has something other than the letters A to Z"
        if len(word) < 2:
            return f"{shown} is too short: a word needs two letters or more"
        if self.is_slur(word):
            return "That word is a slur"
        if is_profane(word, self.dictionary):
            return FORBIDDEN
        if word in self._banned:
            return f"{shown} is banned by the house words"
        entry = self._lexicon.find(word)
        size = _first_size(entry, policy)
        # GERMAN has a rare plain sense, but the player meant the name.
        known_otherwise = entry and entry.fourwords_size < size
        if size < NO_SIZE and not known_otherwise:
            return (
                f"{shown} is too rare for the {self.dictionary.size} dictionary"
                f" (the {SIZES[size]} one has it)"
            )
        for kind, fault in _FAULTS.items():
            if entry and entry.kinds & kind:
                return f"{shown} {fault}"
        code = self.dictionary.language
        name = "dictionary" if code == "en" else f"{LANGUAGES[code]} dictionary"
        return f"{shown} is not in the {name}"

    def _suggestion(self, word: str, policy: Policy) -> str | None:
        misspelled = is_spelled(word) and not self._lexicon.find(word) and word not in self._banned
        if not misspelled or not _SHORTEST_MISSPELLING <= len(word) <= _LONGEST_MISSPELLING:
            return None
        choices = []
        for near in _speller().edit_distance_1(word) & self._words_about(len(word), policy):
            entry = self._lexicon.find(near)
            if not (entry and entry.kinds & _RUDE):
                # A FourWords player can use only a word of the same length. Swapped letters,
                # and a letter wrongly single or double, are the likeliest slips.
                unusable = policy == "fourwords" and len(near) != len(word)
                choices.append((unusable, set(near) != set(word), self.rank(near), near))
        return min(choices)[-1] if choices else None


def _first_size(entry: Entry | None, policy: Policy) -> int:
    if entry is None:
        return NO_SIZE
    return entry.bluff_size if policy == "bluff" else entry.fourwords_size


@cache
def _speller() -> "SpellChecker":
    from spellchecker import SpellChecker

    # It makes its edits from the letters of the words that it holds, so it needs no word list.
    speller = SpellChecker(language=None, distance=1)
    speller.word_frequency.load_words([ALPHABET, ALPHABET * 2])
    return speller


_ENGLISH = Dictionary()
_NO_HOUSE_WORDS = HouseWords()
_cached_judge = lru_cache(maxsize=4)(Judge)


def load_judge(dictionary: Dictionary = _ENGLISH, house: HouseWords = _NO_HOUSE_WORDS) -> Judge:
    return _cached_judge(dictionary, house)
