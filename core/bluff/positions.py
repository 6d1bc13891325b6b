"""Games set out by hand rather than dealt, for lessons and practice."""

from collections.abc import Sequence

from wordparty.core.bluff.deck import english_deck
from wordparty.core.bluff.sheet import FACE_DOWN
from wordparty.core.bluff.state import Card, State, Turn
from wordparty.core.setup import Setup


def table_of(letters: str) -> tuple[Card, ...]:
    return tuple(Card(letter, up=at >= FACE_DOWN) for at, letter in enumerate(letters))


def set_out(setup: Setup, table: str, hands: Sequence[str], draw_pile: str = "") -> State:
    """The first seat is about to peek. The table's first four letters lie face down."""
    return State(
        setup=setup,
        marks=english_deck()[1],
        draw_pile=draw_pile,
        hands=tuple(hands),
        piles=("",) * len(hands),
        table=table_of(table),
        phase=Turn(setup.first, None),
    )
