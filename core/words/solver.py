"""Splits a table of letters into words that use them all."""

from functools import lru_cache

from wordparty.core.words.judge import Judge
from wordparty.core.words.spelling import ALPHABET, fold


@lru_cache(maxsize=8)
def _index(judge: Judge, limit: int | None) -> tuple[list[str], dict[str, list[int]]]:
    best: dict[str, str] = {}
    for _, word in judge.list_vocabulary("bluff", limit):
        best.setdefault("".join(sorted(word)), word)
    words = sorted(best.values(), key=lambda word: -len(word))[::-1]
    over = {}
    for letter in ALPHABET:
        counts = [word.count(letter) for word in reversed(words)]
        over[letter] = [
            int("0" + "".join("01"[count > have] for count in counts), 2)
            for have in range(max(counts, default=0) + 1)
        ]
    return words, over


def solve(
    letters: str, judge: Judge, *, limit: int | None = None, effort: int | None = None
) -> tuple[str, ...] | None:
    words, over = _index(judge, limit)
    failed: set[str] = set()
    steps = 0

    def search(rest: str) -> tuple[str, ...] | None:
        nonlocal steps
        if not rest:
            return ()
        if rest in failed:
            return None
        fits = [(1 << len(words)) - 1] * (rest.count("?") + 1)
        for letter in ALPHABET:
            for needy in over[letter][rest.count(letter) :][: len(fits)]:
                fits = [f & ~needy | p for f, p in zip(fits, [0, *fits], strict=False)]
        pivot = next((c for c in "qjxzvwkfbghmpycdulntsroiae" if c in rest), None)
        options = fits[-1] & over[pivot][0] if pivot else fits[-1]
        while options and (effort is None or steps < effort):
            steps += 1
            at = options.bit_length() - 1
            options ^= 1 << at
            left = rest
            for letter in words[at]:
                left = left.replace(letter if letter in left else "?", "", 1)
            if (found := search(left)) is not None:
                return (words[at], *found)
        failed.add(rest)
        return None

    return search("".join(sorted(fold(letters))))
