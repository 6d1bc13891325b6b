"""The stages of the six modes that have no board, played by keys and clicks."""

from dataclasses import replace

import pytest

from tests.core.fourwords import flat_positions as at
from tests.tui.stage_table import STILL, stage_table
from wordparty.core.fourwords.modes.charades.table import Clue, Guess
from wordparty.core.fourwords.modes.chosen_one.table import Cover
from wordparty.core.fourwords.modes.find_flip.game import Flip, Take
from wordparty.core.fourwords.racing.race import Call
from wordparty.core.fourwords.tiles.stacks import tops
from wordparty.core.registry import load_game
from wordparty.core.setup import Player, Setup
from wordparty.core.sim import seat_bots, simulate
from wordparty.core.words.judge import load_judge
from wordparty.tui.widgets.canvas import Canvas

MODES = ("find-flip", "party", "flip-find-fast", "topics", "charades", "chosen-one")
MOVING = replace(STILL, motion="full")


def seated(game, seat=0, **more):
    return stage_table(game.game, game.state, seat, now=game.now, **more)


async def until(table, condition):
    for _ in range(1500):
        if condition():
            return
        await table.pilot.pause(0.02)
    raise AssertionError(table.text())


async def test_find_flip_previews_takes_and_flips():
    game = at.find_flip()
    game.act(Take(0, "band"), 0)
    game.act(Flip(0, (1, 3)), 0)
    async with seated(game, 1) as table:
        await table.paste("HILL")
        table.snapshot("find-flip")
        await table.press("enter", "2", "2", "1")
        before = tops(table.state.stacks)
        await table.click_on("press 4")
        assert table.state.sheet.scores == (5, 6)
        assert tops(table.state.stacks) == (before[0] ^ 1, *before[1:3], before[3] ^ 1)


async def test_find_flip_keeps_a_refused_word_and_can_put_it_to_the_table():
    async with seated(at.find_flip()) as table:
        await table.paste("hinq")
        await table.press("enter")
        assert "not in the dictionary" in table.text() and "hinq" in table.text()
        await table.press("f2")
        assert table.state.stoppage.hearing.word == "hinq"


async def test_find_flip_tab_takes_a_blank_from_another_stack():
    async with seated(at.find_flip()) as table:
        await table.paste("high")
        await table.press("tab", "enter")
        assert table.state.won[0].pairing.spots == (0, 2)


async def test_party_shows_the_call_to_beat_and_who_won():
    game = at.party()
    game.now += 2
    game.act(Call(0, "ball"), 1)
    async with seated(game) as table:
        table.snapshot("party")
        await table.paste("hill")
        await table.press("enter")
        assert "Ada won, 2 points above Ben" in table.text()
        await table.press("enter")
        assert table.state.race.done == (0,)


async def test_a_word_still_being_typed_shows_how_close_the_race_was():
    game = at.flip_find_fast()
    async with seated(game) as table:
        await table.paste("hill")
        table.snapshot("flip-find-fast")
        await table.take(game.game.apply(game.state, 1, Call(0, "hind"), 4.5, game.judge))
        table.client.time = 4.75
        await table.press("enter")
        table.snapshot("flip-find-fast-result")


async def test_the_input_opens_empty_at_the_reveal():
    game = at.dealt("flip-find-fast")
    game.expire()
    async with seated(game) as table:
        await table.paste("that")
        await table.take(game.game.expire(game.state, 48, game.judge))
        assert table.stage.controls.typed == ""


async def test_topics_are_chosen_by_arrows_or_typed():
    async with seated(at.dealt("topics")) as table:
        await table.press("down", "enter")
        table.snapshot("topics-choice")
        await table.paste("[b]Our street")
        await table.press("enter")
        assert table.state.picks[0] == "[b]Our street" and "[b]Our street" in table.text()


async def test_a_list_is_written_mended_and_never_lost():
    async with seated(at.topics(())) as table:
        await table.paste("deer, GOAT\nlion")
        await table.press("enter", "backspace")
        assert (table.state.lists[0], table.stage.controls.typed) == (("deer", "goat"), "lion")
        await table.press("s", "enter")
        assert "LIONS has 5" in table.text() and table.stage.controls.typed == "lions"
        await table.press("backspace")
        table.snapshot("topics-list")


async def test_tiles_are_picked_from_the_spread_by_number_or_click():
    game = at.topics()
    white, gray = at.spots_for(game.state.spread, "wall")
    async with seated(game) as table:
        await table.paste(f"{white + 1}")
        await table.click_on(f" {gray + 1} ")
        table.snapshot("topics")
        await table.press("tab", "tab", "enter")
        assert (table.state.shown.join.word, table.state.shown.spots) == ("goat", (white, gray))


async def test_the_actor_draws_by_keys_and_by_mouse():
    async with seated(at.charades()) as table:
        await table.press("tab", "right", "right", "pagedown", "tab", "f3")
        await table.pilot.mouse_down(offset=(10, 6))
        await table.pilot.hover(offset=(20, 9))
        await table.pilot.mouse_up(offset=(20, 9))
        await until(table, lambda: [len(s.points) for s in table.state.act.sketch] == [4, 2])
        await table.settle()
        table.snapshot("charades")
        await table.press("f5")
        await until(table, lambda: len(table.state.act.sketch) == 1)


async def test_a_guesser_raises_a_hand_without_losing_what_is_typed():
    game = at.charades()
    game.act(Clue(0, "a small mountain"), 0)
    game.act(Guess(0, "heap"), 2)
    async with seated(game, 1) as table:
        await table.press("h", "i", "tab", "l", "l")
        table.snapshot("charades-guess")
        await table.press("enter")
        assert table.state.act.right == (1,)


async def test_the_chosen_one_is_opened_and_covered_with_typed_digits():
    game = at.chosen_one()
    async with seated(game, 1) as table:
        await table.paste(f"hind {at.spot_with(game.state.spread, 'nd') + 1}")
        table.snapshot("chosen-one")
        await table.press("enter", "enter")
        assert table.state.out == () and "last one first" in table.text()
        await table.paste(table.state.wobble.digits[::-1])
        await table.press("enter")
        assert table.state.sheet.scores == (6, 7, 0)


@pytest.mark.parametrize(("elapsed", "out", "score"), [(0.1, (), 0), (1, (), 7), (2, (1,), 0)])
async def test_the_steady_hand_is_judged_by_the_marker_as_drawn(monkeypatch, elapsed, out, score):
    clock = [0.0]
    monkeypatch.setattr("wordparty.tui.stages.chosen_one.monotonic", lambda: clock[0])
    game = at.chosen_one()
    game.act(Cover(1, "hind", at.spot_with(game.state.spread, "nd")), 1)
    async with seated(game, 1, settings=MOVING) as table:
        clock[0] = elapsed
        table.stage.repaint()
        await table.settle()
        await table.press("enter")
        assert (table.state.out, table.state.sheet.scores[1]) == (out, score)


@pytest.mark.parametrize("mode", MODES)
async def test_a_whole_game_paints_for_players_watchers_and_replays_at_every_size(mode):
    game, judge = load_game(mode), load_judge()
    names = [f"Wide 名前 name {seat}" for seat in range(game.mode.players[1])]
    setup = Setup(tuple(Player(name, bot=True) for name in names), "paint")
    frames = list(simulate(game, setup, seat_bots(["medium"] * len(names), setup, judge), judge))
    states = [frame.step.state for frame in frames[:: len(frames) // 17] + frames[-1:]]
    async with stage_table(game, states[0], 0, settings=MOVING) as table:
        for state in states:
            for view in (game.view(state, 0), game.view(state, None), game.reveal(state)):
                table.stage.show(view)
                table.stage.shortcuts(), table.stage.placeholder()
                for size in ((80, 17), (88, 33), (158, 53), (3, 2)):
                    canvas = Canvas(*size)
                    table.stage.paint(canvas)
                    drawn = "".join(map("".join, canvas.chars)).split()
                    assert len(drawn) > 3 or size == (3, 2)
