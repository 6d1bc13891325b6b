"""The paper that covers a race's tiles. It shows how the last race went, and then counts down."""

from collections.abc import Sequence

from rich.cells import cell_len

from wordparty.core.fourwords.racing.race import Heat, margin
from wordparty.tui.look import ACCENT, BORDER, GOOD, MUTED, STRONG, TEXT, Ink, Look, seat_ink
from wordparty.tui.widgets.bench import chip
from wordparty.tui.widgets.canvas import Canvas, shorten
from wordparty.tui.widgets.lettering import draw_headline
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
    scale = 2 if canvas.height < 14 else 4 if canvas.height < 20 else 6
    left, top = canvas.width // 2 - 3 * scale, (canvas.height - 5 * scale // 2) // 2
    draw_pixels(canvas, left, top, dict.fromkeys(dots, "accent"), scale)


def draw_results(canvas: Canvas, heat: Heat | None, names: Sequence[str], look: Look) -> None:
    """The winner first, and then the others by their time."""
    if heat is None:
        y = draw_headline(canvas, max(1, (canvas.height - 5) // 2), "Get ready!", look)
        canvas.centre(
            y + (canvas.height > 10 or look.poor), "The tiles are under here. No peeking!"
        )
        return
    winner = None if heat.winner is None else heat.calls[heat.winner]
    calls = sorted(heat.calls, key=lambda call: (call is not winner, call.after))
    calls = calls[: canvas.height - 5]
    y = max(1, (canvas.height - len(calls) - 3) // 2)
    canvas.centre(y, margin(heat, tuple(names)), GOOD if winner else STRONG)
    if winner and y >= 7:
        draw_headline(canvas, y - 4, names[winner.seat], look)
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
    """By name where they fit, and otherwise as a count."""
    labels = [
        (f"✓ {name}", GOOD) if seat in ready else (f"○ {name}", MUTED)
        for seat, name in enumerate(names)
    ]
    gap = 3
    if sum(cell_len(text) + gap for text, _ in labels) > canvas.width - 14:
        labels, gap = [(text[0], ink) for text, ink in labels], 1
        labels.append((f" {len(ready)} of {len(names)}", TEXT))
    labels.insert(0, ("Ready:", TEXT))
    x = (canvas.width - sum(cell_len(text) + gap for text, _ in labels) + gap) // 2
    for text, ink in labels:
        x = canvas.write(x, canvas.height - 2, text, ink) + gap
