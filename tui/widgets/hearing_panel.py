"""The panel that stands in for the tiles while a word is before the table."""

from collections.abc import Sequence

from rich.cells import cell_len

from wordparty.core.fourwords.hearing import Hearing
from wordparty.tui.look import ACCENT, BAD, CHOSEN, GOOD, MUTED, STRONG, TEXT, Ink, seat_ink
from wordparty.tui.widgets.canvas import Canvas, Click, shorten, wrap
from wordparty.tui.widgets.word_tiles import draw_word, halves_of

_WIDTH, _HEIGHT = 74, 17
_TITLES = {"vote": "Put to the table", "refused": "The table says no", "contest": "Contest"}
_WORD_ROWS = 5


def draw_hearing(
    canvas: Canvas,
    hearing: Hearing,
    names: Sequence[str],
    seat: int | None,
    buttons: Sequence[tuple[str, Click]],
    poor: bool,
) -> None:
    panel = Canvas(min(_WIDTH, canvas.width), min(_HEIGHT, canvas.height))
    frame = BAD if hearing.phase == "refused" else ACCENT
    panel.box(0, 0, panel.width, panel.height, frame, _TITLES[hearing.phase], frame)
    panel.right(panel.width - 2, 0, " the clock is stopped ", MUTED)
    panel.centre(1, f"{names[hearing.seat]} calls", seat_ink(hearing.seat))
    draw_word(panel, 2, _WORD_ROWS, halves_of(hearing.word), poor)
    y = 2 + _WORD_ROWS + (hearing.phase != "contest")
    for text, ink in _explanation(hearing, names, seat):
        for line in wrap(text, panel.width - 6):
            panel.centre(y, line, ink)
            y += 1
    if hearing.phase != "refused":
        _draw_seats(panel, panel.height - 5 + (len(names) <= 5), hearing, names)
    _draw_buttons(panel, panel.height - 2, buttons)
    canvas.paste((canvas.width - panel.width) // 2, (canvas.height - panel.height) // 2, panel)


def _explanation(hearing: Hearing, names: Sequence[str], seat: int | None) -> list[tuple[str, Ink]]:
    word, stake = hearing.word.upper(), 2 * hearing.points
    stakes = (
        f"If it is found, {names[hearing.seat]} and the finder win {stake} points each, and "
        f"everyone else loses {stake}. If not, the turn is lost."
    )
    if hearing.phase == "vote":
        question = hearing.doubt or f"Does it count, for {hearing.points} points?"
        return [(question, STRONG), ("It counts unless somebody says no.", MUTED)]
    if hearing.phase == "refused":
        return [("Sure of it? In a contest, everyone looks the word up.", STRONG), (stakes, MUTED)]
    own = next((claim for claim in hearing.claims if claim.seat == seat), None)
    if claim := hearing.claim_for(seat) or (own if own and not own.doubters else None):
        found = f"{names[claim.seat]} found it in {claim.source}:"
        asked = "Another player must confirm it." if claim is own else "Is that right?"
        return [(found, MUTED), (claim.definition, TEXT), (asked, STRONG)]
    return [
        (f"Type {word} to look it up in the game's dictionary.", STRONG),
        ("Found it elsewhere? Type its meaning, a semicolon, and the source.", TEXT),
        (stakes, MUTED),
    ]


def _draw_seats(panel: Canvas, y: int, hearing: Hearing, names: Sequence[str]) -> None:
    voting = hearing.phase == "vote"
    seats = [seat for seat in range(len(names)) if not (voting and seat == hearing.seat)]
    column = (panel.width - 4) // 5
    for row in range(0, len(seats), 5):
        x = (panel.width - column * len(seats[row : row + 5])) // 2
        for seat in seats[row : row + 5]:
            sign = (
                ("? ", MUTED)
                if seat in hearing.waiting
                else ("✓ ", GOOD)
                if voting
                else ("✗ ", BAD)
            )
            name = shorten(names[seat], column - 3)
            left = x + (column - cell_len(name) - 2) // 2
            panel.spans(left, y + row // 5, (sign, (name, seat_ink(seat))))
            x += column


def _draw_buttons(panel: Canvas, y: int, buttons: Sequence[tuple[str, Click]]) -> None:
    x = (panel.width - sum(len(label) + 4 for label, _ in buttons) + 2) // 2
    for label, click in buttons:
        x = panel.write(x, y, f" {label} ", CHOSEN, click) + 2
