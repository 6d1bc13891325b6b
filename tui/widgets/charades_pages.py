"""What the audience of Charades sees around the pad: clues, hands, guesses and the outcome."""

from collections.abc import Sequence

from rich.cells import cell_len

from wordparty.core.fourwords.modes.charades.table import (
    FIRST_HAND,
    Answer,
    CharadesTable,
    Curtain,
    Hand,
)
from wordparty.tui.look import ACCENT, BAD, BORDER, GOOD, MUTED, STRONG, TEXT, Ink, Look, seat_ink
from wordparty.tui.widgets.bench import chip, draw_bench, draw_unmade
from wordparty.tui.widgets.canvas import Canvas, shorten, wrap
from wordparty.tui.widgets.flat_tiles import Room
from wordparty.tui.widgets.lettering import draw_headline
from wordparty.tui.widgets.pixels import draw_pixels

_ACTOR = (r"\o/", " | ", "/ \\")
# The actor strikes another pose with each clue.
_POSES = (
    "#..###..# #..###..# .#..#..#. ..#####.. ...###... ...###... ..#...#.. .##...##.",
    "...###..# ...###..# ....#..#. .######.. #..###... ...#####. ...#...#. ..##.....",
    "#..###... #..###... .#..#.... ..######. ...###..# .#####... .#...#... .....##..",
)
_BENCH, _TALL_BENCH = 36, 13
_GUESS = 20  # The width of a guess's row, without its name.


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
        canvas.write(5, y, shorten(names[seat], canvas.width - 16), seat_ink(seat))
        if seat in table.answered:
            note = (known.get(seat) or "").upper() or ("written" if place.strip() else "no idea")
        else:
            note = "writing" if place.strip() else "watching"
        canvas.right(canvas.width - 2, y, note, GOOD if seat in table.answered else MUTED)
    note = f"The first hand wins {FIRST_HAND} more if right, and loses {FIRST_HAND} if wrong."
    if len(guessers) + 8 <= canvas.height:
        canvas.paragraph(1, len(guessers) + 3, canvas.width - 2, note, MUTED)


def draw_pad_invitation(canvas: Canvas, pad: Room) -> None:
    lines = ("Act it out, or draw it here", "with the mouse, or Tab and the arrows")
    for row, line in enumerate(lines, pad.y + pad.height // 2 - 3):
        canvas.write(pad.x + (pad.width - len(line)) // 2, row, line, Ink("white_1"))


def draw_performer(canvas: Canvas, table: CharadesTable, name: str, poor: bool) -> None:
    """In place of the pad, while nothing is drawn on it."""
    canvas.box(0, 0, canvas.width, canvas.height, BORDER)
    lines = [line for clue in table.clues for line in wrap(clue.text, min(70, canvas.width - 4))]
    pose, ink = _POSES[len(table.clues) % len(_POSES)].split(), seat_ink(table.actor)
    scale = max(1, canvas.height // 10)
    figure = len(_ACTOR) if poor else len(pose) * scale // 2
    y = max(1, (canvas.height - figure - 2 - max(1, len(lines))) // 2)
    if poor:
        for row, line in enumerate(_ACTOR, y):
            canvas.centre(row, line, ink)
    else:
        dots = [(x, at) for at, row in enumerate(pose) for x, dot in enumerate(row) if dot == "#"]
        left = (canvas.width - len(pose[0]) * scale) // 2
        draw_pixels(canvas, left, y, dict.fromkeys(dots, ink.colour), scale)
    canvas.centre(y + figure, name, ink)
    for row, line in enumerate(lines or ["Watch closely!"], y + figure + 2):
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
    """The word and how it scored, beside the guesses or above them."""
    tall = canvas.height >= _TALL_BENCH + len(names) + 2
    size = (canvas.width, _TALL_BENCH) if tall else (_BENCH, canvas.height)
    bench, caption = Canvas(*size), (f"{names[curtain.actor]} acted", seat_ink(curtain.actor))
    if curtain.made:
        draw_bench(bench, curtain.made, caption, poor=look.poor, apart=apart)
    else:
        draw_unmade(bench, curtain.word, caption, look.poor)
    row = _GUESS + max(map(cell_len, names))
    if tall:
        top = (canvas.height - bench.height - len(names) - 1) // 2
        canvas.paste(0, top, bench)
        x, y = (canvas.width - row) // 2, top + bench.height + 1
    else:
        left = (canvas.width - bench.width - row - 4) // 2
        canvas.paste(left, 0, bench)
        x, y = left + bench.width + 4, (canvas.height - len(names)) // 2
    draw_guesses(canvas, x, y, names, curtain.hands, curtain.answers, curtain)


def draw_opening(canvas: Canvas, look: Look) -> None:
    y = draw_headline(canvas, max(0, canvas.height // 2 - 5), "Charades", look)
    lines = (
        "Together in a room? Get up and act your word.",
        "Far apart? Draw it on the pad.",
        "With bots? Type a clue, and read theirs.",
    )
    for row, line in enumerate(lines):
        canvas.centre(y + 2 + 2 * row, line, TEXT)
