"""A table, its ways in and its results, as sentences."""

from collections.abc import Sequence

from wordparty.core.bots.levels import bot_label
from wordparty.core.outcome import Result
from wordparty.core.registry import load_game
from wordparty.core.table.view import Member, TableView, WayIn
from wordparty.core.text import listed


def scores_sentence(names: Sequence[str], scores: Sequence[int]) -> str:
    return ", ".join(f"{name} {score}" for name, score in zip(names, scores, strict=False))


def result_sentence(mode: str, names: Sequence[str], result: Result) -> str:
    winners = listed([names[seat] for seat in result.winners]) or "nobody"
    title = load_game(mode).mode.title
    return f"{title}, won by {winners}: {scores_sentence(names, result.scores)}."


def way_in_sentences(code: str, ways: Sequence[WayIn]) -> list[str]:
    lines = [f"The join code is {code}"]
    lines += (f"Join with: {way.text}  {way.note}".rstrip() for way in ways if way.open)
    return lines


def lobby_sentences(table: TableView) -> list[str]:
    settings = table.settings
    mode = load_game(settings.mode).mode
    dictionary = settings.dictionary
    lines = [
        f"Next game: {mode.title}{', as printed' if settings.as_printed else ''}. {mode.blurb}",
        f"Dictionary: {dictionary.size}, {dictionary.language}, "
        f"family mode {'on' if dictionary.family else 'off'}.",
        f"Players: {'; '.join(_member_phrase(table, member) for member in table.members)}.",
    ]
    if table.seeded:
        lines.append("This table was started with a seed, which gives away every hand.")
    return lines + (way_in_sentences(table.code, table.ways_in) if table.code else [])


def standings_sentence(table: TableView) -> str:
    places = (f"{each.name} {each.points} ({each.wins} won)" for each in table.standings)
    return f"Tonight's points: {', '.join(places)}."


def _member_phrase(table: TableView, member: Member) -> str:
    marks = {
        bot_label(member.bot or "auto", table.auto): member.bot is not None,
        "leader": member.id == table.leader,
        "ready": member.ready and member.bot is None,
        "away": member.away,
        f"{member.handicap.time:g} times the time": member.handicap.time != 1,
        "hints": member.handicap.hints,
        "steady hand": member.handicap.steady,
    }
    shown = ", ".join(mark for mark, applies in marks.items() if applies)
    return f"{member.name} ({shown})" if shown else member.name
