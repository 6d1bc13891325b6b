"""Small seeded runs of the long checks in benchmarks/, which assert as they go."""

from benchmarks.fuzz import fuzz
from benchmarks.survival import survive


def test_kills_and_cuts_lose_no_answered_move():
    tally = survive(kills=3, cuts=8, seed="ci")
    assert tally.kills >= 3 and tally.cuts >= 8 and tally.moves


def test_nonsense_causes_no_crash_illegal_change_or_leak():
    tally = fuzz(6000, "ci")
    assert tally.total() >= 6000 and tally["rules took as legal"]
