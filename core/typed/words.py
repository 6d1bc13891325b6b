"""Words as they are typed in a sentence: punctuation round a word is not part of it."""

import re
import unicodedata

from wordparty.core.text import clean


def bare_word(text: str, keep: str = "") -> str:
    """`Kite.` is `Kite`. Marks inside a word stay, so that the judge can name them."""
    word = clean(text)
    marks = {char for char in word if unicodedata.category(char)[0] in "PZ" or char in "`´<>~"}
    return word.strip("".join(marks - set(keep)))


def bare_words(text: str) -> list[str]:
    """The words of a line, between spaces, commas, semicolons or slashes."""
    return list(filter(None, map(bare_word, re.split(r"[\s,;/，、]+", text))))
