from msgspec.structs import replace

from tests.support.zones import looking_at, show
from wordparty.core.display.phrase import phrase
from wordparty.core.display.pieces import TileRun
from wordparty.core.display.zones import Spread, Tiles
from wordparty.core.fourwords.present.pieces import tile
from wordparty.core.fourwords.tiles.faces import TILES, faces_of

SMALLEST = (60, 20)


def spread(*chosen):
    tiles = (tile(f"flat{at + 1}", faces_of(at)[0]) for at in TILES)
    marked = (
        replace(each, mark=str(at), chosen=at in chosen, tap=True)
        for at, each in enumerate(tiles, 1)
    )
    return Spread(tuple(marked), id="spread")


async def test_all_fifty_tiles_are_in_sight_in_a_usual_window():
    async with looking_at(spread()) as ada:
        assert {str(at) for at in range(1, 51)} <= set(ada.words().split())
        await ada.click_on("37")
        assert ada.seat.taps == ["flat37"]


async def test_in_the_smallest_window_a_first_pick_brings_up_the_other_colour():
    async with looking_at(spread(), size=SMALLEST) as ada:
        assert "12" in ada.text() and "37" not in ada.text()
        await show(ada, spread(12))
        assert "37" in ada.text()
        await ada.click_on("WHITE")
        assert "▸12" in ada.text()
        await ada.press("pagedown")
        assert "37" in ada.text()


async def test_a_wall_of_tiles_has_pages_in_the_smallest_window():
    runs = (
        TileRun(
            tuple(replace(tile(f"face{face}", face), tap=True) for face in faces_of(at)),
            phrase(f"#{at + 1}"),
        )
        for at in range(25)
    )
    async with looking_at(Tiles(tuple(runs), id="wall"), size=SMALLEST) as ada:
        seen = set(ada.words().split())
        await ada.click_on("more")
        assert {f"#{at + 1}" for at in range(25)} <= seen | set(ada.words().split())
        assert "#25" not in seen
