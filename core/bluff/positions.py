"""Games set out by hand rather than dealt, for lessons and practice."""

from collections.abc import Sequence

from wordparty.core.bluff.deck import english_deck
from wordparty.core.bluff.state import State, Turn
from wordparty.core.bluff.turns import table_of
from wordparty.core.setup import Setup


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
