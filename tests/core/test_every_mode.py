"""Properties that hold for every mode in the registry, at every player count."""

from random import Random

import pytest

from tests.support.games import EVERY_TABLE, PROBES, frames, player_counts, setup_for
from wordparty.core.registry import MODE_IDS, load_game
from wordparty.core.sim import simulate
from wordparty.core.words.judge import load_judge
from wordparty.net.protocol.codec import decode, pack, typed, unpack
from wordparty.net.protocol.view_diff import ViewDiffs, patched


@pytest.mark.parametrize(("mode", "count"), EVERY_TABLE)
def test_a_game_ends_with_nothing_lost_no_secret_shown_and_diffs_that_match(mode, count):
    game, probe, rng = load_game(mode), PROBES[mode], Random(count)
    receivers = (None, *range(count))
    sent = dict.fromkeys(receivers)
    received = dict.fromkeys(receivers)
    for frame in frames(mode, count, f"property/{count}", as_printed=count == 3):
        state = frame.step.state
        probe.audit(state)
        assert decode(pack(state), game.state_type) == state
        for seat in (None, rng.randrange(count)):
            view = game.view(state, seat)
            scrambled = probe.scramble(state, seat, rng)
            assert scrambled != state
            assert game.view(scrambled, seat) == view

            change, sent[seat] = ViewDiffs().between(sent[seat], view), view
            received[seat] = typed(patched(received[seat], unpack(pack(change))), game.view_type)
            assert received[seat] == view
    result = game.result(state)
    assert len(result.scores) == count
    assert result.winners and set(result.winners) <= set(range(count))
    assert game.view(state, None).status.scores == result.scores


@pytest.mark.parametrize("mode", MODE_IDS)
def test_a_seed_always_gives_the_same_game(mode):
    first, again, other = (list(frames(mode, 2, seed, ["easy"])) for seed in ("a", "a", "b"))
    assert first == again
    assert [frame.action for frame in first] != [frame.action for frame in other]


def timers(mode, pick):
    options = load_game(mode).mode.options
    return {each.key: pick(each) for each in options if (0, "no timer") in each.choices}


@pytest.mark.parametrize("as_printed", [False, True])
@pytest.mark.parametrize("mode", MODE_IDS)
def test_with_timers_on_silence_ends_the_game(mode, as_printed):
    game, count = load_game(mode), player_counts(mode)[-1]
    options = timers(mode, lambda option: option.default or option.choices[0][0])
    setup = setup_for(count, "silence", options=options, as_printed=as_printed)
    *_, last = simulate(game, setup, [None] * count, load_judge())
    assert game.result(last.step.state) is not None
    PROBES[mode].audit(last.step.state)


@pytest.mark.parametrize("mode", MODE_IDS)
def test_with_timers_off_skipping_ends_the_game(mode):
    game, judge, now = load_game(mode), load_judge(), 0.0
    state = game.start(setup_for(3, "skips", options=timers(mode, lambda _: 0)), now, judge).state
    for _ in range(3000):
        if game.result(state):
            break
        if waiting := game.view(state, None).status.waiting:
            state = game.skip(state, waiting[0], now, judge).state
        else:
            now = max(now, game.deadline(state))
            state = game.expire(state, now, judge).state
    assert game.result(state) is not None


@pytest.mark.parametrize("mode", MODE_IDS)
def test_with_timers_off_bots_still_finish(mode):
    *_, last = frames(mode, 2, "untimed", ["easy"], options=timers(mode, lambda _: 0))
    assert load_game(mode).result(last.step.state) is not None


@pytest.mark.parametrize("mode", MODE_IDS)
def test_a_mode_describes_itself_within_the_screen(mode):
    label = load_game(mode).mode
    assert label.id == mode
    assert len(label.blurb) <= 56
    assert max(map(len, label.how_to)) <= 72
    assert len({option.key for option in label.options}) == len(label.options)
    for option in label.options:
        assert {option.default, option.printed} - {None} <= dict(option.choices).keys()
