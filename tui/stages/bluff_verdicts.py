"""The Bluff Words scenes that announce something: an appeal, an outcome and the last words."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len

from wordparty.core.bluff.deck import points
from wordparty.core.bluff.last_word import split_hand
from wordparty.core.bluff.sheet import HAND_SIZE
from wordparty.core.bluff.solution import describe_solution
from wordparty.core.bluff.spelling import arrange, shout
from wordparty.core.bluff.state import Hearing, LastWords, Round
from wordparty.core.bluff.view import BluffView
from wordparty.tui.look import ACCENT, BAD, BORDER, GOOD, MUTED, STRONG, TEXT, Look, seat_ink
from wordparty.tui.stages.bluff_table import draw_buttons
from wordparty.tui.widgets.canvas import Canvas, shorten
from wordparty.tui.widgets.card import SIZES, SMALL, Card, CardSize, face
from wordparty.tui.widgets.card_rows import Placed, Room, centred, largest_size, rows_height
from wordparty.tui.widgets.footer import Shortcut
from wordparty.tui.widgets.lettering import draw_headline, headline_height

_MOST_MEANINGS = 4
_TALL = 30
_NAME_WIDTH = 19


def paint_hearing(
    canvas: Canvas, view: BluffView, hearing: Hearing, keys: Sequence[Shortcut]
) -> list[Placed]:
    canvas.box(0, 0, canvas.width, canvas.height, ACCENT, "Put to the table", ACCENT)
    canvas.right(canvas.width - 2, 0, " the clock is stopped ", MUTED)
    groups = [len(hearing.word)]
    size = largest_size(groups, Room(0, 0, canvas.width - 4, canvas.height - 11))
    height = rows_height(groups, size, canvas.width - 4)
    asker, top = hearing.showdown.challenged, (canvas.height - 9 - height) // 2
    room = Room(2, top + 2, canvas.width - 4, height)
    canvas.centre(top + 1, f"{view.names[asker]} asks the table to allow", seat_ink(asker))
    canvas.centre(top + height + 3, "It counts, unless somebody says no.", MUTED)
    voters = [seat for seat in range(len(view.names)) if seat != asker]
    votes = [f"{'?' if seat in hearing.waiting else '✓'} {view.names[seat]}" for seat in voters]
    gap = 3 if cell_len("   ".join(votes)) <= canvas.width - 4 else 1
    x = (canvas.width - cell_len((" " * gap).join(votes))) // 2
    for seat, vote in zip(voters, votes, strict=True):
        x = canvas.write(x, top + height + 5, vote, seat_ink(seat)) + gap
    draw_buttons(canvas, top + height + 7, keys)
    return [
        Placed(("appeal", index), Card(hearing.word[index]), at, size)
        for index, at in enumerate(centred(groups, size, room))
    ]


def paint_outcome(
    canvas: Canvas,
    view: BluffView,
    keys: Sequence[Shortcut],
    meanings: Mapping[str, str],
    counted: float,
    look: Look,
) -> list[Placed]:
    played = view.rounds[-1]
    ink = GOOD if played.made else BAD
    canvas.box(0, 0, canvas.width, canvas.height, ink, f"Table {len(view.rounds)}")
    words = played.words if played.made else played.solution.words if played.solution else ()
    groups = [len(word) for word in words] or [len(played.letters)]
    told = [f"{word}: {meanings[word]}" for word in words if word in meanings][:_MOST_MEANINGS]
    banner = (headline_height(canvas) + 2) * (canvas.height >= _TALL and not look.poor)
    spare = canvas.height - 8 - len(told) - banner
    size = largest_size(groups, Room(0, 0, canvas.width - 4, spare))
    height = rows_height(groups, size, canvas.width - 4)
    air = int(spare - height >= 3)
    y = 1 + max(0, spare - height - 2 * air) // 2
    if banner:
        y = draw_headline(canvas, y + 1, _cry(played), look) + 1
    canvas.centre(y, shorten(_headline(view, played), canvas.width - 4), ink)
    canvas.centre(y + 1 + air, _caption(played), STRONG)
    room = Room(2, y + 2 + air, canvas.width - 4, height)
    for row, line in enumerate(told, room.y + height):
        canvas.centre(row, shorten(line, canvas.width - 4), MUTED)
    y = room.y + height + len(told) + 1
    loser = "You take" if played.loser == view.seat else f"{view.names[played.loser]} takes"
    cost = round(points(played.letters, view.marks) * counted)
    canvas.centre(y, f"{loser} {len(played.letters)} cards: +{cost} points", seat_ink(played.loser))
    draw_buttons(canvas, y + 2, keys)
    if not keys:
        canvas.centre(y + 2, "Play goes on in a moment.", MUTED)
    spelled = [at for word in arrange(played.letters, words).words for at in word if at is not None]
    letters = zip(spelled, "".join(words), strict=True) if words else enumerate(played.letters)
    return [
        Placed(at, face(played.letters[at], view.marks, letter), point, size)
        for (at, letter), point in zip(letters, centred(groups, size, room), strict=True)
    ]


def _caption(played: Round) -> str:
    """What stands over the cards, which spell out the solution's words themselves."""
    if played.made:
        return "Every card is used:"
    if not played.solution:
        return "Could it have been done?"
    verdict, colon, _ = describe_solution(played.solution).partition(":")
    return verdict + colon + " It was a bluff!" * (played.solution.kind == "none")


def _cry(played: Round) -> str:
    if played.made:
        return "Solved!"
    return "Bluff!" if played.solution and played.solution.kind == "none" else "Stumped!"


def _headline(view: BluffView, played: Round) -> str:
    name = "You" if played.challenged == view.seat else view.names[played.challenged]
    if played.made:
        return f"{name} did it!"
    how = "gave up" if played.ending == "gave_up" else "ran out of time"
    return f"{name} {how}" + (f" after {shout(played.words)}." if played.words else ".")


def paint_last_words(canvas: Canvas, view: BluffView) -> list[Placed]:
    """A row for each player. Their words stay hidden until all are in."""
    canvas.box(0, 0, canvas.width, canvas.height, BORDER, "The last word", STRONG)
    count, placed = len(view.names), []
    size = next(
        size
        for size in SIZES
        if size == SMALL
        or (count * size.down <= canvas.height - 2 and _row_width(size) <= canvas.width - 4)
    )
    top = (canvas.height - count * size.down + size.row_gap) // 2
    left = max(2, (canvas.width - _row_width(size)) // 2)
    for seat, name in enumerate(view.names):
        y, hand, word = top + seat * size.down, view.hands[seat], view.last_words[seat]
        line = y + (size.height - 1) // 2
        canvas.write(left, line, name, seat_ink(seat))
        used, unused = split_hand(hand, word)
        if isinstance(view.phase, LastWords):
            note = "thinking" if seat in view.phase.waiting else "done"
        else:
            gain = f"{points(used, view.marks)} off" if used else "no word"
            note = f"{gain}, {points(unused, view.marks)} added"
        canvas.write(left, line + 1, note, TEXT)
        cards = [
            face(card, view.marks, letter)._replace(edge="good")
            for card, letter in zip(used, word, strict=True)
        ]
        cards += [face(card, view.marks) for card in unused]
        for index, card in enumerate(cards or [Card(side="back")] * view.hand_sizes[seat]):
            x = left + _NAME_WIDTH + index * size.across + 3 * (0 < len(used) <= index)
            placed.append(Placed(("last", seat, index), card, (x, y), size))
    return placed


def _row_width(size: CardSize) -> int:
    return _NAME_WIDTH + HAND_SIZE * size.across + 2
