import time

from tests.support.zones import MOVING, looking_at, show
from wordparty.core.display.phrase import phrase
from wordparty.core.display.zones import Notice
from wordparty.core.view import Timer
from wordparty.net.client.updates import ClockReading

STAGE = Notice(lines=(phrase("On stage"),), id="stage")


async def test_the_sand_runs_with_the_games_clock_and_warns_without_colour():
    async with looking_at(settings=MOVING) as ada:
        await show(ada, STAGE, timer=Timer(75, 90), grand_timer=True)
        assert ada.text().count("1:15") == 1
        ada.seat.clock = ClockReading(70, 1, time.monotonic())
        await show(ada, STAGE)
        await ada.until(lambda: any(f"0:0{left}!" in ada.text() for left in range(5)))


async def test_a_stopped_timer_draws_nothing():
    async with looking_at(settings=MOVING) as ada:
        await show(ada, STAGE, timer=Timer(75, 90), grand_timer=True)
        written = len(ada.terminal.output)
        await show(ada, STAGE)
        await ada.pilot.pause(0.5)
        assert len(ada.terminal.output) == written
