"""How a FourWords bot votes, contests and looks a word up."""

from typing import Any

from wordparty.core.bots.bot import Bot, Plan, Trait
from wordparty.core.fourwords.hearing import Confirm, Contest, Find, GiveUp, Hearing, Retry, Vote
from wordparty.core.fourwords.state import WordView
from wordparty.core.game import Action

_LOOK_UP_SECONDS = Trait(32, 14)


def plan_hearing(view: WordView[Any], hearing: Hearing, bot: Bot) -> Plan[Action] | None:
    chance, since = bot.random(view, "hearing"), view.status.since
    soon = since + chance.uniform(1.0, 2.5)
    listed = bot.judge.accepts(hearing.word, "fourwords")
    claim = hearing.claim_for(view.seat)
    # A bot cannot open another dictionary, so it takes a find on trust if nobody else can check.
    if claim and not _others_seated(hearing, claim.seat, view.seat):
        return Plan(Confirm(claim.seat, True), soon)
    if view.seat not in hearing.waiting:
        return None
    if hearing.phase == "vote":
        return Plan(Vote(hearing.word, _agrees(hearing, view.seat, listed, bot)), soon)
    if hearing.phase == "refused":
        return Plan(Contest() if listed else Retry(), soon)
    if not listed:
        return Plan(GiveUp(), soon)
    return Plan(Find(), since + bot[_LOOK_UP_SECONDS] * chance.uniform(0.6, 1.4))


def _agrees(hearing: Hearing, seat: int | None, listed: bool, bot: Bot) -> bool:
    if hearing.as_printed and not hearing.doubt:
        return listed and bot.judge.rank(hearing.word) < bot.vocabulary
    return listed or _others_seated(hearing, hearing.seat, seat)


def _others_seated(hearing: Hearing, *besides: int | None) -> bool:
    return any(person not in besides for person in hearing.people)
