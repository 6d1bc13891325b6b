"""Fuzzes the readers of word and topic lists. A crash or a misreading fails an assertion."""

import argparse

from tests.support.robustness.fuzz_lists import fuzz_lists


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, default=100_000)
    parser.add_argument("--seed", default="1")
    args = parser.parse_args()
    tally, slowest = fuzz_lists(args.files // 4, args.seed)
    print(f"{args.files} files, with no crash or misreading. The readings: {dict(tally)}")
    print(f"The slowest took {slowest:.2f} s of CPU, in both readers together.")


if __name__ == "__main__":
    main()
