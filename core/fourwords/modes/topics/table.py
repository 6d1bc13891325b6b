"""What the players of Topics do and see."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from wordparty.core.fourwords.flat_tiles import Spread, halves_shown, pick_up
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


class Shrug(Action, tag="shrug", frozen=True):
    """A bot owns up that it does not know a topic, while there is time to choose another."""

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
    rank: int = 0  # In the dictionary, where 0 is the commonest word.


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
    shrugs: tuple[str | None, ...] = ()  # For each seat, the topic that it last said it lacks.

    def left(self, seat: int | None) -> tuple[str, ...]:
        """The words that a seat has still to make."""
        return () if seat is None else still_to_make(self.lists[seat], self.made, seat)

    def best_for(self, seat: int | None, spots: Spots) -> str:
        """The word that two tiles were most likely picked for: its pairs are on them."""

        def fit(word: str) -> tuple[int, int]:
            way = pick_up(self.spread, spots, word, BLANK_WORTH)
            return sum(halves_shown(way.faces, word)), way.join.points

        return max(self.left(seat), key=fit, default="")


class TopicsView(WordView[TopicsTable], frozen=True, kw_only=True):
    topic: Topic | None = None  # Once it is agreed. A vote covers the table, but not the topic.


def still_to_make(words: tuple[str, ...], made: tuple[Made, ...], seat: int) -> tuple[str, ...]:
    done = [entry.word for entry in made if entry.seat == seat]
    return tuple(word for word in words if word not in done)


def tie_breaker(made: tuple[Made, ...], tied: tuple[int, ...]) -> Made | None:
    """The rarest word that scored for just one of the tied seats. None if there is no tie."""
    scored = [entry for entry in made if entry.seat in tied and entry.points and len(tied) > 1]
    makers = Counter(entry.word for entry in scored)
    own = (entry for entry in scored if makers[entry.word] == 1)
    return max(own, key=lambda entry: entry.rank, default=None)
