from tests.support.robustness.fuzz_lists import fuzz_lists
from wordparty.core.lists.house_words import parse_house_words


def test_generated_lists_are_read_right_and_damaged_ones_cause_no_crash():
    tally, _ = fuzz_lists(150, "ci")
    assert tally["read right"] == 300 and tally["damaged, and read"] > 200
    assert tally["refused"] and tally["asked"]


def test_many_headings_do_not_swell_the_report():
    text = "".join(f"Banned in {year}:\nqi\n" for year in range(1000))
    assert len(parse_house_words(text)[1][-1]) < 400


def test_long_runs_of_bars_do_not_stall_the_reader():
    """A pattern that tried each bar afresh would take minutes, and the test would time out."""
    text = f"Banned: glomph{'|' * 19_000}, grandpal\n" * 100
    assert "grandpal" in parse_house_words(text)[0].banned
