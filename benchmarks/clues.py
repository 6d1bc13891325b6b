"""How often a Charades bot's first idea is right: python -m benchmarks.clues [--misses]"""

import argparse
from pathlib import Path

from wordparty.core.fourwords.bots.associations import brings_to_mind
from wordparty.core.tally import share
from wordparty.core.words.judge import load_judge

DATA = Path(__file__).parent / "data"


def first_ideas(path: Path) -> list[tuple[str, str, str]]:
    """Each word, its clue, and what the clue first brings to mind."""
    lines = (line for line in path.read_text("utf-8").splitlines() if not line.startswith("#"))
    clues = (line.split(": ", 1) for line in lines)
    return [
        (word, clue, next(iter(brings_to_mind(clue, load_judge())), "")) for word, clue in clues
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list those of the tuning set")
    misses = parser.parse_args().misses
    for path in sorted(DATA.glob("clues-*.txt")):
        ideas = first_ideas(path)
        wrong = [(word, clue, idea) for word, clue, idea in ideas if idea != word]
        print(f"{path.stem}: {share(len(ideas) - len(wrong), len(ideas))} of {len(ideas)}")
        for word, clue, idea in wrong if misses and path.stem == "clues-tuning" else ():
            print(f"  {clue}: {idea.upper()}, not {word.upper()}")


if __name__ == "__main__":
    main()
