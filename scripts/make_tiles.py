"""Make the 50 FourWords tiles from the dictionary's four-letter words.

Saved games refer to tiles by number, so the set that ships is never remade: this script shows how
it came about, and measures it against today's dictionary.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random

from wordparty.core.words.judge import EVERYDAY, load_judge

FACES = 50  # Of each colour.
BANDS = ((35, 2), (25, 3), (15, 4), (8, 5), (0, 6))  # The fewest words with a pair, and its points.
PRINTED = {"HI": 4, "ll": 2}
FEWEST_EVERYDAY_WORDS = 3
EVENNESS = 0.85  # Below 1, rare pairs get more edges than their share of the words.
SWAPS = 30_000
TARGET = Path(__file__).parent.parent / "core" / "fourwords" / "tile_set.py"

HEADER = '''\
"""The tiles, made by scripts/make_tiles.py. Saved games rely on them: never change one.

A row is a tile's two faces, each read clockwise: a pair with its points, or a blank. White tiles
hold prefixes, in upper case; gray tiles hold suffixes, in lower case.
"""

'''

Face = list[str]


def halves(word: str) -> tuple[str, str]:
    return word[:2].upper(), word[2:]


def count_pairs(words: Iterable[str]) -> Counter[str]:
    return Counter(pair for word in words for pair in halves(word))


def deal_faces(counts: dict[str, int], chance: Random) -> list[Face]:
    """Give each pair edges by how common it is, never two on one face."""
    sizes = [4, 5] * (FACES // 2)
    edges = dict.fromkeys(counts, 1)
    while sum(edges.values()) < sum(sizes):
        edges[max(counts, key=lambda pair: counts[pair] ** EVENNESS / (edges[pair] + 0.5))] += 1
    faces: list[Face] = [[] for _ in sizes]
    for pair in sorted(edges, key=lambda pair: -edges[pair]):
        roomiest = sorted(
            range(FACES), key=lambda at: (len(faces[at]) - sizes[at], chance.random())
        )
        for at in roomiest[: edges[pair]]:
            faces[at].append(pair)
    return faces


def mates_of(words: Iterable[str]) -> dict[str, set[str]]:
    mates: dict[str, set[str]] = {}
    for prefix, suffix in map(halves, words):
        mates.setdefault(prefix, set()).add(suffix)
        mates.setdefault(suffix, set()).add(prefix)
    return mates


def misses(face: Face, others: Sequence[Face], mates: dict[str, set[str]]) -> int:
    """How many faces of the other colour make no word with this one."""
    wanted = {mate for pair in face for mate in mates.get(pair, ())}
    return sum(wanted.isdisjoint(other) for other in others)


def improve(
    white: list[Face], gray: list[Face], mates: dict[str, set[str]], chance: Random
) -> None:
    """Trade pairs between faces of one colour while that helps the worse of the two."""
    for swap in range(SWAPS):
        faces, others = (white, gray) if swap % 2 else (gray, white)
        one, two = chance.sample(faces, 2)
        i, j = chance.randrange(len(one)), chance.randrange(len(two))
        if one[i] in two or two[j] in one:
            continue
        before = misses(one, others, mates) ** 2 + misses(two, others, mates) ** 2
        one[i], two[j] = two[j], one[i]
        if misses(one, others, mates) ** 2 + misses(two, others, mates) ** 2 > before:
            one[i], two[j] = two[j], one[i]


def write_face(face: Face, counts: Counter[str], chance: Random) -> str:
    def points(pair: str) -> int:
        return PRINTED.get(pair) or next(worth for least, worth in BANDS if counts[pair] >= least)

    edges = [f"{pair}{points(pair)}" for pair in face] + ["---"] * (6 - len(face))
    chance.shuffle(edges)
    return " ".join(edges)


def make(words: Sequence[str], everyday: Sequence[str]) -> str:
    chance = Random("wordparty tiles")
    usable = {
        pair: count
        for pair, count in sorted(count_pairs(everyday).items())
        if count >= FEWEST_EVERYDAY_WORDS and not set(pair.lower()) & set("jqx")
    }
    white = deal_faces({pair: n for pair, n in usable.items() if pair.isupper()}, chance)
    gray = deal_faces({pair: n for pair, n in usable.items() if pair.islower()}, chance)
    improve(white, gray, mates_of(everyday), chance)
    counts = count_pairs(words)
    faces = [write_face(face, counts, chance) for face in white + gray]
    rows = "".join(f'    ("{a}", "{b}"),\n' for a, b in zip(faces[::2], faces[1::2], strict=True))
    return f"{HEADER}TILE_SET = (\n{rows})\n"


def report(words: Sequence[str], everyday: Sequence[str]) -> None:
    from wordparty.core.fourwords.tiles.faces import FACES as SHIPPED

    faces = [[edge.label for edge in face if edge.pair] for face in SHIPPED]
    white, gray = faces[:FACES], faces[FACES:]
    for name, known in (("an everyday word", everyday), ("any word", words)):
        mates = mates_of(known)
        share = 1 - sum(misses(face, gray, mates) for face in white) / FACES**2
        print(f"A white face and a gray face make {name} ({len(known)} words): {share:.1%}")
    print("Prefixes:", len({pair for face in white for pair in face}))
    print("Suffixes:", len({pair for face in gray for pair in face}))
    worth = Counter(edge.points for face in SHIPPED for edge in face)
    print("Edges by points:", dict(sorted(worth.items())))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="replace the shipped set first")
    judge = load_judge()
    words = judge.vocabulary("fourwords", length=4)
    everyday = judge.vocabulary("fourwords", EVERYDAY, 4)
    if parser.parse_args().write:
        TARGET.write_text(make(words, everyday), encoding="ascii")
    report(words, everyday)


if __name__ == "__main__":
    main()
