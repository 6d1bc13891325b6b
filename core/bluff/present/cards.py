"""The ids and faces of cards. A table card is named by its place, so its id tells nothing."""

from wordparty.core.bluff.deck import points
from wordparty.core.bluff.state import Outcome
from wordparty.core.bluff.view import BluffView
from wordparty.core.display.pieces import Card
from wordparty.core.words.spelling import WILD


def face(view: BluffView, id: str, card: str, stands_for: str = "") -> Card:
    return Card(id, (stands_for or card).upper(), points(card, view.marks), wild=card == WILD)


def table_ids(view: BluffView, count: int) -> list[str]:
    number = len(view.rounds) - isinstance(view.phase, Outcome)
    return [f"table{number}-{position}" for position in range(count)]


def hand_ids(hand: str, seat: int | None) -> list[str]:
    """By letter, so that the other cards keep their ids when one is played."""
    return [f"hand{seat}-{card}{hand[:at].count(card)}" for at, card in enumerate(hand)]
