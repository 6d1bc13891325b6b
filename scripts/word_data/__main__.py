"""Writes core/words/data from Debian's scowl and wordnet-base, and from pyspellchecker."""

import argparse
import shutil
from importlib.metadata import distribution
from pathlib import Path

from scripts.word_data.english import english_entries
from scripts.word_data.meanings import Meanings
from scripts.word_data.other_languages import entries_for
from scripts.word_data.sources import SCOWL, letter_frequencies
from scripts.word_data.wordnet import WORDNET, WordNet
from wordparty.core.words.definitions import DEFINITIONS_PATH, pack_definitions
from wordparty.core.words.dictionary import LANGUAGES
from wordparty.core.words.lexicon import DATA, EVERYDAY, lexicon_path, pack_lexicon


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.word_data", description=__doc__)
    parser.add_argument("--only", choices=LANGUAGES, help="build one language")
    only = parser.parse_args().only
    if not SCOWL.is_dir() or not WORDNET.is_dir():
        parser.error("install the sources first: apt-get install scowl wordnet-base")
    for language in [only] if only else LANGUAGES:
        if language == "en":
            wordnet = WordNet()
            entries = english_entries(wordnet)
            _write(DEFINITIONS_PATH, pack_definitions(Meanings(wordnet, entries).build()))
        else:
            entries = entries_for(language)
        common = [word for word, entry in entries.items() if entry.rank < EVERYDAY]
        packed = pack_lexicon(language, entries.items(), letter_frequencies(common))
        _write(lexicon_path(language), packed)
    _copy_licences()


def _write(path: Path, data: bytes) -> None:
    # A running game never sees half a file.
    draft = path.with_suffix(".draft")
    draft.write_bytes(data)
    draft.replace(path)
    print(f"{path.name}: {len(data):,} bytes")


def _copy_licences() -> None:
    shutil.copyfile("/usr/share/doc/scowl/copyright", DATA / "LICENSE-scowl.txt")
    shutil.copyfile("/usr/share/doc/wordnet-base/copyright", DATA / "LICENSE-wordnet.txt")
    licence = next(it for it in distribution("pyspellchecker").files or () if it.name == "LICENSE")
    shutil.copyfile(licence.locate(), DATA / "LICENSE-pyspellchecker.txt")


if __name__ == "__main__":
    main()
