"""A player's personal records, worked out from the games that this machine has kept."""

from collections.abc import Sequence

from wordparty.core.registry import load_game
from wordparty.net.store.history import PastGame


def personal_records(games: Sequence[PastGame], name: str, mode_id: str) -> list[tuple[str, str]]:
    """Labels with their values. `games` come newest first; the best score is for one mode."""
    mine = [(game, seat) for game in games if (seat := _seat(game, name)) is not None]
    if not mine:
        return []
    won = [seat in game.result.winners for game, seat in mine]
    streak = longest = 0
    for win in won:
        streak = streak + 1 if win else 0
        longest = max(longest, streak)
    records = [("Games won", f"{sum(won)} of {len(won)}"), ("Most wins in a row", str(longest))]
    if words := [word for game, seat in mine for word in game.result.words if word.seat == seat]:
        best = max(words, key=lambda word: word.points)
        records += [
            ("Different words", str(len({word.word for word in words}))),
            ("Best word", f"{best.shown}, {best.points}"),
            ("Longest word", max(words, key=lambda word: len(word.word)).shown),
        ]
    if scores := [game.result.scores[seat] for game, seat in mine if game.mode == mode_id]:
        mode = load_game(mode_id).mode
        records.append((f"Best at {mode.title}", str((min if mode.lowest_wins else max)(scores))))
    return records


def _seat(game: PastGame, name: str) -> int | None:
    people = (seat for seat, bot in enumerate(game.bots) if not bot)
    return next((seat for seat in people if game.names[seat].casefold() == name.casefold()), None)
