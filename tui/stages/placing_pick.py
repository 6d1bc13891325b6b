"""Picking a hand. The typed numbers are the choice, so a click only edits them."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from wordparty.core.fourwords.placing.table import HAND_SIZE, Pick, Table
from wordparty.core.fourwords.tiles.faces import flipped, tile_of
from wordparty.tui.look import MUTED, STRONG
from wordparty.tui.plain.placing import read_pick
from wordparty.tui.stages.stage import Controls, Shortcut
from wordparty.tui.widgets.canvas import Canvas
from wordparty.tui.widgets.tile_picker import draw_picker

_MOST_STRIPS = 13  # In one column. Where room is short, they cover the second line.


class Picking:
    def __init__(self, controls: Controls, send: Callable[[Callable[[], Pick]], None]) -> None:
        self._controls, self._send = controls, send
        self._hive_flipped = False

    def paint(self, canvas: Canvas, table: Table, poor: bool) -> None:
        wanted = "one tile as your hive ★, then three" if table.hives else "three tiles"
        canvas.centre(0, "Not sure? Press Enter for a good mix of white and gray tiles.", STRONG)
        canvas.centre(1, f"Or pick {wanted} to hold, by click or by number.", MUTED)
        pick = self._pick(table, self._numbers(table))
        chosen = (*pick.tiles, *(() if pick.hive is None else (tile_of(pick.hive),)))
        top = 2 if canvas.height > _MOST_STRIPS + 1 else 1
        tiles = Canvas(canvas.width, canvas.height - top)
        draw_picker(tiles, table.hand, chosen, pick.hive, lambda t: self._toggle(table, t), poor)
        canvas.paste(0, top, tiles)

    def shortcuts(self, table: Table) -> list[Shortcut]:
        label = "take these" if self._controls.typed.strip() else "pick for me"
        keys = [
            Shortcut("enter", label, partial(self._send, lambda: self._pick(table, self._terms())))
        ]
        if table.hives and self._numbers(table):
            keys.append(Shortcut("up", "flip the hive", self._flip_hive, "↑↓"))
            keys.append(Shortcut("down", "", self._flip_hive))
        return keys

    def _terms(self) -> list[str]:
        return self._controls.typed.replace(",", " ").split()

    def _numbers(self, table: Table) -> list[str]:
        known = {str(number + 1) for number in range(len(table.hand))}
        return list(dict.fromkeys(term for term in self._terms() if term in known))

    def _pick(self, table: Table, numbers: Sequence[str]) -> Pick:
        pick = read_pick(table, list(numbers))
        if pick.hive is not None and self._hive_flipped:
            return replace(pick, hive=flipped(pick.hive))
        return pick

    def _toggle(self, table: Table, tile: int) -> None:
        numbers, number = self._numbers(table), str(table.hand.index(tile) + 1)
        if number in numbers:
            numbers.remove(number)
        else:
            numbers[HAND_SIZE + bool(table.hives) - 1 :] = [number]
        self._controls.retype("".join(f"{number} " for number in numbers))

    def _flip_hive(self) -> None:
        self._hive_flipped = not self._hive_flipped
