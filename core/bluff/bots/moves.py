"""The moves that a bot can choose from, and what each does to the table."""

from wordparty.core.bluff.actions import Play, Swap
from wordparty.core.bluff.view import BluffView


def open_moves(view: BluffView, *, swaps: bool = True) -> list[Play | Swap]:
    cards = sorted(set(view.hand))
    moves: list[Play | Swap] = [Play(view.move, card) for card in cards]
    if swaps and view.can("swap"):
        down = [at for at, spot in enumerate(view.table) if not spot.up]
        moves += [Swap(view.move, at, card) for at in down for card in cards]
    return moves


def after(table: str, move: Play | Swap) -> str:
    if isinstance(move, Play):
        return table + move.card
    return table[: move.position] + move.card + table[move.position + 1 :]
