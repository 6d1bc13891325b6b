"""What the players of Topics do and see."""

from typing import Literal

from msgspec import Struct

from wordparty.core.fourwords.flat_tiles import Spread, pick_up
from wordparty.core.fourwords.state import WordView
from wordparty.core.fourwords.tiles.pairing import Pairing, Spots
from wordparty.core.game import Action
from wordparty.core.setup import Topic

Phase = Literal["topic", "lists", "make", "shown", "swap"]

LIST_LENGTH = 5
BLANK_WORTH = 3


class Pick(Action, tag="pick", frozen=True):
    """Speak for a topic, whether or not it is on the list."""

    topic: str


class Write(Action, tag="write", frozen=True):
    """The whole list so far. `sure` keeps words that the dictionary lacks."""

    words: tuple[str, ...]
    sure: bool = False


class Object(Action, tag="object", frozen=True):
    """Call the word that was just made off topic."""

    turn: int


class Swap(Action, tag="swap", frozen=True):
    """Write a new word in place of one that the table refused."""

    turn: int
    word: str
    sure: bool = False


class Made(Struct, frozen=True):
    seat: int
    word: str
    points: int


class TopicsTable(Struct, frozen=True):
    phase: Phase
    menu: tuple[Topic, ...]  # Only while the topic is being agreed.
    picks: tuple[str | None, ...]
    topic: Topic | None  # The favourite, and then the agreed one.
    people: bool  # Whether anyone at the table is not a bot.
    written: tuple[int, ...]
    lists: tuple[tuple[str, ...], ...]  # Empty for the others' seats.
    made: tuple[Made, ...]
    spread: Spread
    turn: int
    player: int
    shown: Pairing | None  # The latest word to be made.
    struck: tuple[str, ...]  # The words that the table refused.

    def left(self, seat: int | None) -> tuple[str, ...]:
        """The words that a seat has still to make."""
        return () if seat is None else still_to_make(self.lists[seat], self.made, seat)

    def best_for(self, seat: int | None, spots: Spots) -> str:
        """Which of a seat's words scores most with two tiles."""
        ways = (pick_up(self.spread, spots, word, BLANK_WORTH) for word in self.left(seat))
        best = max(ways, key=lambda way: way.merit, default=None)
        return best.join.word if best else ""


class TopicsView(WordView[TopicsTable], frozen=True):
    pass


def still_to_make(words: tuple[str, ...], made: tuple[Made, ...], seat: int) -> tuple[str, ...]:
    done = [entry.word for entry in made if entry.seat == seat]
    return tuple(word for word in words if word not in done)
