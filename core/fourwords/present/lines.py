"""How a typed word with tile numbers is read."""

import re
from typing import NamedTuple

from wordparty.core.fourwords.tiles.pairing import Spots
from wordparty.core.refusal import Refusal
from wordparty.core.typed.words import bare_word
from wordparty.core.words.spelling import fold

APPEAL_COMMAND = ("appeal WORD", "make the same move, and put a refused word to the table")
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
    return Typed(bare_word(word), tuple(int(number) - 1 for number in numbers))


def is_command(line: str, command: str) -> bool:
    return line.strip().lower() == command


def split_appeal(line: str) -> tuple[str, bool]:
    """The line without a leading "appeal", and whether it had one."""
    first, _, rest = line.strip().partition(" ")
    return (rest.strip(), True) if first.lower() == "appeal" else (line.strip(), False)


def read_call(line: str) -> tuple[Typed, bool]:
    """What follows any "appeal" and "call", and whether it is an appeal."""
    rest, appeal = split_appeal(line)
    typed = read_typed(rest)
    return typed._replace(word=typed.word.removeprefix("call ")), appeal
