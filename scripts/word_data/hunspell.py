"""Lists every form that a Hunspell dictionary allows. spylls reads the files."""

from collections.abc import Iterator
from pathlib import Path

from spylls.hunspell import Dictionary
from spylls.hunspell.data.aff import Aff

HUNSPELL = Path("/usr/share/hunspell")


def read_hunspell(name: str) -> Iterator[tuple[str, str]]:
    """Each form, with the stem that it is made from."""
    dictionary = Dictionary.from_files(str(HUNSPELL / name))
    rules = dictionary.aff
    for entry in dictionary.dic.words:
        # A word whose case is fixed is a symbol, such as km.
        if not entry.flags & {rules.FORBIDDENWORD, rules.KEEPCASE}:
            for form, flags in _suffixed(entry.stem, entry.flags, rules):
                if rules.NEEDAFFIX not in flags:
                    yield form, entry.stem
                yield from ((each, entry.stem) for each in _prefixed(form, entry.flags, rules))


def _suffixed(stem: str, flags: set[str], rules: Aff) -> Iterator[tuple[str, set[str]]]:
    """The stem and its forms, each with the flags that say what may be added next."""
    yield stem, flags
    for flag in flags:
        for suffix in rules.SFX.get(flag, ()):
            if stem.endswith(suffix.strip) and suffix.cond_regexp.search(stem):
                form = stem.removesuffix(suffix.strip) + suffix.add
                yield from _suffixed(form, suffix.flags - flags, rules)


def _prefixed(form: str, flags: set[str], rules: Aff) -> Iterator[str]:
    for flag in flags:
        for prefix in rules.PFX.get(flag, ()):
            if form.startswith(prefix.strip) and prefix.cond_regexp.search(form):
                yield prefix.add + form.removeprefix(prefix.strip)
