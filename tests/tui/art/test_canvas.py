from random import Random

import pytest
from rich.cells import cell_len

from wordparty.tui.art.canvas import Canvas, shorten, wrap
from wordparty.tui.ascii import to_ascii
from wordparty.tui.look import Ink

AWKWARD = ["日本語", "🎉x🎉", "x\u0301y", "plain", "─│█", "\u0301", "👍🏽", "ｗｉｄｅ"]


def test_rows_keep_their_width_whatever_overlaps_or_is_clipped():
    rng = Random(1)
    canvas = Canvas(9, 1)
    for _ in range(2000):
        other = Canvas(5, 1)
        other.write(rng.randint(-3, 4), 0, rng.choice(AWKWARD))
        x = rng.randint(-5, 10)
        match rng.randrange(3):
            case 0:
                canvas.write(x, 0, rng.choice(AWKWARD))
            case 1:
                canvas.paste(x, 0, other)
            case 2:
                canvas.dot(x, 0, "│")
        row = "".join(canvas.chars[0])
        assert len(canvas.chars[0]) == len(canvas.inks[0]) == cell_len(row) == 9, row
        assert len(to_ascii(row)) == 9 and to_ascii(row).isascii(), row


def test_writing_keeps_the_surface_beneath():
    canvas = Canvas(3, 1)
    canvas.fill(0, 0, 2, 1, Ink(on="card_face"))
    canvas.write(0, 0, "abc", Ink("bad"))
    assert canvas.inks[0] == [Ink("bad", "card_face")] * 2 + [Ink("bad")]


def test_the_later_target_is_on_top_and_moves_with_a_paste():
    card, canvas = Canvas(2, 2), Canvas(9, 9)
    card.target(0, 0, 2, 2, min)
    canvas.target(0, 0, 9, 9, max)
    canvas.paste(3, 3, card)
    assert [canvas.target_at(x, 4) for x in (2, 3, 4, 5)] == [max, min, min, max]


@pytest.mark.parametrize("text", [*AWKWARD[:3], "a" * 30, "日本 語日本語 x"])
def test_wrapped_and_shortened_text_fits(text):
    assert cell_len(shorten(text, 4)) <= 4
    lines = ["".join(part for part, _ in line) for line in wrap([(text, Ink())], 4)]
    assert all(cell_len(line) <= 4 for line in lines)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
