"""The table's log and chat, as rows of text."""

from collections.abc import Mapping, Sequence

from wordparty.core.table.view import Line
from wordparty.tui.look import ACCENT, MUTED, TEXT, Ink, seat_ink
from wordparty.tui.widgets.canvas import Canvas, Span, wrap

Row = tuple[Span, ...]
_TONES = {"plain": TEXT, "good": Ink("good"), "bad": Ink("bad"), "loud": ACCENT}


def text_rows(text: str, width: int, ink: Ink = TEXT, indent: str = "") -> list[Row]:
    return [((indent + line, ink),) for line in wrap(text, width - len(indent))]


def line_rows(line: Line, width: int, meaning: str = "") -> list[Row]:
    if line.speaker is None:
        first, *rest = wrap(line.text, width - 2) or ("",)
        ink = _TONES[line.tone]
        rows: list[Row] = [(("• ", seat_ink(line.seat)), (first, ink))]
    else:
        speaker = f"{line.speaker}:"
        first, *rest = wrap(f"{speaker} {line.text}", width - 2)
        ink = TEXT
        rows = [(("» ", ACCENT), (first[: len(speaker)], ACCENT), (first[len(speaker) :], ink))]
    rows += [(("  " + text, ink),) for text in rest]
    return rows + (text_rows(f"{line.word}: {meaning}", width, MUTED, "  ") if meaning else [])


def log_rows(
    log: Sequence[Line], width: int, meanings: Mapping[str, str], most: int | None = None
) -> list[Row]:
    """The last `most` rows. A word's meaning follows the latest line that names it."""
    rows: list[Row] = []
    explained = set()
    for line in reversed(log):
        word = line.word or ""
        rows[:0] = line_rows(line, width, "" if word in explained else meanings.get(word, ""))
        explained.add(word)
        if most is not None and len(rows) >= most:
            return rows[len(rows) - most :]
    return rows


def draw_rows(canvas: Canvas, x: int, y: int, rows: Sequence[Row]) -> None:
    for offset, row in enumerate(rows):
        canvas.spans(x, y + offset, row)


def numbered_rows(steps: Sequence[str], width: int) -> list[Row]:
    return [
        (("   " if row else f"{number}. ", ACCENT), (line, TEXT))
        for number, step in enumerate(steps, 1)
        for row, line in enumerate(wrap(step, width - 3))
    ]
