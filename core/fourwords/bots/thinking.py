"""Which words a FourWords bot knows, and how long it takes to find one."""

from collections.abc import Container
from random import Random

from msgspec.structs import replace

from wordparty.core.bots.bot import Bot, Trait
from wordparty.core.fourwords.tiles.joins import Join
from wordparty.core.fourwords.tiles.wordbook import Wordbook, wordbook
from wordparty.core.view import View
from wordparty.core.words.judge import EVERYDAY

# The usual seconds to find a word. Short enough that a table of bots does not drag.
THINKING = Trait(7.5, 6.1, 4.9, 4.0)


def known_words(bot: Bot) -> Wordbook:
    return wordbook(bot.judge, bot.vocabulary)


def in_own_words(join: Join, bot: Bot, chance: Random, used: Container[str]) -> Join:
    """A search fills a blank with the commonest word, such as THAT. Any everyday one will do."""
    (start, _), (end, _) = join.parts
    everyday = wordbook(bot.judge, min(bot.vocabulary, EVERYDAY))
    words = [word for word in everyday.matching(start, end) if word not in used]
    return replace(join, word=chance.choice(words)) if words else join


def thinking_time(bot: Bot, chance: Random, effort: float = 1.0, spread: float = 0.35) -> float:
    return bot.today(THINKING) * effort * chance.lognormvariate(0, spread)


def when_ready(view: View, bot: Bot, effort: float = 1.0) -> float:
    """When a bot makes its move in a turn of its own: after some thought, and in time."""
    status = view.status
    at = status.since + thinking_time(bot, bot.random(view, "thinking"), effort)
    if status.timer is None:
        return at
    return min(at, status.since + 0.9 * status.timer.left(status.since))
