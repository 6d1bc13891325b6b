"""A Bluff Words bot."""

from wordparty.core.bluff import actions
from wordparty.core.bluff.actions import BluffAction
from wordparty.core.bluff.state import Hearing
from wordparty.core.bluff.view import BluffView
from wordparty.core.bots.bot import Bot, Plan
from wordparty.core.words.solver import solve


def plan(view: BluffView, bot: Bot) -> Plan[BluffAction] | None:
    rng, move = bot.random(view), view.move
    at = view.status.since + rng.uniform(1, 3)
    if view.can("peek"):
        return Plan(actions.Peek(move, rng.randrange(4)), at)
    if view.can("play"):
        if view.can("challenge") and rng.random() < 0.4:
            return Plan(actions.Challenge(move), at)
        if view.can("swap") and rng.random() < 0.3:
            return Plan(actions.Swap(move, rng.randrange(4), rng.choice(view.hand)), at)
        return Plan(actions.Play(move, rng.choice(view.hand)), at)
    if view.can("lay"):
        words = (
            None if view.laid else solve(view.letters, bot.judge, limit=bot.vocabulary, effort=60)
        )
        return Plan(actions.Lay(move, " ".join(words)) if words else actions.GiveUp(move), at + 8)
    if view.can("vote") and isinstance(view.phase, Hearing):
        return Plan(actions.Vote(view.phase.word, True), at)
    if view.can("pass"):
        return Plan(actions.Pass(move), at)
    return Plan(actions.LastWord(""), at) if view.can("lastword") else None
