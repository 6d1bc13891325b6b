"""What the audience of Charades sees around the pad: clues, hands, guesses and the outcome."""

from collections.abc import Sequence

from rich.cells import cell_len

from wordparty.core.fourwords.loose.charades_table import (
    FIRST_HAND,
    Answer,
    CharadesTable,
    Curtain,
    Hand,
)
from wordparty.tui.look import ACCENT, BAD, BORDER, GOOD, MUTED, STRONG, TEXT, Look, seat_ink
from wordparty.tui.widgets.bench import chip, draw_bench
from wordparty.tui.widgets.canvas import Canvas, shorten, wrap
from wordparty.tui.widgets.lettering import draw_headline

_ACTOR = (r"\o/", " | ", "/ \\")
_ROW = 40


def in_order(seats: Sequence[int], hands: Sequence[Hand]) -> list[tuple[str, int]]:
    """Each seat with its place among the raised hands."""
    raised = [hand.seat for hand in hands]
    lowered = [("  ", seat) for seat in seats if seat not in raised]
    return [*((f"{place}.", seat) for place, seat in enumerate(raised, 1)), *lowered]


def draw_hands(canvas: Canvas, table: CharadesTable, names: Sequence[str]) -> None:
    guessers = [seat for seat in range(len(names)) if seat != table.actor]
    canvas.box(0, 0, canvas.width, len(guessers) + 2, BORDER, "Hands up")
    known = {answer.seat: answer.word for answer in table.answers}
    for y, (place, seat) in enumerate(in_order(guessers, table.hands), 1):
        canvas.write(2, y, place, ACCENT)
        canvas.write(5, y, shorten(names[seat], canvas.width - 15), seat_ink(seat))
        if seat in table.answered:
            note = (known.get(seat) or "").upper() or ("written" if place.strip() else "no idea")
        else:
            note = "writing" if place.strip() else ""
        canvas.right(canvas.width - 2, y, note, GOOD if seat in table.answered else MUTED)
    note = f"The first hand wins {FIRST_HAND} more if right, and loses {FIRST_HAND} if wrong."
    if len(guessers) + 8 <= canvas.height:
        canvas.paragraph(1, len(guessers) + 3, canvas.width - 2, note, MUTED)


def draw_performer(canvas: Canvas, table: CharadesTable, name: str) -> None:
    """In place of the pad, while nothing is drawn on it."""
    canvas.box(0, 0, canvas.width, canvas.height, BORDER)
    lines = [line for clue in table.clues for line in wrap(clue.text, min(44, canvas.width - 6))]
    y = max(1, (canvas.height - len(_ACTOR) - 2 - max(1, len(lines))) // 2)
    for row, line in enumerate((*_ACTOR, name), y):
        canvas.centre(row, line, seat_ink(table.actor))
    for row, line in enumerate(lines or ["Watch closely!"], y + len(_ACTOR) + 2):
        canvas.centre(row, line, STRONG if lines else MUTED)


def draw_guesses(
    canvas: Canvas,
    x: int,
    y: int,
    names: Sequence[str],
    hands: Sequence[Hand],
    answers: Sequence[Answer],
    curtain: Curtain | None = None,
) -> None:
    words = {answer.seat: answer.word for answer in answers}
    rows = in_order(sorted(words), hands) + ([("  ", curtain.actor)] if curtain else [])
    column = x + 6 + max(map(cell_len, names))
    for row, (place, seat) in enumerate(rows, y):
        word = words.get(seat)
        canvas.write(x, row, place, ACCENT)
        canvas.write(x + 3, row, names[seat], seat_ink(seat))
        note = "no idea" if seat in words else "acted"
        canvas.spans(column, row, chip(word) if word else [(note, MUTED)])
        if curtain and word:
            right = word == curtain.word
            canvas.write(column + 8, row, "✓" if right else "✗", GOOD if right else BAD)
        if curtain and (gain := curtain.gains[seat]):
            canvas.right(column + 14, row, f"{gain:+}", GOOD if gain > 0 else BAD)


def draw_all_in(canvas: Canvas, table: CharadesTable, names: Sequence[str], look: Look) -> None:
    y = max(0, (canvas.height - 4 - len(table.answers)) // 2)
    y = draw_headline(canvas, y, "all in!", look)
    draw_guesses(
        canvas,
        (canvas.width - max(map(cell_len, names))) // 2 - 6,
        y + 1,
        names,
        table.hands,
        table.answers,
    )


def draw_curtain(
    canvas: Canvas, curtain: Curtain, names: Sequence[str], look: Look, apart: float
) -> None:
    tall = canvas.height >= 24
    bench = Canvas(36, 14 if tall else 10)
    y = max(0, (canvas.height - 5 - bench.height) // 2)
    canvas.centre(y, f"{names[curtain.actor]} acted", seat_ink(curtain.actor))
    y = draw_headline(canvas, y + 1, curtain.word.upper(), look) + 1
    left = (canvas.width - bench.width - _ROW) // 2
    if curtain.made:
        draw_bench(bench, curtain.made, ("", TEXT), poor=look.poor, apart=apart)
        canvas.paste(left, y, bench)
    left = (
        left + bench.width + 2
        if curtain.made
        else (canvas.width - max(map(cell_len, names))) // 2 - 10
    )
    y += max(0, bench.height - len(names)) // 2
    draw_guesses(canvas, left, y, names, curtain.hands, curtain.answers, curtain)


def draw_opening(canvas: Canvas, look: Look) -> None:
    y = draw_headline(canvas, max(0, canvas.height // 2 - 5), "Charades", look)
    lines = (
        "Together in a room? Get up and act your word.",
        "Far apart? Draw it on the pad.",
        "With bots? Type a clue, and read theirs.",
    )
    for row, line in enumerate(lines):
        canvas.centre(y + 2 + 2 * row, line, TEXT)
