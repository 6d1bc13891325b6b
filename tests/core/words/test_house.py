import pytest

from wordparty.core.refusal import Refusal
from wordparty.core.words.dictionary import HouseWords
from wordparty.core.words.house import parse_house_words


@pytest.mark.parametrize(
    "text",
    [
        "blorp\nsnarf\npiñata",
        "Blorp, SNARF ,piñata,\n",
        "blorp;snarf\n\npin\u0303ata.\nblorp\n",
        "Family favourites:\n\n  blorp \n  snarf\n  piñata\n",
        "Our words: blorp, snarf, piñata",
        "Game night\n==========\n- blorp\n* snarf\n• piñata",
        "# Put ! before a word to ban it\n1. blorp\n2) snarf # from Gran\n3 piñata",
        "Words\nblorp, snarf\npiñata",
        "blorp: a wet noise, or splash\nsnarf - gobble\npiñata:",
        "blorp (a noise), snarf (gobble), “piñata”",
        'word,meaning\nblorp,"wet, loud"\nsnarf,gobble\n,\npiñata,',
        "sep=;\nwho;Word\nAda;blorp\nBen;snarf\n;piñata",
        "List:\nnumber\tword\n1\tblorp\n2\tsnarf\n\tpiñata",
    ],
)
def test_a_list_gives_its_words_however_it_is_laid_out(text):
    assert parse_house_words(text) == HouseWords(added=("blorp", "snarf", "pinata"))


@pytest.mark.parametrize(
    "text",
    [
        "blorp\n!qi\n! za",
        "- blorp\n- !qi\n- !za",
        "blorp, qi, !qi, !za",
        "Banned:\nqi\nza\nAllowed:\nblorp",
        "Ban: qi, za\nAdd: blorp",
        "# Banned words\nqi\nza\n# Extra words\nblorp",
        "# some we ban are marked below\nblorp\n!qi\n!za",
    ],
)
def test_a_mark_or_a_heading_bans_words(text):
    assert parse_house_words(text) == HouseWords(added=("blorp",), banned=("qi", "za"))


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ("ice cream", "commas"),
        ("r2d2", "letters A to Z"),
        ("\x1b[31mred", "letters A to Z"),
        ("x", "2 to 64 letters"),
        ("x" * 200_000, "2 to 64 letters"),
        ("-qi", "To ban a word"),
        ("snarf: gobble, zonk: sleep", "a line of their own"),
    ],
    ids=lambda value: value[:12],
)
def test_an_unclear_line_is_named(line, cure):
    with pytest.raises(Refusal, match=f"^line 3: .*{cure}") as refusal:
        parse_house_words(f"blorp\n\n{line}\n")
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 160
