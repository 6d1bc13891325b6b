"""Properties of the Displays of every mode in the registry."""

from random import Random

import msgspec
import pytest

from tests.support.displays import gallery, positions
from tests.support.games import PROBES, frames, player_counts
from tests.support.screens import MemoryTable, Screen
from wordparty.core.display import inputs
from wordparty.core.display.display import Display
from wordparty.core.registry import MODE_IDS, load_game
from wordparty.core.table.draft import Draft
from wordparty.core.table.present import present
from wordparty.core.table.scene import scene_of

TEXTS = ("hill", "that", "e", "1", "2 3", "no", "yes", "!", "/pass", "/", "12 37", "[/", "é" * 300)


def parts(value):
    if isinstance(value, msgspec.Struct):
        yield value
        value = msgspec.structs.astuple(value)
    for each in value if isinstance(value, tuple) else ():
        yield from parts(each)


@pytest.mark.parametrize("mode", MODE_IDS)
def test_no_display_changes_with_what_its_seat_may_not_know(mode):
    game, rng, count = load_game(mode), Random(mode), player_counts(mode)[-1]
    for _, frame in zip(range(80), frames(mode, count, "secrets"), strict=False):
        seat, text = rng.choice((None, *range(count))), rng.choice(TEXTS[:5])
        shown = []
        for state in (frame.step.state, PROBES[mode].scramble(frame.step.state, seat, rng)):
            screen = Screen(lambda: scene_of(mode, game.view(state, seat)))  # noqa: B023
            screen.use(inputs.Type("line", text))
            shown.append((screen.display, screen.sent))
        assert shown[0] == shown[1]


@pytest.mark.parametrize("mode", MODE_IDS)
def test_a_replay_can_show_every_step(mode):
    game = load_game(mode)
    for table in positions(mode, 2):
        assert present(scene_of(mode, game.reveal(table.state)), Draft()).zones


@pytest.mark.parametrize("part", ["table", *MODE_IDS])
def test_displays_survive_json_and_no_id_is_used_twice(part):
    for name, display in gallery(part):
        assert msgspec.json.decode(msgspec.json.encode(display), type=Display) == display
        for zones in (display.zones, display.panel.zones if display.panel else ()):
            pieces = [each for zone in zones for each in parts(zone) if each is not zone]
            for things in (zones, pieces, (*display.offers, *display.corner)):
                ids = [each.id for each in things if getattr(each, "id", "")]
                assert len(ids) == len(set(ids)), name
        assert sum(offer.enter for offer in display.offers) <= 1, name
        assert display.prompt, name


@pytest.mark.parametrize("mode", MODE_IDS)
def test_whatever_is_tapped_pressed_and_typed_the_game_stays_whole(mode):
    rng, first = Random(mode), next(positions(mode, 2))
    table = MemoryTable(first.game, first.state)
    screens = [table.sit(seat, calm=bool(seat)) for seat in range(2)]
    for _ in range(300):
        screen = rng.choice(screens)
        display = screen.display
        shown = (display.panel or display).zones
        taps = [each.id for each in parts(shown) if getattr(each, "tap", False)]
        choices = [
            *(inputs.Press(offer) for offer in screen.offers),
            *map(inputs.Tap, rng.sample(taps, min(3, len(taps)))),
            rng.choice((inputs.Tap("nothing"), inputs.Press("nothing"), inputs.Back())),
            rng.choice((inputs.Type, inputs.Enter))("line", rng.choice(TEXTS)),
            rng.choice((inputs.Release(1.0), inputs.Draw(((0, ((1, 1), (999, 1))),)))),
        ]
        screen.use(rng.choice(choices))
        if rng.random() < 0.1 and table.game.deadline(table.state) is not None:
            table.buzz()
        PROBES[mode].audit(table.state)
    assert table.state != first.state
