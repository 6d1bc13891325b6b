"""A bot that goes by how the table looks. A weak one forgets its peeks and often just plays."""

from random import Random
from statistics import fmean

from wordparty.core.bluff.actions import Peek, Play, Swap
from wordparty.core.bluff.bots.guessing import imagine_tables
from wordparty.core.bluff.bots.moves import after, open_moves
from wordparty.core.bluff.bots.skill import in_time
from wordparty.core.bluff.finding import ease
from wordparty.core.bluff.view import BluffView
from wordparty.core.bots.bot import Bot, Trait

_MEMORY = Trait(0, 0.7, 1, 1)  # The chance that it has its earlier peeks in mind.
_BLUR = Trait(0.5, 0.27, 0.17, 0.1)  # How far its sense of a table can be off.
_DOUBT = Trait(0.42, 0.55, 0.6, 0.6)  # It challenges a table that looks less easy than this.
_SWAPS = Trait(0.1, 0.35, 0.4, 0.4)  # How often it thinks of swapping at all.
_GLANCES = 4
_OUT_OF_TURN = 0.3  # It needs this much more doubt to jump in.


def peek(view: BluffView, bot: Bot, rng: Random) -> Peek:
    down = [at for at, spot in enumerate(view.table) if not spot.up]
    unknown = [at for at in down if not view.table[at].letter]
    return Peek(view.move, rng.choice(unknown if unknown and _remembers(view, bot) else down))


def challenges(view: BluffView, bot: Bot, rng: Random) -> bool:
    tables = imagine_tables(view, bot, _GLANCES, memory=_remembers(view, bot))
    look = fmean(ease(table, view.marks) for table in tables)
    look *= in_time(len(view.table), 5, view.minute)
    doubt = bot[_DOUBT] - _OUT_OF_TURN * (view.seat not in view.status.waiting)
    return look + rng.gauss(0, bot[_BLUR]) < doubt


def move(view: BluffView, bot: Bot, rng: Random) -> Play | Swap:
    tables = imagine_tables(view, bot, 2, memory=_remembers(view, bot))

    def appeal(move: Play | Swap) -> float:
        look = fmean(ease(after(table, move), view.marks) for table in tables)
        return look + rng.gauss(0, bot[_BLUR])

    return max(open_moves(view, swaps=rng.random() < bot[_SWAPS]), key=appeal)


def _remembers(view: BluffView, bot: Bot) -> bool:
    return Random(f"{bot.seed}/memory/{view.move}").random() < bot[_MEMORY]
