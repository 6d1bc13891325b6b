import pytest

from wordparty.tui.cli.commands import play
from wordparty.tui.cli.flags import table_plan
from wordparty.tui.cli.main import main
from wordparty.tui.cli.typed_flags import mended


@pytest.mark.parametrize(
    "line",
    [
        "play --mode Chain Reaction --option TURN = 30s --option target=50 --level Hard --speed 2x",
        "Play —mode chain --Option turn=30,target=50 -level hard --SPEED=2",
        "play --option Turn timer=30 s target=50 --mode chain --level hard --speed 2",
    ],
)
def test_a_command_line_may_be_typed_loosely(line, monkeypatch):
    plans = []
    monkeypatch.setattr(play, "run", lambda args: plans.append(table_plan(args)) or 0)
    assert main(line.split()) == 0
    assert [(plan.mode, plan.options, plan.level, plan.speed) for plan in plans] == [
        ("chain", {"turn": 30, "target": 50}, "hard", 2)
    ]


def test_a_mode_without_its_flag_gets_a_suggestion(capsys):
    assert main(["play", "bee", "hive"]) == 2
    assert "Did you mean --mode bee-hive?" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "arguments"),
    [
        ("--code hill mare bend attic", ["--code", "hill mare bend", "attic"]),
        ("--code hill-mare-bend attic", ["--code", "hill-mare-bend", "attic"]),
        ("--name Ada attic -- -Name", ["--name", "Ada", "attic", "--", "-Name"]),
    ],
)
def test_an_address_is_never_taken_into_the_flag_before_it(line, arguments):
    assert mended(line.split(), ["--code", "--name"], has_operands=True) == arguments
