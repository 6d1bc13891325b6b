"""Which words a FourWords bot knows, and how long it takes to find one."""

from random import Random

from wordparty.core.bots.bot import Bot, Trait
from wordparty.core.fourwords.tiles.wordbook import Wordbook, wordbook
from wordparty.core.view import View

# The usual seconds to find a word. Short enough that a table of bots does not drag.
THINKING = Trait(7.0, 4.0)
_SPREAD = 0.35


def known_words(bot: Bot) -> Wordbook:
    return wordbook(bot.judge, bot.vocabulary)


def thinking_time(bot: Bot, chance: Random, effort: float = 1.0) -> float:
    return bot[THINKING] * effort * chance.lognormvariate(0, _SPREAD)


def when_ready(view: View, bot: Bot, effort: float = 1.0) -> float:
    """When a bot makes its move in a turn of its own: after some thought, and in time."""
    status = view.status
    at = status.since + thinking_time(bot, bot.random(view, "thinking"), effort)
    if status.timer is None:
        return at
    return min(at, status.since + 0.9 * status.timer.left(status.since))
