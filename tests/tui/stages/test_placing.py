from dataclasses import replace
from itertools import combinations

import pytest

from tests.core.fourwords.positions import GRAY_BLANK, Playing
from tests.core.probes.placing import MODES
from tests.tui.stage_table import STILL, stage_table
from wordparty.core.fourwords.hearing import Vote
from wordparty.core.fourwords.placing.board import CENTRE, around
from wordparty.core.fourwords.placing.placements import ways_to_place
from wordparty.core.fourwords.tiles.faces import FACES, faces_of
from wordparty.core.sim import seat_bots, simulate
from wordparty.tui.look import Look
from wordparty.tui.widgets.canvas import Canvas
from wordparty.tui.widgets.hex_board import Piece, draw_board
from wordparty.tui.widgets.hex_tile import SIZES, draw_tile, edge_text

# Positions are made from these, so that they depend on no bot and no word's rank.
WORDS = """
time word hand make line tile game side turn play blue gold ship rain tree fish bird lamp
back cold dust fact goes hill king list more nest pens rock song told uses want been cups dogs
flat grow help lock mind note part read sale test dark bags come drop farm hats lead seed wall
skin pink slow star thin upon very when year blow drum frog glad hunt kite must nose plan ride
"""


def after_turns(mode, players, turns):
    play, words = Playing(mode, players), WORDS.split()
    while turns or play.state.phase != "place":
        if play.state.phase == "rest":
            play.expire()
            continue
        turns -= play.state.phase == "place"
        calls = combinations(words, play.table.fewest_words)
        called = next((call for call in calls if ways_to_place(play.table, call, ())), None)
        if called and play.state.phase == "place":
            play.play(*called)
            words = [word for word in words if word not in called]
        else:
            play.pass_turn()
    return play


def on_screen(play, seat=None, **options):
    return stage_table(play.game, play.state, play.state.mover if seat is None else seat, **options)


def hill(mine="ll"):
    play = Playing("chain")
    play.facing("HI", mine)
    return play


@pytest.mark.parametrize(
    ("mode", "players", "turns"),
    [
        ("two-to-one", 5, 3),
        ("chain", 10, 7),
        ("doubles", 3, 3),
        ("spread", 2, 12),
        ("bee-hive", 6, 3),
        ("bee-hive-reverse", 2, 4),
    ],
)
async def test_each_mode_at_80_by_24(mode, players, turns):
    async with on_screen(after_turns(mode, players, turns)) as table:
        table.snapshot(f"placing-{mode}")


@pytest.mark.parametrize("mode", MODES)
async def test_every_key_works_at_any_size_for_the_mover(mode):
    keys = "right up tab 2 left down shift+tab f5 up left f5 f3 minus minus plus f3 f6"
    async with on_screen(after_turns(mode, 4, 6)) as table:
        for size in ((200, 60), (120, 40), (80, 24)):
            await table.resize(*size)
            assert "Your tile" in table.text()
        await table.press(*keys.split())
        assert table.state.sheet.adds_up()
        assert table.stage.aim is None or table.stage.aim.pose


@pytest.mark.parametrize("mode", MODES)
async def test_a_watcher_and_a_replay_can_follow_a_whole_game(mode):
    play = Playing(mode, 3, picked=False)
    bots = seat_bots(["medium"] * 3, play.state.setup, play.judge)
    states = [f.step.state for f in simulate(play.game, play.state.setup, bots, play.judge)]
    async with stage_table(play.game, play.state, None) as table:
        assert "Your tile" not in table.text()
        for state in states:
            for view in (play.game.view(state, None), play.game.reveal(state)):
                canvas = Canvas(80, 17)
                table.stage.show(view)
                table.stage.paint(canvas)
                drawn = "".join(map("".join, canvas.chars))
                if state.phase == "place":
                    assert ("'s tile" in drawn) == bool(view.table.hand)


async def test_typing_previews_the_sum_and_enter_plays_it():
    async with on_screen(hill()) as table:
        await table.type("HILL")
        assert "HI 4 + ll 2 =  HILL 6" in table.text()
        await table.press("tab")
        assert "way 2 of" in table.text()
        await table.press("shift+tab", "enter")
        assert table.state.sheet.scores == (6, 0)


async def test_a_refusal_keeps_the_word_and_names_the_join():
    async with on_screen(hill()) as table:
        await table.type("hill")
        await table.press("right", "enter")
        assert "HILL does not fit there" in table.text()
        assert table.stage.controls.typed == "hill"
        await table.press("left", "enter")
        assert table.state.sheet.scores == (6, 0)


async def test_a_tile_can_be_placed_by_clicks():
    play = hill()
    async with on_screen(play) as table:
        await table.click_on("+")
        pose = table.stage.aim.pose
        assert pose.spot.cell == (0, -1)
        await table.click_on("?")
        assert table.stage.aim.pose.turn == pose.turn + 1
        await table.click(70, 13)
        assert table.stage.aim.pose.face == faces_of(play.state.hands[0][0])[1]


async def test_a_double_is_guided_word_by_word():
    play = Playing("doubles")
    first, second = next(
        call for call in combinations(WORDS.split(), 2) if ways_to_place(play.table, call, ())
    )
    async with on_screen(play) as table:
        await table.type(first)
        assert "Now a word for" in table.text()
        await table.press("enter")
        assert "two words" in table.text()
        await table.type(f" {second}")
        await table.press("enter")
        assert [scored.word for scored in table.state.sheet.words] == [first, second]


async def test_a_hive_and_a_hand_are_picked_by_numbers_and_clicks():
    play = Playing("bee-hive", picked=False)
    dealt = play.view(0).table.hand
    async with on_screen(play) as table:
        await table.type("25 1 ")
        await table.click_on(" 14 ")
        await table.press("up")
        table.snapshot("placing-pick")
        await table.press("enter")
        assert table.state.board[0].face == faces_of(dealt[24])[1]
        assert table.state.hands[0][:2] == (dealt[0], dealt[13])


async def test_a_word_goes_to_the_table_and_through_a_contest():
    play = hill(GRAY_BLANK)
    async with on_screen(play) as table:
        await table.type("hizq")
        await table.press("enter")
        assert "HIZQ is not in the dictionary" in table.text()
        await table.press("f2")
        assert "HI4" not in table.text()
        await table.take(play.game.apply(table.state, 1, Vote("hizq", False), 0, play.judge))
        await table.press("f3")
        table.snapshot("fourwords-contest")
        await table.paste("[bold]a hill; my book")
        await table.press("enter")
        assert "Another player must confirm it" in table.text()
        assert "[bold]a hill" in table.text()


async def test_a_voter_keeps_what_they_were_typing():
    play = Playing("chain")
    move = play.facing("HI", GRAY_BLANK)("hizq", appeal=True)
    async with on_screen(play, 1) as table:
        await table.type("ma")
        await table.take(play.game.apply(play.state, 0, move, 0, play.judge))
        await table.press("enter")
        assert (table.state.sheet.scores, table.stage.controls.typed) == ((5, 0), "ma")


async def test_in_ascii_the_tiles_have_outlines():
    async with on_screen(hill(), settings=replace(STILL, characters="ascii")) as table:
        await table.type("hill")
        assert table.text().isascii()
        table.snapshot("placing-ascii")


@pytest.mark.parametrize("size", SIZES)
def test_every_face_shows_all_six_edges_with_their_points(size):
    for face, edges in enumerate(FACES):
        canvas = Canvas(size.width, size.height)
        draw_tile(canvas, 0, 0, size, face, face % 6, mark="A", rim="accent")
        drawn = "\n".join(map("".join, canvas.chars))
        for edge in edges:
            assert drawn.count(edge_text(edge, size.height >= 8)) == edges.count(edge)


@pytest.mark.parametrize("size", SIZES)
def test_hexagons_touch_without_gap_or_overlap(size):
    def covered(*cells):
        canvas = Canvas(3 * size.width, 3 * size.height)
        pieces = dict.fromkeys(cells, Piece(0))
        draw_board(canvas, pieces, size, (-size.width, -size.height), Look())
        return {(x, y) for y, row in enumerate(canvas.inks) for x, ink in enumerate(row) if ink.on}

    centre, flower = covered(CENTRE), covered(CENTRE, *around(CENTRE))
    assert len(flower) == 7 * len(centre)
    assert {(x + dx, y + dy) for x, y in centre for dx in (-1, 1) for dy in (-1, 1)} <= flower
