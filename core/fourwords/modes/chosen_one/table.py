"""What the players of The Chosen One do and see, and the words that its stack can make."""

from msgspec import Struct

from wordparty.core.fourwords.flat_tiles import Spread, check_spots
from wordparty.core.fourwords.modes.chosen_one.steady_hand import Wobble
from wordparty.core.fourwords.state import WordCall, WordView
from wordparty.core.fourwords.tiles.faces import FACES, Edge
from wordparty.core.fourwords.tiles.joins import fits, join
from wordparty.core.fourwords.tiles.pairing import Pairing, Spots, paired
from wordparty.core.game import Action
from wordparty.core.refusal import Refusal

MOST_CHOSEN_POINTS = 4


class Open(WordCall, tag="open", frozen=True):
    """The first tile becomes The Chosen One."""

    turn: int
    word: str
    spots: Spots


class Cover(WordCall, tag="cover", frozen=True):
    turn: int
    word: str
    spot: int


class Steady(Action, tag="steady", frozen=True):
    turn: int
    landed: bool


class Chosen(Struct, frozen=True):
    spot: int
    face: int
    edge: int

    @property
    def pair(self) -> Edge:
        return FACES[self.face][self.edge]


class Laid(Struct, frozen=True):
    """A tile on the stack beside The Chosen One, and the word that it made."""

    seat: int
    pairing: Pairing
    finder: int | None = None
    witness: int | None = None


class Round(Struct, frozen=True):
    chosen: Chosen
    stack: tuple[Laid, ...]

    @property
    def taken(self) -> tuple[int, ...]:
        return tuple({spot: None for laid in self.stack for spot in laid.pairing.spots})

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(laid.pairing.join.word for laid in self.stack)


class ChosenTable(Struct, frozen=True):
    turn: int
    player: int
    spread: Spread
    round: Round | None  # None until the opener has chosen.
    last: Round | None
    held: Laid | None  # The tile that is being lowered onto the stack.
    wobble: Wobble | None
    out: tuple[int, ...]


class ChosenView(WordView[ChosenTable], frozen=True):
    pass


def opening(spread: Spread, spots: Spots, word: str) -> tuple[Chosen, Pairing]:
    """The best way to make the word with a cheap enough pair on the first tile."""
    check_spots(*spots)
    one, other = spread[spots[0]], spread[spots[1]]
    ways = [
        (Chosen(spots[0], one, fit.edges[0]), paired(fit.join, spots, (one, other), fit.edges))
        for fit in fits(one, other, word)
        if FACES[one][fit.edges[0]].pair
    ]
    if not ways:
        halves = f"{word[:2].upper()} nor {word[2:]}"
        raise Refusal(f"The Chosen One needs a pair, and tile {spots[0] + 1} has neither {halves}.")
    allowed = [way for way in ways if way[0].pair.points <= MOST_CHOSEN_POINTS]
    if not allowed:
        pair = ways[0][0].pair
        raise Refusal(
            f"{pair.label} is worth {pair.points}. "
            f"The chosen pair must be worth {MOST_CHOSEN_POINTS} or less."
        )
    return max(allowed, key=lambda way: way[1].merit)


def check_word(now_playing: Round, word: str) -> None:
    pair = now_playing.chosen.pair
    if pair.pair != (word[:2] if pair.white else word[2:]):
        end = "start" if pair.white else "end"
        raise Refusal(f"Every word in this round must {end} with {pair.label.upper()}.")
    if word in now_playing.words:
        raise Refusal(f"{word.upper()} has been made in this round already.")


def covering(spread: Spread, now_playing: Round, spot: int, word: str) -> Pairing:
    """The best way to finish the chosen pair's word with another tile."""
    check_word(now_playing, word)
    check_spots(spot)
    if spot in now_playing.taken:
        raise Refusal(f"Tile {spot + 1} is in the centre. Choose another.")
    chosen, face = now_playing.chosen, spread[spot]
    ways = (
        paired(made, (chosen.spot, spot), (chosen.face, face), (chosen.edge, index))
        for index, edge in enumerate(FACES[face])
        if (made := join(chosen.pair, edge, word))
    )
    return max(ways, key=lambda way: way.merit)
