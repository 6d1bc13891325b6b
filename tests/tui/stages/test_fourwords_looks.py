"""What a newcomer can read off the FourWords stages, at every size and with the most players."""

from dataclasses import replace

import pytest
from msgspec import structs

from tests.core.fourwords import flat_positions as at
from tests.core.fourwords.positions import Playing
from tests.tui.stage_table import STILL, stage_table
from tests.tui.stages.test_loose_tiles import seated
from tests.tui.stages.test_placing import after_turns, on_screen
from wordparty.core.fourwords.modes.charades.table import Clue, Guess
from wordparty.core.fourwords.modes.find_flip.game import Take
from wordparty.core.fourwords.placing.board import CENTRE, around
from wordparty.core.fourwords.tiles.faces import FACES
from wordparty.tui.look import Look
from wordparty.tui.widgets.board_pieces import initial, table_pieces
from wordparty.tui.widgets.canvas import Canvas
from wordparty.tui.widgets.hex_board import DOT, Piece, draw_board
from wordparty.tui.widgets.hex_tile import GIANT, MEDIUM, draw_tile, label_spot
from wordparty.tui.widgets.piles import draw_piles
from wordparty.tui.widgets.race_cover import draw_ready
from wordparty.tui.widgets.word_tiles import draw_word, halves_of

TEN = ("Ada", "Ben", "Grandma", "Dee", "Eli", "Quill", "Tilde", "Serif", "Dash", "Comma")


def text_of(canvas):
    return "\n".join(map("".join, canvas.chars))


def key_for(stage, label):
    return next(key.key for key in stage.shortcuts() if key.label == label)


async def test_the_word_grows_on_the_bench_as_it_is_typed():
    async with seated(at.find_flip(), settings=replace(STILL, characters="ascii")) as table:
        assert table.text().count("_ _") == 2
        await table.type("hil")
        assert "H I" in table.text() and "L _" in table.text()


def test_every_letter_of_a_word_changes_its_big_picture():
    def drawn(word):
        canvas = Canvas(35, 5)
        draw_word(canvas, 0, 5, halves_of(word), poor=False)
        return tuple(map(tuple, canvas.chars + canvas.inks))

    words = ("", "h", "hi", "hil", "hill", "hilt", "halt", "malt")
    assert len(set(map(drawn, words))) == len(words)


@pytest.mark.parametrize("size", [(120, 40), (200, 60)])
async def test_find_flip_fills_a_larger_terminal(size):
    async with seated(at.find_flip(), size=size) as table:
        await table.paste("hill")
        canvas = Canvas(*table.stage.size)
        table.stage.paint(canvas)
        used = [row for row in canvas.inks if any(ink.on for ink in row)]
        assert len(used) > canvas.height // 2
        assert "HI 4 + ll 2 = HILL 6" in text_of(canvas)


def test_a_giant_tile_names_all_six_edges_with_their_points():
    for face, edges in enumerate(FACES):
        canvas = Canvas(*GIANT)
        draw_tile(canvas, 0, 0, GIANT, face, mark="1", badge="accent")
        for edge in edges:
            assert text_of(canvas).count(f"{edge.label} {edge.points}") == edges.count(edge)


def test_ten_piles_keep_their_names_and_points_at_80_columns():
    game = at.find_flip()
    game.act(Take(0, "hill"), 0)
    canvas = Canvas(45, 8)
    draw_piles(canvas, TEN, game.state.won, 0, player=2)
    assert set(TEN) <= set(text_of(canvas).split()) and "HIll  6" in text_of(canvas)


def test_the_ready_are_counted_where_their_names_do_not_fit():
    few, many = Canvas(80, 9), Canvas(80, 9)
    draw_ready(few, TEN[:2], (1,))
    draw_ready(many, TEN, (1, 4))
    assert "○ Ada   ✓ Ben" in text_of(few) and "2 of 10" in text_of(many)


async def test_flip_find_fast_puts_the_white_tile_on_the_left():
    game = at.flip_find_fast()
    white, gray, *others = game.game.view(game.state, 0).table.showing
    async with seated(game) as table:
        for showing in ((white, gray, *others), (gray, white, *others)):
            race = structs.replace(table.stage.view.table, showing=showing)
            assert [place.face for place in table.stage._places(race)] == [white, gray]


def test_without_colour_a_lit_edge_still_stands_out_on_white_and_on_gray():
    look, (column, row, _) = Look(colours="none"), label_spot(MEDIUM, 1)
    for face in (at.face_with("HI"), at.face_with("ll")):
        plain, lit = Canvas(*MEDIUM), Canvas(*MEDIUM)
        draw_tile(plain, 0, 0, MEDIUM, face, poor=True)
        draw_tile(lit, 0, 0, MEDIUM, face, lit=(1,), poor=True)
        assert len({look.style(c.inks[row][column]).reverse for c in (plain, lit)}) == 2


async def test_one_key_passes_with_a_board_and_without():
    async with seated(at.find_flip()) as table:
        key = key_for(table.stage, "pass")
    async with on_screen(Playing("chain")) as table:
        assert key_for(table.stage, "pass") == key


async def test_the_key_to_the_other_hives_is_on_the_smallest_footer():
    async with on_screen(Playing("bee-hive", 6)) as table:
        assert "F3 next hive" in table.text() and "Each dot is a covered side" in table.text()


async def test_tiles_out_of_reach_fade_only_on_the_players_turn():
    play = after_turns("chain", 2, 7)
    async with on_screen(play) as table:
        mine, theirs = (
            table_pieces(play.table, TEN, aim, print) for aim in (table.stage.aim, None)
        )
    assert any(piece.faded for piece in mine.values()) and not mine[play.table.latest.cell].faded
    assert not any(piece.faded for piece in theirs.values())


async def test_an_empty_hand_leaves_its_room_to_the_board():
    play = after_turns("two-to-one", 3, 1)
    async with stage_table(play.game, play.state, play.table.latest.seat) as table:
        assert "Your tile" not in table.text()


def test_owners_are_marked_by_letters_while_letters_tell_them_apart():
    names = ("Dee", "Ada", "dash", "Dot", "名前")
    assert [initial(names, seat) for seat in range(5)] == ["D", "A", "d", "4", "5"]


def test_the_smallest_zoom_has_no_holes_between_tiles():
    canvas = Canvas(6, 3)
    draw_board(canvas, dict.fromkeys((CENTRE, *around(CENTRE)), Piece(0)), DOT, (-2, -1), Look())
    assert [ink.on for ink in canvas.inks[1]] == ["tile_white"] * 6


async def test_every_word_being_typed_shows_in_its_own_slot():
    async with seated(at.topics(())) as table:
        await table.paste("goat, bears ca")
        assert all(slot in table.text() for slot in ("G O A T", "B E A R…", "C A _ _"))


async def test_a_word_without_its_tiles_says_what_to_look_for():
    async with seated(at.topics()) as table:
        await table.paste("goat")
        assert "Pick GO on a white tile and at on a gray tile, or any tile for its" in table.text()
    async with seated(at.chosen_one(), 1) as table:
        await table.paste("hind")
        assert "Pick nd on a gray tile" in table.text()
        await table.press("backspace", "backspace", "l", "l")
        assert "HILL has been made in this round already" in table.text()


async def test_the_pad_says_how_to_draw_and_a_long_clue_stays_whole():
    game, clue = at.charades(), "you climb it slowly and then you roll all the way down, laughing"
    game.act(Clue(0, clue), 0)
    async with seated(game) as table:
        assert "draw it here" in table.text()
        canvas = Canvas(80, 17)
        table.stage.paint(canvas)
        assert clue in " ".join(text_of(canvas).split())
        await table.press("tab", "right")
        assert "draw it here" not in table.text()


async def test_the_actor_reads_nine_guesses_in_one_line():
    game = at.charades(10)
    for seat in range(1, 10):
        game.act(Guess(0, "heap" if seat > 7 else "hill"), seat)
    async with seated(game) as table:
        assert "7 of 9 guessed it. Other guesses: HEAP" in table.text()


async def test_a_larger_terminal_has_a_sand_glass_in_place_of_the_bar():
    def rows_with_the_time(table):
        return [y for y, line in enumerate(table.text().splitlines()) if "0:45" in line]

    async with seated(at.find_flip(), size=(120, 40)) as table:
        await table.until(lambda: len(rows_with_the_time(table)) == 1)
        assert rows_with_the_time(table)[0] < 30
        await table.resize(80, 24)
        await table.until(lambda: rows_with_the_time(table) == [22])


def test_six_piles_stand_in_one_row_at_80_columns():
    canvas = Canvas(45, 8)
    draw_piles(canvas, TEN[3:9], (), 0)
    assert text_of(canvas).splitlines()[-1].split() == list(TEN[3:9])


async def test_nothing_is_cut_off_while_the_how_to_takes_three_rows():
    async with seated(at.find_flip(), how_to=True) as table:
        assert "HI4" in table.text() and "Such as HI 4" in table.text()
    async with seated(at.dealt("chosen-one"), how_to=True) as table:
        assert all(f"{number} " in table.text() for number in range(1, 51))
    async with on_screen(Playing("bee-hive", picked=False), how_to=True) as table:
        assert all(f" {number} " in table.text() for number in range(1, 26))
