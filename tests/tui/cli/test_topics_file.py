import pytest

from wordparty.core.fourwords.modes.topics.topic_list import PRINTED_TOPICS
from wordparty.core.refusal import Refusal
from wordparty.core.setup import Topic
from wordparty.tui.cli.topics_file import read_topics

TOPICS = (Topic("Fruit", ("pear", "plum")), Topic("Café life", ("milk",)), Topic("Our street"))
CLEAN = "Fruit: PEAR, PLUM\nCafé life: MILK\nOur street\n"


def read(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "topics.txt"
    path.write_bytes(text.encode(encoding))
    return read_topics(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
def test_any_encoding_and_line_ending(tmp_path, encoding):
    assert read(tmp_path, CLEAN.replace("\n", "\r\n"), encoding) == TOPICS


@pytest.mark.parametrize(
    "text",
    [
        "Topic List:\n\n- Fruit: PEAR, PLUM,\n- Café life: MILK\n- Our street",
        "# ours\n1. Fruit - pear plum\n2) Café life = milk\n\n3. Our street\n",
        "Fruit,PEAR,PLUM\nCafé life,MILK,\nOur street,,\n,,\n",
        "sep=;\nFruit;PEAR;PLUM\nCafé life;MILK;\nOur street;;\n",
        'Fruit\t"PEAR, PLUM"\n“Café life”\tMILK\nOur street\n',
        "Game night\n\nTopic,Word 1,Word 2\nFruit,PEAR,PLUM\nCafé life,MILK\nOur street\n",
        'Examples;Notes;Topic\n"PEAR\nPLUM";easy;Fruit\nMILK;;Café life\n;hard;Our street\n',
        "Fruit: pear\nCafé life: milk\nOur street\nFRUIT: plum, pear\n",
    ],
)
def test_the_ways_that_people_write_a_list(tmp_path, text):
    assert read(tmp_path, text) == TOPICS


def test_commas_before_a_colon_belong_to_the_name(tmp_path):
    assert read(tmp_path, "Rock, paper: ROCK") == (Topic("Rock, paper", ("rock",)),)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Fruit: PEAR\nPets: HAMSTER", "line 2: HAMSTER is not four letters"),
        ("Fruit, Holidays, Sports", "one topic on each line"),
        ("x" * 31, "line 1: A topic's name has at most 30"),
        ("Topic,Word\n,PEAR", "line 2: A topic needs a name"),
        ("Topic,Word\n", "no topics below this header"),
        ("\n# nothing\n", "has no topics in it"),
        ("\n".join(f"Number {n}" for n in range(201)), "line 201: A file holds at most 200"),
        ("Many: " + " ".join(f"aaa{c}" for c in "abcdefghijk"), "Many has 11 examples"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, text, cause):
    with pytest.raises(Refusal, match=cause):
        read(tmp_path, text)


def test_the_sheet_prints_sixteen_topics_with_five_examples_each():
    assert [len(topic.examples) for topic in PRINTED_TOPICS] == [5] * 16
