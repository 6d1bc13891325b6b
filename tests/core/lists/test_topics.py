import pytest

from wordparty.core.fourwords.modes.topics.topic_list import PRINTED_TOPICS
from wordparty.core.lists.topics import parse_topics
from wordparty.core.refusal import Refusal
from wordparty.core.setup import Topic
from wordparty.net.store.list_files import read_list

TOPICS = (Topic("Fruit", ("pear", "plum")), Topic("Café life", ("milk",)), Topic("Our street"))
CLEAN = "Fruit: PEAR, PLUM\nCafé life: MILK\nOur street\n"


def read(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "topics.txt"
    path.write_bytes(text.encode(encoding))
    return read_list("topics", str(path)).topics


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
        "Fruit:\n- pear\n- plum\nCafé life:\n- milk\nOur street",
        "Fruit:\n  pear\n  plum\nCafé life: milk\nOur street:",
        "# Our topics\n\n## Fruit\n- Pear\n- Plum\n\n## Café life\n1. Milk\n\n## Our street",
        "## Fruit\nThese are all very good for you.\n\npear, plum\n\n## Café life\n- milk\n"
        "## Our street",
        "- Fruit\n  - pear\n  - apple\n  - plum\n- Café life\n  - milk\n- Our street",
        "Fruit\n- PEAR\n- PLUM\n\nCafé life\n- MILK\n\nOur street",
        "Food:\n- Fruit: pear, plum\n- Café life: milk\n\nPlaces:\n- Our street",
        "## Food\n\nPick one of these for the first round.\n\n- **Fruit**: pear, plum\n"
        "- Café life (e.g. milk)\n## Places\n- Our street",
        "Fruit (pear, plum)\nCafé life: espresso, milk.\nOur street: things you walk past",
        "Fruit, pear and plum\nCafé life,espresso,milk\nOur street,12",
        "Here are three topics that you might like:\n```csv\nTopic,Examples\nFruit,pear,plum\n"
        "Café life,milk\nOur street\n```\nLet me know if you would like more!",
        "| Topic | Examples |\n|---|---|\n| Fruit | pear, plum |\n| Café life | milk |\n"
        "| Our street | |",
        "Category,Topic,Words\nFood,Fruit,pear plum\nFood,Café life,milk\nPlaces,Our street,\n"
        "Total,,3",
        "Fruit -> pear, plum\nCafé life [milk]\n'Our street',",
        "Fruit, e.g. pear, plum\nCafé life—milk\nOur street",
        "Fruit\npear, plum\nCafé life: milk\nOur street",
        "Fruit:\n- Apple\n- Pear\n- Plum\n\nCafé life:\n- Milk\n\nOur street:\n- Neighbour",
        "Topic,Example\nFruit,pear\n,plum\nCafé life,milk\nOur street,",
        "Topic: Fruit\nExamples: pear, plum\n\nTopic: Café life\nExamples: milk\nTopic: Our street",
        "- name: Fruit\n  examples: [pear, plum]\n- name: Café life\n  examples:\n    - milk\n"
        "- name: Our street",
        'Fruit = ["pear", "plum"]\n"Café life" = ["milk"]\n"Our street" = []',
        "<h2>Fruit</h2><ul><li>pear<li>plum</ul><h2>Café life</h2><li>milk<h2>Our street</h2>",
        "Fruit,Café life,Our street\npear,milk,\nplum,,",
        '{"Fruit": ["pear", "plum"], "Café life": ["milk"], "Our street": []}',
        '{"Fruit": "pear, plum", "Café life": "milk", "Our street": ""}',
        '{"topics": [{"name": "Fruit", "examples": ["pear", "plum"]},\n'
        '{"name": "Café life", "examples": ["milk"]}, {"name": "Our street"}]}',
    ],
)
def test_the_ways_that_people_write_a_list(tmp_path, text):
    assert read(tmp_path, text) == TOPICS


def test_commas_before_a_colon_belong_to_the_name(tmp_path):
    assert read(tmp_path, "Rock, paper: ROCK") == (Topic("Rock, paper", ("rock",)),)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Category\nFruit\nNames", "Fruit|Names"),
        ("Food,,\npets,,\njobs,,", "Food|pets|jobs"),
        ("Names\nFruit", "Names|Fruit"),
        ("id,category,difficulty\n1,Fruit,easy\n2,Pets,hard", "Fruit|Pets"),
        (
            "Hot, wet or cold things\nSalt, pepper, vinegar",
            "Hot, wet or cold things|Salt, pepper, vinegar",
        ),
        ("Fruit, Holidays, Sports", "Fruit|Holidays|Sports"),
        ("Topics: Fruit, Our street", "Fruit|Our street"),
        ("# Holiday ideas\n- Food\n- Cars", "Food|Cars"),
        ("# ours\nfood\ncars\n\n# theirs\njobs\npets", "food|cars|jobs|pets"),
        ("Topics:\n- food\n- cars", "food|cars"),
        (
            "# Easy\n- Food\n- Cars\n\n# Hard\n- Rivers\n- Birds of prey",
            "Food|Cars|Rivers|Birds of prey",
        ),
        (
            "List 1\n 9. A boy's name\n10. Pets\n\nList 2\n1. Things that are cold.",
            "A boy's name|Pets|Things that are cold.",
        ),
        ("Fruit\npear\nplum\n\nCamping\ntent\nfire", "Fruit|Camping"),
        ("1. Fruit 2. Pets\n3. Top 10 hits", "Fruit|Pets|Top 10 hits"),
        ("Easy:\nFruit\nPets\n\nHard:\nRivers", "Fruit|Pets|Rivers"),
        ("## Easy\n- Food\n- Pets\n\n## Hard\n- Jobs", "Food|Pets|Jobs"),
        ("Round 1: Fruit, Birds\nRound 2: Pets", "Fruit|Birds|Pets"),
        ("Fruit, Pets, Rivers,\nCars, Birds, Old toys", "Fruit|Pets|Rivers|Cars|Birds|Old toys"),
        ("A. A. Milne\nFruit", "A. A. Milne|Fruit"),
        ("## Fruit\n## Camping", "Fruit|Camping"),
        (
            '["Fruit", "Hot, wet or cold", "1980s", "Open at 9:30"]',
            "Fruit|Hot, wet or cold|1980s|Open at 9:30",
        ),
        ('{"categories": ["Food", "Cars"]}', "Food|Cars"),
        (
            "Things that you might find in a shed.\nFruit",
            "Things that you might find in a shed.|Fruit",
        ),
    ],
)
def test_which_lines_are_topics(text, names):
    assert [topic.name for topic in parse_topics(text)[0]] == names.split("|")


@pytest.mark.parametrize(
    ("line", "skipped"),
    [
        ("Pets: HAMSTER", "line 2, 'HAMSTER': an example has four letters"),
        ("x" * 81, "a topic's name has at most 80 characters, not 81"),
        ("# Pets\n- cats\n- dogs", "line 2, 'Pets': it is a comment"),
        (": PLUM", "line 2, 'PLUM': a topic needs a name"),
        ("Many: " + " ".join(f"aaa{c}" for c in "abcdefghijk"), "'aaak': a topic keeps 10"),
    ],
)
def test_what_cannot_be_used_is_skipped_and_named(line, skipped):
    topics, report = parse_topics(f"Fruit: PEAR\n{line}")
    assert topics[0] == Topic("Fruit", ("pear",))
    assert skipped in report[-1]


def test_five_thousand_topics_are_kept():
    topics, report = parse_topics("\n".join(f"Number {n}" for n in range(5001)))
    assert len(topics) == 5000
    assert report[-1] == "Skipped line 5001, 'Number 5000': a list holds at most 5,000 topics."


@pytest.mark.parametrize("text", ["Topic,Word\n", "\n# nothing\n", "Topic,Word\n,PEAR"])
def test_a_file_without_topics_is_refused(tmp_path, text):
    with pytest.raises(Refusal, match="has no topics in it"):
        read(tmp_path, text)


def test_the_sheet_prints_sixteen_topics_with_five_examples_each():
    assert [len(topic.examples) for topic in PRINTED_TOPICS] == [5] * 16
