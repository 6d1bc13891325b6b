"""The paper that covers a race's tiles. It shows how the last race went, and then counts down."""

from collections.abc import Sequence

from wordparty.core.fourwords.loose.race import Heat, margin
from wordparty.tui.look import ACCENT, BORDER, GOOD, MUTED, STRONG, TEXT, Ink, seat_ink
from wordparty.tui.widgets.bench import chip
from wordparty.tui.widgets.canvas import Canvas, shorten
from wordparty.tui.widgets.pixels import draw_pixels

_DIGITS = {
    1: "..##.. .###.. ..##.. ..##.. .####.",
    2: "#####. ....## .####. ##.... ######",
    3: "#####. ....## ..###. ....## #####.",
}
_NAME = 16


def draw_paper(canvas: Canvas) -> None:
    canvas.fill(2, 0, canvas.width - 4, canvas.height, Ink(on="panel"))
    canvas.box(2, 0, canvas.width - 4, canvas.height, BORDER)


def draw_count(canvas: Canvas, number: int, poor: bool) -> None:
    rows = _DIGITS[number].split()
    dots = [(x, y) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "#"]
    if poor:
        for x, y in dots:
            canvas.write(canvas.width // 2 - 6 + 2 * x, (canvas.height - 5) // 2 + y, "##", ACCENT)
        return
    scale = 2 if canvas.height < 14 else 4
    left, top = canvas.width // 2 - 3 * scale, (canvas.height - 5 * scale // 2) // 2
    draw_pixels(canvas, left, top, dict.fromkeys(dots, "accent"), scale)


def draw_results(canvas: Canvas, heat: Heat | None, names: Sequence[str]) -> None:
    """The winner first, and then the others by their time."""
    if heat is None:
        canvas.centre(canvas.height // 2 - 1, "The tiles are under here. No peeking!", STRONG)
        return
    winner = None if heat.winner is None else heat.calls[heat.winner]
    calls = sorted(heat.calls, key=lambda call: (call is not winner, call.after))
    calls = calls[: canvas.height - 5]
    y = max(1, (canvas.height - len(calls) - 3) // 2)
    canvas.centre(y, margin(heat, tuple(names)), GOOD if winner else STRONG)
    left = canvas.width // 2 - _NAME - 7
    for row, call in enumerate(calls, y + 2):
        name, join = shorten(names[call.seat], _NAME), call.pairing.join
        canvas.right(
            left + _NAME, row, ("★ " if call is winner else "") + name, seat_ink(call.seat)
        )
        x = canvas.spans(left + _NAME + 2, row, chip(join.word))
        x = canvas.write(x, row, f"{join.points:>3} points {call.after:>6.2f} s", TEXT)
        if winner and call.after > winner.after:
            canvas.write(x + 2, row, f"{call.after - winner.after:+.2f}", MUTED)


def draw_ready(canvas: Canvas, names: Sequence[str], ready: Sequence[int]) -> None:
    room = (canvas.width - 8) // len(names)
    labels = [
        shorten(f"{'✓' if s in ready else '·'} {name}", room - 1) for s, name in enumerate(names)
    ]
    gap = 1 if room < 12 else 3
    x = (canvas.width - sum(len(label) + gap for label in labels) + gap) // 2
    for seat, label in enumerate(labels):
        x = canvas.write(x, canvas.height - 2, label, GOOD if seat in ready else MUTED) + gap
