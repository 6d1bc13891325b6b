"""Cards have no accents, so a game keeps the spelling of each word that needs them."""

from collections.abc import Iterable

from wordparty.core.text import clean
from wordparty.core.typed.words import bare_word
from wordparty.core.words.accents import accented, as_written
from wordparty.core.words.judge import Judge
from wordparty.core.words.spelling import fold

# Each word as its cards have it, and as it is written.
Spellings = tuple[tuple[str, str], ...]


def words_as_written(text: str) -> list[str]:
    """Without punctuation round them. `kit?` may mean a wild, and a lone mark is still no word."""
    typed = clean(text).lower().replace(",", " ").split()
    return list(filter(None, (bare_word(word, keep="?*_") for word in typed))) or typed


def spellings_in(text: str, judge: Judge, earlier: Spellings = ()) -> Spellings:
    """Those of the words in the text, which replace any earlier ones of the same cards.

    Bots and tapped cards give no accents, so a word without any takes its commonest spelling.
    """
    spellings = dict(earlier)
    for typed in words_as_written(text):
        spell = accented if typed.isascii() else as_written
        spellings[fold(typed)] = spell(typed, judge.dictionary.language)
    return tuple((word, spelling) for word, spelling in spellings.items() if word != spelling)


def written(word: str, spellings: Spellings) -> str:
    return dict(spellings).get(word, word)


def shout(words: Iterable[str], spellings: Spellings) -> str:
    return " + ".join(written(word, spellings).upper() for word in words)


def on_cards(word: str, spellings: Spellings) -> str:
    """A letter for each card, with its accent. Two cards that stand for one letter go without."""
    letters = "".join(it if len(fold(it)) == 1 else fold(it) for it in written(word, spellings))
    return letters if len(letters) == len(word) else word
