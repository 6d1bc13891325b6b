"""Which parts of one line are entries, and which are a count, a meaning or a label."""

import re
from collections.abc import Callable, Sequence

from msgspec import Struct

from wordparty.core.lists.layout.cells import is_number, split_cells
from wordparty.core.typed.words import bare_word
from wordparty.core.words.spelling import fold, is_spelled

Known = Callable[[str], bool]  # Whether a word is in the dictionary already.

_SMALL_WORD = re.compile(
    r"a|an|the|to|of|in|on|at|by|for|from|with|and|or|but|is|are|was|be|we|you|i|it|this|that"
    r"|these|those|our|your|my|not|as|so|if|when|who|which|will|can|do|has|have|please"
)
_WORD_CLASS = r"(?:n|v|vb|adj|adv|pl|interj|noun|verb|adjective|adverb)"
_ASIDE = re.compile(r"\([^()]*\)|(?<=\s)\[[^\[\]]*\]|(?<=\s)/[^/\s]+/")
_ASIDE_THEN_MEANING = re.compile(r"^(\S+) \([^()]*\) (?=\w)|^(\w{3,})\. (?=[A-Z]\w* \w)")
_ARTICLE = re.compile(r"(?:to|an?|the|der|die|das|le|la|les|el|il|de|het) (?=[^\W\d_]+$)")
_TAG = re.compile(rf"{_WORD_CLASS}\.?|NNP?S?|VB[DGNPZ]?|JJ|RB")
_GAP = re.compile(r"\s{2,}|\s[/•·]\s|(?<=[a-z]{2})/(?=[a-z]{2})")
_REMARK = re.compile(r"\s(?:#|//)")
_RANK = re.compile(r"^\d{1,9}(?:\s*[-–:]\s+|\s+)(?=\D)")
_MEANING = re.compile(rf"[:=→—]|\s[-–]+>?\s|(?<=\w)[-–]\s|\s{_WORD_CLASS}\.\s|…|\.{{3}}")
_AND = re.compile(r"(?:^|\s)(?:and|or|&)\s")
_FEWEST_SPACED = 3
ANNOTATED = "one word a line, with notes after it"


class Habits(Struct, frozen=True):
    """What most lines of a file do. One line alone could be read either way."""

    records: bool = False  # zorb,a ball
    annotated: bool = False  # zorb 120, or ZORB to roll
    spaced: bool = False  # zorb blorp snarf
    articles: bool = False  # to zorb, or der Hund


def habits_of(texts: Sequence[str], known: Known) -> Habits:
    heads = [split_meaning(text)[0] for text in texts]
    rows = [cells for head in heads if len(cells := filled_cells(head)) > 1]
    annotated = {head.split()[0] for head in heads if _is_annotated(head)}
    mostly_rows = len(rows) > len(texts) / 2
    cards = all("\t" in text for text in texts) and _are_flash_cards(rows, known)
    shouted = {head.split()[0] for head in heads if re.fullmatch(r"[A-Z]{2,} [a-z][^A-Z]*", head)}
    return Habits(
        records=cards or (mostly_rows and sum(map(_is_record, rows)) * 2 >= len(rows)),
        annotated=len(annotated | (shouted if len(shouted) > 1 else set())) * 2 > len(texts),
        articles=sum(_ARTICLE.match(head) is not None for head in heads) * 2 > len(texts) > 1,
        spaced=sum(map(_is_spaced, heads)) * 2 > len(texts),
    )


def split_meaning(text: str) -> tuple[str, str | None]:
    """What stands before a colon or a dash, and what follows it."""
    text = _RANK.sub("", _REMARK.split(text, maxsplit=1)[0])
    # `zorb (n.) a ball` has a meaning, though no mark says so.
    text = _ASIDE_THEN_MEANING.sub(r"\1\2: ", text)
    head, *rest = _MEANING.split(_ASIDE.sub("", text).strip(), maxsplit=1)
    return head.strip(), rest[0].strip() if rest else None


def filled_cells(text: str) -> list[str]:
    if text.isalpha():
        return [text]
    cells = split_cells(text)
    if len(cells) == 1:
        cells = _GAP.split(cells[0])
    return [cell for cell in cells if any(map(str.isalnum, cell))]


def habitual_word(text: str, habits: Habits) -> str | None:
    """The word of a line that is like the others, whatever its note may say or look like."""
    if habits.annotated and re.match(r"[A-Z]{2,} [a-z]", text):
        return text.split()[0]
    if habits.records and (start := re.match(r"([^\W\d_]+)(?:\t|[,;](?! ))[^\s,;]", text)):
        return start[1]
    return None


def entries(text: str, habits: Habits, known: Known) -> tuple[list[str], str | None]:
    """The entries, playable or not, and the name of any special reading that found them."""
    if _is_annotated(text) and (habits.annotated or not known(text.split()[0])):
        return text.split()[:1], ANNOTATED
    if habits.articles and (article := _ARTICLE.match(text)):
        return [text[article.end() :]], "words after an article or 'to'"
    filled = filled_cells(text)
    cells = [cell for cell in filled if not is_number(cell)]
    if len(filled) > 1 and cells and (habits.records or _is_record(filled)):
        if _is_sentence(text, cells[0], known):
            return [text], None
        return cells[:1], ANNOTATED
    if len(cells) > 1:
        return [*cells[:-1], *filter(None, _AND.split(cells[-1]))], None
    first, *rest = cells[0].split() if cells else [""]
    if len(rest) > 1 and rest[0] in ("a", "an", "to", "the") and not known(first):
        return [first], ANNOTATED
    if rest and (is_run(first, *rest) or (habits.spaced and _is_spaced(cells[0]))):
        return [first, *rest], "words between spaces"
    return cells, None


def is_one_word(text: str) -> bool:
    return is_spelled(fold(text if text.isalpha() else bare_word(text)))


def is_wordy(text: str) -> bool:
    """More like a meaning or a sentence than a word or a phrase such as ICE CREAM."""
    words = _AND.sub(" ", text).lower().split()
    return len(words) > 3 or (len(words) > 1 and any(map(_SMALL_WORD.fullmatch, words)))


def _is_record(cells: Sequence[str]) -> bool:
    named = [cell for cell in cells if not is_number(cell)]
    notes = [cell for cell in named[1:] if is_wordy(cell) or re.fullmatch(_WORD_CLASS, cell)]
    noted = bool(notes) or len(named) < len(cells)
    return noted and len(named) - len(notes) <= 2


def _are_flash_cards(rows: Sequence[Sequence[str]], known: Known) -> bool:
    """A new word, a tab, and a meaning, which may be one word."""
    if len(rows) < 2 or any(len(row) != 2 for row in rows):
        return False
    glossed = sum(" " in back or (known(back) and not known(front)) for front, back in rows)
    return glossed * 2 >= len(rows)


def _is_sentence(text: str, first: str, known: Known) -> bool:
    return text.startswith(f"{first}, ") and first.istitle() and known(first)


def _is_annotated(text: str) -> bool:
    first, *rest = text.split() or [""]
    if not rest or len(first) < 2 or first[-1] in ",;|" or not is_one_word(first):
        return False
    shouted = first.isupper() and len(rest) > 1 and any(word.islower() for word in rest)
    shouted &= "\t" not in text
    return shouted or all(is_number(each) or _TAG.fullmatch(each) for each in rest)


def _is_spaced(text: str) -> bool:
    words = text.split()
    alike = text.islower() or text.isupper() or (text.istitle() and len(words) > _FEWEST_SPACED)
    plain = all(word.isalpha() and not _SMALL_WORD.fullmatch(word.lower()) for word in words)
    return len(words) >= _FEWEST_SPACED and alike and plain


def is_run(*words: str) -> bool:
    """Too orderly for a phrase, as in AA AB AD AE."""
    if len(words) <= _FEWEST_SPACED or not all(map(str.isalpha, words)):
        return False
    text = "".join(words)
    same_length = len(set(map(len, words))) == 1
    in_order = len(words) > _FEWEST_SPACED + 1 and list(words) == sorted(words)
    return (text.islower() or text.isupper()) and (same_length or in_order)
