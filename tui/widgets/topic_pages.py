"""Topics before the tiles come out: the list of topics, and a player's five secret words."""

from collections.abc import Sequence

from wordparty.core.fourwords.modes.topics.table import LIST_LENGTH, TopicsTable
from wordparty.core.fourwords.state import WordView
from wordparty.core.fourwords.tiles.joins import WORD_LENGTH
from wordparty.tui.look import ACCENT, BAD, BORDER, GOOD, MUTED, TEXT, Look, seat_ink
from wordparty.tui.widgets.bench import ON_GRAY, ON_WHITE
from wordparty.tui.widgets.canvas import Canvas, shorten
from wordparty.tui.widgets.lettering import draw_headline
from wordparty.tui.widgets.menu import Menu

_PAGE = 78
_SLOT = 12


def draw_topic_page(canvas: Canvas, menu: Menu, table: TopicsTable, names: Sequence[str]) -> None:
    spacing = 2 if canvas.height > 2 * len(table.menu) else 1
    height = min(canvas.height, len(table.menu) * spacing)
    left, top = (canvas.width - _PAGE) // 2, (canvas.height - height + 1) // 2
    menu.draw(canvas, left, top, 46, height, spacing=spacing)
    left += 48
    canvas.box(left, top, 30, len(names) + 2, BORDER, "All must agree")
    for seat, (name, pick) in enumerate(zip(names, table.picks, strict=True)):
        canvas.write(left + 2, top + 1 + seat, shorten(name, 9), seat_ink(seat))
        agreed = table.topic is not None and pick == table.topic.name
        text = shorten(f"{'✓ ' * agreed}{pick or 'thinking'}", 17)
        canvas.write(left + 12, top + 1 + seat, text, GOOD if agreed else TEXT if pick else MUTED)


def draw_list_page(
    canvas: Canvas, table: TopicsTable, view: WordView[TopicsTable], typed: str, look: Look
) -> None:
    assert table.topic
    y = draw_headline(canvas, max(0, (canvas.height - 16) // 2) + 1, table.topic.name, look)
    if table.topic.examples:
        canvas.centre(y + 1, f"Such as {', '.join(table.topic.examples).upper()}", MUTED)
    y += 3
    if view.seat is not None:
        _draw_slots(canvas, y, table.lists[view.seat], typed)
        y += 4
    others = [seat for seat in range(len(view.names)) if seat != view.seat]
    across = min(3, len(others))
    for index, seat in enumerate(others):
        x, row = (canvas.width - 24 * across) // 2 + index % across * 24, y + 1 + index // across
        written = table.written[seat]
        canvas.right(x + 14, row, shorten(view.names[seat], 14), seat_ink(seat))
        canvas.spans(x + 15, row, (("●" * written, GOOD), ("·" * (LIST_LENGTH - written), MUTED)))


def _draw_slots(canvas: Canvas, y: int, words: Sequence[str], typed: str) -> None:
    coming = "".join(char if char.isascii() and char.isalpha() else " " for char in typed).split()
    for index in range(LIST_LENGTH):
        x = (canvas.width - (_SLOT + 2) * LIST_LENGTH) // 2 + 1 + index * (_SLOT + 2)
        if index < len(words):
            start, end = " ".join(words[index][:2].upper()), " ".join(words[index][2:])
            canvas.fill(x, y, _SLOT // 2, 3, ON_WHITE)
            canvas.fill(x + _SLOT // 2, y, _SLOT // 2, 3, ON_GRAY)
            canvas.spans(x + 2, y + 1, ((f"{start} ", ON_WHITE), (f" {end}", ON_GRAY)))
        else:
            at = index - len(words)
            ink = ACCENT if at < max(1, len(coming)) else BORDER
            canvas.box(x, y, _SLOT, 3, ink)
            letters = coming[at].upper() if at < len(coming) else ""
            too_long = len(letters) > WORD_LENGTH
            shown = " ".join(letters[:WORD_LENGTH].ljust(WORD_LENGTH, "_")) + "…" * too_long
            canvas.write(x + 2, y + 1, shown, BAD if too_long else ink)
