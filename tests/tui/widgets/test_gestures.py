"""The two zones with input of their own: the sketch pad and the tower's gauge."""

from msgspec.structs import replace

from tests.support.zones import MOVING, drag, looking_at, show
from wordparty.core.display.inputs import Release
from wordparty.core.display.zones import Gauge, Sketch, Slab, Tower
from wordparty.tui.widgets.pieces.tower import TileTower

PAD = Sketch((), 240, 128, ("black", "red"), most_points=100, id="pad")
TOWER = Tower(Slab("HI 4", True), (Slab("HILL 6", False),), Slab("HIND 7", False), id="tower")


def drawing(player):
    return player.seat.inputs[-1].strokes


async def test_the_keyboard_draws_changes_the_pen_and_undoes():
    async with looking_at(PAD) as ada:
        await ada.press("left", "tab", "right", "down", "tab", "up")
        line = (0, ((112, 64), (120, 64), (120, 72)))
        assert drawing(ada) == (line,)
        await ada.press("shift+tab", "enter", "escape", "tab")
        assert drawing(ada) == (line, (1, ((120, 64),)))
        await ada.press("ctrl+z")
        assert drawing(ada) == (line,)


async def test_the_mouse_draws_to_the_edge_and_no_further():
    async with looking_at(PAD) as ada:
        await drag(ada, (40, 8), (45, 8), (79, 23))
        ((_, points),) = drawing(ada)
        assert len(points) == 3 and points[-1] == (239, 127) and "▀" in ada.text()
        await ada.click_on("Wipe")
        assert drawing(ada) == () and "▀" not in ada.text()


async def test_a_full_pad_says_so_and_a_watcher_cannot_draw():
    async with looking_at(replace(PAD, most_points=2)) as ada:
        await ada.press("tab", "left", "left", "left")
        assert len(drawing(ada)[0][1]) == 2 and "The pad is full" in ada.text()
        ada.seat.inputs.clear()
        await show(ada, replace(PAD, most_points=0))
        await drag(ada, (40, 8), (45, 8))
        await ada.press("left")
        assert not ada.seat.inputs and "Undo" not in ada.text()


async def test_the_arrows_move_in_a_clue_that_is_being_typed():
    async with looking_at(PAD) as ada:
        await ada.press("a", "c", "left", "b")
        assert ada.seat.inputs[-1].text == "abc"


async def test_enter_or_a_click_lets_go_at_the_moment_that_was_drawn():
    async with looking_at(replace(TOWER, gauge=Gauge(2, 0.5)), settings=MOVING) as ada:
        tower = ada.app.screen.query_one(TileTower)
        await ada.until(lambda: tower.swept > 0.1)
        await ada.press("enter")
        await ada.click(40, 10)
        first, second = ada.seat.inputs
        assert isinstance(first, Release) and 0.1 < first.seconds <= second.seconds <= tower.swept
        await show(ada, TOWER)
        written = len(ada.terminal.output)
        await ada.pilot.pause(0.2)
        assert len(ada.terminal.output) == written and "safe" not in ada.text()
