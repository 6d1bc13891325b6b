"""Depth-first search for words that use up a table's cards, within a count of steps."""

from wordparty.core.words.spelling import ALPHABET, WILD
from wordparty.core.words.word_index import WordIndex
from wordparty.core.words.work import Work

Split = tuple[str, ...]

# A step's cost in work grows with the index.
_STEP_COST = 12
_WORDS_A_UNIT = 2500
_STEPS_TO_START = 20


class OutOfSteps(Exception):
    """The search stopped with no answer either way."""


class SplitSearch:
    """One table's search in one set of words. It remembers dead ends from run to run."""

    def __init__(self, index: WordIndex, letters: str, words: int, work: Work) -> None:
        self.index = index
        self._work = work
        self._step_cost = _STEP_COST + len(index.words) / _WORDS_A_UNIT
        self._dead_ends: set[tuple[str, int | None]] = set()
        self._steps = 0
        work.spend(_STEPS_TO_START * self._step_cost)
        fitting = [words] * (letters.count(WILD) + 1)
        for letter in ALPHABET:
            for enough in index.at_most[letter][letters.count(letter) :][: len(fitting)]:
                _lack(fitting, enough)
        self.letters = "".join(sorted(letters))
        # Item n is the set of words that the cards can spell with n wilds at most.
        self._fitting = fitting

    @property
    def words(self) -> int:
        """Those that the cards can spell, and that have not been ruled out."""
        return self._fitting[-1]

    def rule_out(self, word: str) -> None:
        self._fitting[-1] &= ~(1 << self.index.words.index(word))

    def run(self, steps: int, most_words: int | None = None) -> Split | None:
        """A split, or None if there is none. Each word tried is a step."""
        self._steps = steps
        return self._search(self.letters, list(self._fitting), most_words)

    def hardest_letter(self, letters: str, words: int) -> str:
        """The letter that fewest of the words have, or "" if there are only wilds."""
        hardest, fewest = "", len(self.index.words) + 1
        for letter in dict.fromkeys(letters.lstrip(WILD)):
            if (count := (words & self.index.containing[letter]).bit_count()) < fewest:
                hardest, fewest = letter, count
                if not count:
                    break
        return hardest

    def _search(self, letters: str, fitting: list[int], most_words: int | None) -> Split | None:
        if not letters:
            return ()
        words = self.index.words
        if whole := fitting[-1] & self.index.of_length[len(letters)]:
            return (words[whole.bit_length() - 1],)
        if most_words == 1:
            return None
        fewer = None if most_words is None else most_words - 1
        # Some word must use the hardest letter, so only those that have it need trying.
        hardest = self.hardest_letter(letters, fitting[-1])
        options = fitting[-1] & self.index.containing[hardest] if hardest else fitting[-1]
        balancing = options and options & self.index.balancing(letters)
        while options:
            self._steps -= 1
            if self._steps < 0:
                raise OutOfSteps
            self._work.spend(self._step_cost)
            place = (balancing or options).bit_length() - 1
            word, bit = words[place], 1 << place
            options ^= bit
            balancing &= options
            rest = without(letters, word)
            if len(rest) > 1 and (rest, fewer) not in self._dead_ends:
                found = self._search(rest, self._narrow(letters, fitting, word, rest), fewer)
                if found is not None:
                    return (word, *found)
                self._dead_ends.add((rest, fewer))
            # No split of these cards has that word, so the later branches need not try it.
            fitting[-1] ^= bit
        return None

    def _narrow(self, letters: str, fitting: list[int], word: str, rest: str) -> list[int]:
        narrowed = fitting[: rest.count(WILD) + 1]
        for letter in set(word):
            for enough in self.index.at_most[letter][rest.count(letter) : letters.count(letter)]:
                _lack(narrowed, enough)
        narrowed[-1] &= fitting[-1]
        return narrowed


def without(letters: str, word: str) -> str:
    # A wild can do all that a letter can, so it never pays to spend it while the letter is there.
    for letter in word:
        letters = letters.replace(letter if letter in letters else WILD, "", 1)
    return letters


def _lack(fitting: list[int], enough: int) -> None:
    """One card fewer: each word outside `enough` now needs one more wild."""
    for wilds in range(len(fitting) - 1, 0, -1):
        fitting[wilds] = fitting[wilds] & enough | fitting[wilds - 1]
    fitting[0] &= enough
