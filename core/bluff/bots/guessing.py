"""What a seat can work out about the cards and the players that it cannot see into."""

from collections import Counter
from functools import lru_cache
from random import Random

from wordparty.core.bluff.deck import choose_deck
from wordparty.core.bluff.finding import ease
from wordparty.core.bluff.view import BluffView
from wordparty.core.bots.bot import Bot
from wordparty.core.words.judge import Judge

# A record counts for little until it is longer than this many challenges.
_PRIOR = 3.0


def imagine_tables(view: BluffView, bot: Bot, count: int, *, memory: bool = True) -> list[str]:
    """Tables that fit what the seat knows, with the unknown cards drawn from those unseen."""
    peeked = getattr(view.phase, "peeked", None)
    known = [
        spot.letter if spot.up or memory or at == peeked else ""
        for at, spot in enumerate(view.table)
    ]
    if all(known):
        return ["".join(known)]
    played = "".join(played.letters for played in view.rounds) if memory else ""
    unseen = list((_deck(bot.judge) - Counter("".join(known) + view.hand + played)).elements())
    rng = Random(f"{bot.seed}/imagine/{view.move}")
    draws = (iter(rng.sample(unseen, known.count(""))) for _ in range(count))
    return ["".join(letter or next(drawn) for letter in known) for drawn in draws]


def form(view: BluffView, seat: int) -> float:
    """How often a player has made a table, against how easy their tables looked."""
    faced = [played for played in view.rounds if played.challenged == seat]
    expected = sum(ease(played.letters, view.marks) for played in faced)
    return min(1.1, (sum(played.made for played in faced) + 0.85 * _PRIOR) / (expected + _PRIOR))


def suspicion(view: BluffView) -> float:
    """How likely this seat's next move is to be challenged, going by the game so far."""
    challenged = sum(played.challenged == view.seat for played in view.rounds)
    own_moves = (view.move - len(view.rounds)) / len(view.names)
    return min(0.9, (challenged + 0.4 * _PRIOR) / (own_moves + _PRIOR))


@lru_cache(maxsize=4)
def _deck(judge: Judge) -> Counter[str]:
    return Counter(choose_deck(judge)[0])
