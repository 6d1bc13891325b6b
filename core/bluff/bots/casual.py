"""Easy and medium bots go by how the table looks. Easy forgets its peeks and often just plays."""

from random import Random
from statistics import fmean
from typing import NamedTuple

from wordparty.core.bluff.actions import Peek, Play, Swap
from wordparty.core.bluff.bots.guessing import imagine_tables
from wordparty.core.bluff.bots.moves import after, open_moves
from wordparty.core.bluff.bots.skill import in_time
from wordparty.core.bluff.finding import ease
from wordparty.core.bluff.view import BluffView
from wordparty.core.bots.bot import Bot


class Habits(NamedTuple):
    memory: bool
    blur: float  # How far its sense of a table can be off.
    doubt: float  # It challenges a table that looks less easy than this.
    swaps: float  # How often it thinks of swapping at all.


_HABITS = {
    "easy": Habits(memory=False, blur=0.4, doubt=0.45, swaps=0.15),
    "medium": Habits(memory=True, blur=0.2, doubt=0.6, swaps=0.4),
}
_GLANCES = 4
_OUT_OF_TURN = 0.3  # It needs this much more doubt to jump in.


def peek(view: BluffView, bot: Bot, rng: Random) -> Peek:
    down = [at for at, spot in enumerate(view.table) if not spot.up]
    unknown = [at for at in down if not view.table[at].letter]
    return Peek(view.move, rng.choice(unknown if unknown and bot.strength >= 4 else down))


def challenges(view: BluffView, bot: Bot, rng: Random) -> bool:
    habits = _HABITS["easy" if bot.strength < 4 else "medium"]
    tables = imagine_tables(view, bot, _GLANCES, memory=habits.memory)
    look = fmean(ease(table, view.marks) for table in tables)
    look *= in_time(len(view.table), 5, view.minute)
    doubt = habits.doubt - _OUT_OF_TURN * (view.seat not in view.status.waiting)
    return look + rng.gauss(0, habits.blur) < doubt


def move(view: BluffView, bot: Bot, rng: Random) -> Play | Swap:
    habits = _HABITS["easy" if bot.strength < 4 else "medium"]
    tables = imagine_tables(view, bot, 2, memory=habits.memory)

    def appeal(move: Play | Swap) -> float:
        look = fmean(ease(after(table, move), view.marks) for table in tables)
        return look + rng.gauss(0, habits.blur)

    return max(open_moves(view, swaps=rng.random() < habits.swaps), key=appeal)
