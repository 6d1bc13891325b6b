"""How the modes without a board read a typed word with tile numbers, and list their tiles."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordparty.core.fourwords.bots.searching import spot_of
from wordparty.core.fourwords.flat_tiles import Spread
from wordparty.core.fourwords.tiles.faces import FACES, describe_face
from wordparty.core.fourwords.tiles.joins import read_word
from wordparty.core.fourwords.tiles.pairing import Spots
from wordparty.core.refusal import Refusal
from wordparty.core.words.spelling import fold
from wordparty.tui.plain.fourwords import split_appeal

PASS_COMMAND = ("pass", "give up this turn")
CALL_COMMAND = ("call WORD", "play a word that is also a command, such as PASS")


class Typed(NamedTuple):
    """Such as "hill 12 37", in any order."""

    word: str
    spots: tuple[int, ...]

    def two_spots(self) -> Spots:
        if len(self.spots) != 2:
            raise Refusal("Give the numbers of two tiles, such as 12 37.")
        return self.spots[0], self.spots[1]

    def __str__(self) -> str:
        return " ".join(filter(None, (self.word, *(str(spot + 1) for spot in self.spots))))


def read_typed(text: str) -> Typed:
    numbers = re.findall("[0-9]{1,4}", text)
    word = " ".join(re.sub("[0-9,+]", " ", fold(text)).split())
    return Typed(word, tuple(int(number) - 1 for number in numbers))


def is_command(line: str, command: str) -> bool:
    return line.strip().lower() == command


def read_call(line: str) -> tuple[Typed, bool]:
    """What follows any "appeal" and "call", and whether it is an appeal."""
    rest, appeal = split_appeal(line)
    typed = read_typed(rest)
    return typed._replace(word=typed.word.removeprefix("call ")), appeal


def check_tiles_given(typed: Typed, spread: Spread, taken: Sequence[int] = ()) -> None:
    """A word alone is answered with where its pairs lie, in place of a glance over the tiles."""
    if typed.word and not typed.spots:
        word, places = read_word(typed.word), []
        for pair, white in ((word[:2].upper(), True), (word[2:], False)):
            spot = spot_of(spread, pair.lower(), white, taken)
            places.append(f"{pair} " + ("shows nowhere" if spot is None else f"is on {spot + 1}"))
        raise Refusal(f"Add tile numbers to your word. {places[0]}, and {places[1]}.")


def describe_stacks(tops: Sequence[int], heights: Sequence[int]) -> list[str]:
    return [
        f"Stack {number}, {height} high: {describe_face(face)}."
        for number, (face, height) in enumerate(zip(tops, heights, strict=False), 1)
    ]


def describe_spread(spread: Spread, taken: Sequence[int] = ()) -> list[str]:
    """By pair rather than by tile, since a listener cannot glance over fifty tiles."""
    lines = []
    for white, title in ((True, "Starts"), (False, "Ends")):
        found: dict[str, int] = {}
        for spot, face in enumerate(spread):
            for edge in FACES[face]:
                if edge.pair and edge.white == white and spot not in taken:
                    found.setdefault(f"{edge.label} ({edge.points})", spot + 1)
        pairs = ", ".join(f"{pair} {number}" for pair, number in sorted(found.items()))
        lines.append(f"{title}, each with its (points) and a tile that shows it: {pairs}.")
    return [*lines, "Every tile also has a blank. Type a word alone to hear where its pairs are."]
