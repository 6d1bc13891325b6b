"""A vocabulary arranged so that a set of words is one integer, with a bit for each word.

One `&` then tests every word at once. Longer words have higher bits, and so have commoner words
of one length: the top bit is the word to try first, and sets shrink as letters run out.
"""

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate, compress, groupby, pairwise
from operator import or_

from wordparty.core.words.judge import Judge, Ranked
from wordparty.core.words.spelling import ALPHABET, WILD

_DIGITS_AS_FLAGS = bytes.maketrans(b"01", b"\0\1")
_FLAGS_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")
_VOWELS = "aeiouy"
_CONSONANTS = b"bcdfghjklmnpqrstvwxz"
_VOWEL_BANDS = 20
_USUAL_VOWEL_SHARE = 0.42
# Longer words have too few anagrams to be worth looking for.
_LONGEST_ANAGRAM = 7
# The low five bits of its code tell one letter from another.
_BIT_AS_DIGIT = [bytes(b"01"[code >> bit & 1] for code in range(256)) for bit in range(5)]


class WordIndex:
    def __init__(self, shelves: Iterable[Ranked]) -> None:
        """Each shelf has words of one length, and the shortest come first."""
        self.words: list[str] = []
        self.of_length: dict[int, int] = defaultdict(int)
        self.sayable = 0
        self._by_vowels = [0] * (_VOWEL_BANDS + 1)
        self._shelves: list[tuple[int, array[int]]] = []  # Where each ends, and its ranks.
        # more_than[letter][n] is the set of words that have the letter more than n times.
        more_than: dict[str, list[int]] = {letter: [0] for letter in ALPHABET}
        for ranked in shelves:
            self._shelve(ranked, more_than)
        self.everything = (1 << len(self.words)) - 1
        self._leaner: list[int] = list(accumulate(self._by_vowels, or_))
        self.containing = {letter: sets[0] for letter, sets in more_than.items()}
        self.at_most = {
            letter: [self.everything ^ words for words in sets if words]
            for letter, sets in more_than.items()
        }

    def commoner_than(self, limit: int) -> int:
        counts = ((end, bisect_left(ranks, limit)) for end, ranks in self._shelves)
        return sum((1 << end) - (1 << end - count) for end, count in counts)

    def balancing(self, letters: str) -> int:
        """The words that leave these letters' mix of vowels and consonants no worse."""
        cards = letters.replace(WILD, "").encode()
        share = len(cards.translate(None, _CONSONANTS)) / max(len(cards), 1)
        band = round(_VOWEL_BANDS * share)
        if share < _USUAL_VOWEL_SHARE:
            return self._leaner[band]
        return self.everything ^ self._leaner[band - 2]

    def members(self, words: int) -> list[str]:
        flags = f"{words:b}"[::-1].encode().translate(_DIGITS_AS_FLAGS)
        return list(compress(self.words, flags))

    def _shelve(self, ranked: Ranked, more_than: dict[str, list[int]]) -> None:
        start, length = len(self.words), len(ranked.words[0])
        self.words += reversed(ranked.words)
        self._shelves.append((len(self.words), array("I", ranked.ranks)))
        everything = (1 << len(ranked.words)) - 1
        self.of_length[length] = everything << start
        self.sayable |= int(bytes(ranked.sayable).translate(_FLAGS_AS_DIGITS), 2) << start
        text = "".join(ranked.words).encode()
        columns = [dict(_by_letter(text[at::length], everything)) for at in range(length)]
        for letter, sets in more_than.items():
            at_least = _at_least((column[letter] for column in columns), everything)
            sets += [0] * (len(at_least) - 1 - len(sets))
            for count, found in enumerate(at_least[1:]):
                sets[count] |= found << start
        vowels = (sum(column[vowel] for vowel in _VOWELS) for column in columns)
        for count, (these, more) in enumerate(pairwise([*_at_least(vowels, everything), 0])):
            self._by_vowels[round(_VOWEL_BANDS * count / length)] |= (these ^ more) << start


def index_vocabulary(judge: Judge, limit: int | None) -> WordIndex:
    shelves = (judge.accepted_words("bluff", length, limit) for length in judge.word_lengths())
    return WordIndex(_one_of_each_anagram(ranked) for ranked in shelves if ranked.words)


def index_members(words: list[str]) -> WordIndex:
    """A smaller and so quicker index, of words in the order that `members` gave them."""
    shelves = (list(group)[::-1] for _, group in groupby(words, len))
    return WordIndex(Ranked(each, [0] * len(each), [True] * len(each)) for each in shelves)


def _one_of_each_anagram(ranked: Ranked) -> Ranked:
    """Anagrams use the same cards, so only the commonest that may be said is needed."""
    if len(ranked.words[0]) > _LONGEST_ANAGRAM:
        return ranked
    kept: dict[str, int] = {}
    for place, word in enumerate(ranked.words):
        cards = "".join(sorted(word))
        if ranked.sayable[place] > ranked.sayable[kept.setdefault(cards, place)]:
            kept[cards] = place
    places = sorted(kept.values())
    return Ranked(
        [ranked.words[place] for place in places],
        [ranked.ranks[place] for place in places],
        [ranked.sayable[place] for place in places],
    )


def _by_letter(column: bytes, everything: int) -> Iterator[tuple[str, int]]:
    """From one letter of each word, the set of words that have A there, and B, and so on."""
    having_bit = [int(column.translate(digits), 2) for digits in _BIT_AS_DIGIT]
    for letter in ALPHABET:
        words = everything
        for bit, having in enumerate(having_bit):
            words &= having if ord(letter) >> bit & 1 else having ^ everything
        yield letter, words


def _at_least(sets: Iterable[int], everything: int) -> list[int]:
    """Item n is the words that are in n of the sets or more."""
    at_least = [everything]
    for words in sets:
        if at_least[-1] & words:
            at_least.append(0)
        for count in range(len(at_least) - 1, 0, -1):
            at_least[count] |= at_least[count - 1] & words
    return at_least
