"""How an evening stands, and who wins it.

Modes score on different scales and seat different numbers, so a game counts as the share of one's
rivals that one beat. The average is fair to a latecomer. Everyone starts with one even game, so
that a single win does not outweigh several.
"""

from collections.abc import Iterable, Sequence

from wordparty.core.outcome import Feat, Result
from wordparty.core.table.view import Deal, Standing
from wordparty.core.text import listed

FEAT_TITLES = {"word": "Best word", "bluff": "Best bluff", "race": "Closest race"}
_MOST_STANDINGS = 30


def form(standing: Standing) -> int:
    """Out of 100."""
    return round(100 * (0.5 + standing.share) / (1 + standing.rated))


def standings_after(
    standings: Sequence[Standing], dealt: Deal, result: Result, lowest_wins: bool
) -> tuple[Standing, ...]:
    marks = [
        (seat in result.winners, -score if lowest_wins else score)
        for seat, score in enumerate(result.scores)
    ]
    by_member = {standing.member: standing for standing in standings}
    for seat, (member, name) in enumerate(zip(dealt.seats, dealt.names, strict=True)):
        before = by_member.get(member, Standing(member, name))
        beaten, level = sum(mark < marks[seat] for mark in marks), marks.count(marks[seat]) - 1
        by_member[member] = Standing(
            member,
            name,
            games=before.games + 1,
            wins=before.wins + (seat in result.winners),
            points=before.points + beaten,
            rated=before.rated + 1,
            share=before.share + (beaten + level / 2) / (len(marks) - 1),
        )
    gone = [member for member in by_member if member not in dealt.seats]
    for member in gone[: max(0, len(by_member) - _MOST_STANDINGS)]:
        del by_member[member]
    return tuple(sorted(by_member.values(), key=_rank))


def champions(standings: Sequence[Standing]) -> list[Standing]:
    return [each for each in standings if _rank(each) == _rank(standings[0])]


def best_feats(feats: Iterable[Feat]) -> tuple[Feat, ...]:
    """One of each kind. The earlier keeps a tie."""
    ranked = sorted(feats, key=lambda feat: -feat.merit)
    firsts = (next((each for each in ranked if each.kind == kind), None) for kind in FEAT_TITLES)
    return tuple(filter(None, firsts))


def word_feats(dealt: Deal, result: Result, title: str) -> list[Feat]:
    return [
        Feat("word", w.points, f"{w.shown}, {w.points} for {dealt.names[w.seat]} in {title}")
        for w in result.words
    ]


def crown(standings: Sequence[Standing]) -> str:
    names = [each.name for each in champions(standings)]
    return f"{listed(names)} {'wins' if len(names) == 1 else 'share'} the evening!"


def closing_words(standings: Sequence[Standing], feats: Sequence[Feat]) -> list[str]:
    """Nothing where no game was finished."""
    told = (f"{FEAT_TITLES[feat.kind]}: {feat.text}." for feat in feats)
    return [crown(standings), *told] if standings else []


def _rank(standing: Standing) -> tuple[int, int]:
    return -form(standing), -standing.wins
