"""The Chosen One's stack, seen from the side, and the test of a steady hand above it."""

from collections.abc import Sequence

from wordparty.core.fourwords.modes.chosen_one.steady_hand import Wobble
from wordparty.core.fourwords.modes.chosen_one.table import Laid, Round
from wordparty.tui.look import BAD, BORDER, CHOSEN, GOOD, LIT, MUTED, Ink, seat_ink
from wordparty.tui.widgets.bench import ON_GRAY, ON_WHITE
from wordparty.tui.widgets.canvas import Canvas, shorten

SLAB = 10
_LEANS = (0, 1, 0, -1, 0, 1, 1, 0, -1, 0)


def draw_tower(
    canvas: Canvas,
    floor: int,
    playing: Round,
    names: Sequence[str],
    scale: int = 1,
    fallen: float = 0.0,
) -> None:
    """The stack stands in the middle. `fallen` throws it down, from 0 to 1."""
    pair, width = playing.chosen.pair, SLAB * scale
    x = (canvas.width - width) // 2
    beside = x - width if pair.white else x + width
    canvas.write(min(x, beside) - 1, floor, "▔" * (2 * width + 2), BORDER)
    _draw_block(canvas, beside, floor, f"★ {pair.label} {pair.points}", CHOSEN, scale)
    for level, laid in enumerate(playing.stack):
        thrown = fallen * (level + 1) * 5 * (1 if pair.white else -1)
        base = floor - round(scale * level * (1 - fallen**2))
        draw_slab(canvas, x + round(scale * (_LEANS[level] + thrown)), base, playing, laid, scale)
        if not fallen:
            name, y = shorten(names[laid.seat], SLAB), base - 1 - scale // 2
            if pair.white:
                canvas.write(x + width + scale + 1, y, name, seat_ink(laid.seat))
            else:
                canvas.right(x - scale - 1, y, name, seat_ink(laid.seat))


def draw_slab(canvas: Canvas, x: int, base: int, playing: Round, laid: Laid, scale: int) -> None:
    join, ink = laid.pairing.join, ON_GRAY if playing.chosen.pair.white else ON_WHITE
    _draw_block(canvas, x, base, f"{join.word.upper()} {join.points}", ink, scale)


def _draw_block(canvas: Canvas, x: int, base: int, text: str, ink: Ink, scale: int) -> None:
    """Its lowest row is underlined, which parts it from the one beneath."""
    for row in range(scale):
        label = (text if row == scale // 2 else "").center(SLAB * scale - 2)
        canvas.write(x, base - 1 - row, f"│{label}│", ink._replace(underline=row == 0))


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
