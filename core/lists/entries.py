"""What one house word may be, whether it comes from a file or is typed in the lobby."""

from wordparty.core.refusal import Refusal
from wordparty.core.typed.words import bare_word
from wordparty.core.words.spelling import fold, is_spelled

LONGEST_WORD = 64


def house_word(text: str) -> str:
    """One entry as the cards spell it. The refusal's text is a clause that gives the cause."""
    word = fold(bare_word(text[: LONGEST_WORD * 4]).rstrip("+$^")).strip()
    if text.startswith("-") and is_spelled(word):
        raise Refusal("to ban a word, put ! before it; a bullet needs a space after it")
    if len(word.split()) > 1:
        raise Refusal("it is not one word; put commas between words")
    if not is_spelled(word):
        raise Refusal("a word has only the letters A to Z, accents aside")
    if not 2 <= len(word) <= LONGEST_WORD:
        raise Refusal(f"a word has 2 to {LONGEST_WORD} letters")
    return word
