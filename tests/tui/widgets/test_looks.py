"""How the games look, with their colours. Run with UPDATE_SNAPSHOTS=1 after a wanted change."""

import pytest
from msgspec.structs import replace
from textual.screen import Screen

from tests.core.bluff import playing as bluff
from tests.support import flat_positions as at
from tests.support.placing_positions import Playing
from tests.support.player import STILL, showing
from tests.support.screens import MemoryTable
from wordparty.core.bluff.game import GAME as BLUFF
from wordparty.core.display.display import PromptId
from wordparty.tui.widgets.zones import Zones


def typed(play, text="", seat=0):
    """The Display of one seat, once it has typed something."""
    screen = MemoryTable(getattr(play, "game", BLUFF), play.state, play.now).sit(seat)
    screen.type(text)
    return screen.display


def chain():
    play = Playing("chain")
    play.facing("HI", "ll")
    return play


SCREENS = {
    "bluff-move": lambda: typed(bluff.Playing(), "2s"),
    "bluff-challenge": lambda: typed(bluff.challenged().lay("cat"), "hoxz"),
    "bluff-outcome": lambda: typed(bluff.challenged().lay("cats horse")),
    "find-flip": lambda: typed(at.find_flip(), "hill"),
    "chain": lambda: typed(chain(), "hill"),
    "bee-hive-opening": lambda: typed(Playing("bee-hive", picked=False)),
    "bee-hive": lambda: typed(Playing("bee-hive", 4)),
    "charades": lambda: typed(at.charades()),
    "chosen-one": lambda: typed(at.chosen_one(), "hind 43", seat=1),
}
FEW = ("bluff-challenge", "chain", "chosen-one")


class OnlyZones(Screen):
    def compose(self):
        yield Zones()


async def photograph(names, suffix="", size=(80, 18), **more):
    """The sizes are what is left of a window inside the table's frame."""
    async with showing(OnlyZones, size=size, **more) as ada:
        for name in names:
            shown, prompt = SCREENS[name](), PromptId(step=name)
            ada.app.screen.query_one(Zones).show(
                shown.zones, prompt, shown.timer, shown.grand_timer
            )
            await ada.settle()
            ada.snapshot(f"zones-{name}{suffix}")
        return ada.text()


async def test_a_usual_window():
    await photograph(SCREENS)


@pytest.mark.parametrize("size", [(60, 13), (120, 41)])
async def test_the_smallest_window_and_a_large_one(size):
    await photograph(FEW, f"-{size[0]}x{size[1]}", size=size)


async def test_sixteen_colours(monkeypatch):
    monkeypatch.delenv("COLORTERM")
    monkeypatch.setenv("TERM", "xterm")
    await photograph(FEW[:2], "-16-colours")


async def test_neither_colour_nor_unicode(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    assert (await photograph(FEW, "-bare", settings=replace(STILL, characters="ascii"))).isascii()
