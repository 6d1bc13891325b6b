"""A vocabulary arranged so that a set of words is one integer, with a bit for each word.

One `&` then tests every word at once. Longer words have higher bits, and so have commoner words
of one length: the top bit is the word to try first, and sets shrink as letters run out.
"""

from array import array
from collections import defaultdict
from itertools import accumulate, compress
from operator import or_

from wordparty.core.words.judge import Judge
from wordparty.core.words.spelling import ALPHABET, WILD

_DIGITS_AS_FLAGS = bytes.maketrans(b"01", b"\0\1")
_FLAGS_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")
_CONSONANTS = b"bcdfghjklmnpqrstvwxz"
_VOWEL_BANDS = 20
_USUAL_VOWEL_SHARE = 0.42


class WordIndex:
    def __init__(self, judge: Judge, limit: int | None) -> None:
        self.words: list[str] = []
        self.of_length: dict[int, int] = defaultdict(int)
        self.sayable = 0
        self._by_vowels = [0] * (_VOWEL_BANDS + 1)
        self._ranks = array("I")
        self._commoner_than: dict[int, int] = {}
        # more_than[letter][n] is the set of words that have the letter more than n times.
        more_than: dict[str, list[int]] = {letter: [0] for letter in ALPHABET}
        for length in judge.word_lengths():
            self._shelve(judge.accepted_words("bluff", limit, length), length, more_than)
        self.everything = (1 << len(self.words)) - 1
        self._leaner: list[int] = list(accumulate(self._by_vowels, or_))
        self.containing = {letter: sets[0] for letter, sets in more_than.items()}
        self.at_most = {
            letter: [self.everything ^ words for words in sets if words]
            for letter, sets in more_than.items()
        }

    def commoner_than(self, limit: int) -> int:
        if limit not in self._commoner_than:
            digits = "".join(["01"[rank < limit] for rank in reversed(self._ranks)])
            self._commoner_than[limit] = int(f"0{digits}", 2)
        return self._commoner_than[limit]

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

    def _shelve(
        self, ranked: list[tuple[int, str, bool]], length: int, more_than: dict[str, list[int]]
    ) -> None:
        # Anagrams use the same cards, so only the commonest of them is needed.
        anagrams: dict[str, tuple[int, str, bool]] = {}
        for entry in sorted(ranked, key=lambda entry: not entry[2]):
            anagrams.setdefault("".join(sorted(entry[1])), entry)
        if not anagrams:
            return
        ranks, words, sayable = zip(*anagrams.values(), strict=True)
        start = len(self.words)
        self.words += reversed(words)
        self._ranks.extend(reversed(ranks))
        everything = (1 << len(words)) - 1
        self.of_length[length] = everything << start
        self.sayable |= int(bytes(sayable).translate(_FLAGS_AS_DIGITS), 2) << start
        vowels = bytes(len(word.encode().translate(None, _CONSONANTS)) for word in words)
        for count in set(vowels):
            having = int(vowels.translate(_only(count)), 2) << start
            self._by_vowels[round(_VOWEL_BANDS * count / length)] |= having
        text = "".join(words).encode()
        for letter, sets in more_than.items():
            marks = text.translate(_only(ord(letter)))
            at_least = [everything]
            for position in range(length):
                here = int(marks[position::length], 2)
                if at_least[-1] & here:
                    at_least.append(0)
                for count in range(len(at_least) - 1, 0, -1):
                    at_least[count] |= at_least[count - 1] & here
            sets += [0] * (len(at_least) - 1 - len(sets))
            for count, found in enumerate(at_least[1:]):
                sets[count] |= found << start


def _only(code: int) -> bytes:
    """A translation that marks one byte with the digit 1 and all others with 0."""
    return b"0" * code + b"1" + b"0" * (255 - code)
