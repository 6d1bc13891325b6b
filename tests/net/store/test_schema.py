"""The shape of what is saved changes only on purpose."""

from typing import Literal, get_args

import pytest
from msgspec import Struct, defstruct, field, inspect

from scripts.saved_schema import changes, committed, current, report, shapes
from wordparty.core.outcome import Result
from wordparty.core.registry import MODE_IDS, load_game
from wordparty.net.store.journal import GameLabel
from wordparty.net.store.plan import TablePlan
from wordparty.net.store.room_state import RoomState
from wordparty.net.store.saved_format import FORMAT
from wordparty.net.store.table_state import TableState


def test_the_saved_schema_is_the_committed_one():
    version, schema = committed()
    found = changes(schema, current())
    if found or version != FORMAT:
        pytest.fail(f"Run `uv run scripts/saved_schema.py`.\n{report(found)}", pytrace=False)


@pytest.mark.parametrize("mode", MODE_IDS)
def test_every_action_states_its_tag(mode):
    for action in get_args(load_game(mode).action_type):
        assert action.__struct_config__.tag.islower(), f'{action.__name__} needs tag="..."'


@pytest.mark.parametrize(
    "kind",
    [TablePlan, RoomState, TableState, GameLabel, Result]
    + [load_game(mode).state_type for mode in MODE_IDS],
)
def test_what_is_stamped_is_a_plain_map(kind):
    """Or the stamp would drop its tag, or a step's diff would drop its stamp."""
    config = kind.__struct_config__
    assert not (config.tag or config.array_like or config.omit_defaults)


class Turn(Struct, tag="turn"):
    seat: int


class Rest(Struct, tag="rest"):
    seconds: float


SEAT, SIDE, PHASE = ("seat", int), ("side", Literal["up", "down"], "up"), ("phase", Turn)


@pytest.mark.parametrize(
    ("fields", "verdict"),
    [
        ([SEAT, SIDE, PHASE], ""),
        ([("chair", int, field(name="seat")), SIDE, PHASE], ""),
        ([SEAT, SIDE, ("phase", defstruct("Go", [SEAT], tag="turn"))], ""),
        ([SEAT, SIDE, PHASE, ("score", int, 0)], "compatible: game.score is new"),
        ([SEAT, SIDE, PHASE, ("naps", tuple[Rest, ...], ())], "compatible: game.naps is new"),
        ([SEAT, SIDE, ("phase", Turn | Rest)], "compatible: game.phase was"),
        ([SEAT, ("side", Literal["up", "down", "edge"], "up"), PHASE], "compatible: game.side"),
        ([("chair", int), SIDE, PHASE], "NEEDS AN UPGRADE: game.seat is gone"),
        ([SEAT, SIDE, PHASE, ("score", int)], "NEEDS AN UPGRADE: game.score is new, with no"),
        ([("seat", str), SIDE, PHASE], "NEEDS AN UPGRADE: game.seat was `int` and is `str`"),
        ([SEAT, ("side", Literal["up", "down"], "down"), PHASE], "NEEDS AN UPGRADE: game.side"),
        ([SEAT, SIDE, ("phase", defstruct("Turn", [SEAT], tag="go"))], "NEEDS AN UPGRADE"),
        ([SEAT, SIDE, ("phase", defstruct("Turn", [SEAT, ("n", int)], tag="turn"))], "NEEDS"),
    ],
)
def test_a_change_is_named_and_judged(fields, verdict):
    old, new = (
        shapes("game", inspect.type_info(defstruct(name, each, kw_only=True)))
        for name, each in (("Before", [SEAT, SIDE, PHASE]), ("After", fields))
    )
    said = report(changes(old, new))
    assert said.startswith(verdict) if verdict else not said
    assert ("NEEDS" in said) == ("NEEDS" in verdict)
