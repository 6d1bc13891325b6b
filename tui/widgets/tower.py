"""The Chosen One's stack, seen from the side, and the test of a steady hand above it."""

from collections.abc import Sequence

from wordparty.core.fourwords.loose.chosen_table import Laid, Round
from wordparty.core.fourwords.loose.steady_hand import Wobble
from wordparty.tui.look import BAD, BORDER, CHOSEN, GOOD, LIT, MUTED, Ink, seat_ink
from wordparty.tui.widgets.bench import ON_GRAY, ON_WHITE
from wordparty.tui.widgets.canvas import Canvas, shorten

SLAB = 10
_LEANS = (0, 1, 0, -1, 0, 1, 1, 0, -1, 0)


def draw_tower(
    canvas: Canvas, x: int, floor: int, playing: Round, names: Sequence[str], fallen: float = 0.0
) -> None:
    """The stack stands in the SLAB columns from x. `fallen` throws it down, from 0 to 1."""
    pair = playing.chosen.pair
    beside = x - SLAB if pair.white else x + SLAB
    canvas.write(min(x, beside) - 1, floor, "▔" * (2 * SLAB + 2), BORDER)
    canvas.write(beside, floor - 1, f"★ {pair.label} {pair.points}".center(SLAB), CHOSEN)
    for level, laid in enumerate(playing.stack):
        thrown = round(fallen * (level + 1) * 5) * (1 if pair.white else -1)
        left, y = x + _LEANS[level] + thrown, floor - 1 - round(level * (1 - fallen**2))
        draw_slab(canvas, left, y, playing, laid)
        if not fallen:
            name, ink = shorten(names[laid.seat], SLAB), seat_ink(laid.seat)
            if pair.white:
                canvas.write(x + SLAB + 2, y, name, ink)
            else:
                canvas.right(x - 2, y, name, ink)


def draw_slab(canvas: Canvas, x: int, y: int, playing: Round, laid: Laid) -> None:
    join, ink = laid.pairing.join, ON_GRAY if playing.chosen.pair.white else ON_WHITE
    canvas.write(x, y, f"[{join.word.upper()} {join.points:>2} ]", ink._replace(underline=True))


def draw_gauge(canvas: Canvas, y: int, width: int, wobble: Wobble, marker: float) -> None:
    left = (canvas.width - width) // 2
    for column in range(width):
        safe = wobble.is_safe(column / (width - 1))
        ink = Ink("background", "good") if safe else BAD
        canvas.write(left + column, y, " " if safe else "░", ink)
    canvas.centre(y, "safe", Ink("background", "good", bold=True))
    at = left + round(marker * (width - 1))
    canvas.write(at, y - 1, "▼", GOOD if wobble.is_safe(marker) else BAD)
    canvas.write(at, y, "┃", LIT)
    canvas.centre(y + 1, "Press Enter while the marker is in the safe zone", MUTED)
