"""The Bluff Words table between challenges: the players, the shared cards and the private hand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from rich.cells import cell_len

from wordparty.core.bluff.deck import points
from wordparty.core.bluff.sheet import FACE_DOWN, HAND_SIZE
from wordparty.core.bluff.solution import describe_solution
from wordparty.core.bluff.state import Showdown, Turn
from wordparty.core.bluff.view import BluffView
from wordparty.tui.look import ACCENT, BAD, BORDER, CHOSEN, MUTED, TEXT, Ink, seat_ink
from wordparty.tui.widgets.canvas import Canvas, shorten
from wordparty.tui.widgets.card import MEDIUM, SIZES, Card, CardSize, face
from wordparty.tui.widgets.card_rows import Placed, Point, Room, centred, largest_size
from wordparty.tui.widgets.footer import Shortcut
from wordparty.tui.widgets.players import draw_players

_TALL = 24  # Rows from which the steps get a row of their own, instead of a box.
_ROOMY = 40
_STEPS_WIDTH = 29  # What eight cards leave of 80 columns.
_DARE = Ink("background", "bad", bold=True)


@dataclass(frozen=True)
class TableScene:
    view: BluffView
    poor: bool
    picked: int | None
    steps: Sequence[Shortcut]  # What can be done now. One without a key is only a remark.
    turned: float  # How far the peeked card, or all the face-down cards, have turned over.
    pick: Callable[[int], None]
    touch: Callable[[int], None]

    def paint(self, canvas: Canvas) -> list[Placed]:
        view, tall = self.view, canvas.height >= _TALL
        top = 3 if canvas.height >= _ROOMY else 2 if tall or view.seat is None else 1
        places = draw_players(canvas, view, top, self.poor)
        bottom = canvas.height
        hand: list[Placed] = []
        if view.seat is not None:
            hand, bottom = self._paint_hand(canvas, tall)
            places[view.seat] = canvas.width // 3, bottom + 1
        # The table's cards are at most one size up from the hand's.
        at_most = SIZES[max(0, SIZES.index(hand[0].size) - 1) if hand else 0]
        room = Room(0, top, canvas.width, bottom - top)
        return [*hand, *self._paint_table(canvas, room, places, at_most)]

    def _paint_table(
        self, canvas: Canvas, room: Room, places: dict[int, Point], at_most: CardSize
    ) -> list[Placed]:
        view = self.view
        challenged = isinstance(view.phase, Showdown)
        canvas.box(*room, BAD if challenged else BORDER, f"Table: {len(view.table)} cards")
        canvas.right(room.width - 2, room.y, f" draw pile {view.draw_pile} ", MUTED)
        news, ink = self._news()
        if news:
            canvas.centre(room.y + room.height - 1, f" {shorten(news, room.width - 6)} ", ink)
        size = min(largest_size([len(view.table)], room.inside), at_most)
        cards = []
        for position, at in enumerate(centred([len(view.table)], size, room.inside)):
            mover = view.table[position].placed_by
            origin = (room.width - size.width - 2, room.y) if mover is None else places[mover]
            touch = partial(self.touch, position)
            # A swapped card is a new one, so that it is seen to arrive.
            key = (
                position if challenged or not self._just_moved(position) else (position, view.move)
            )
            card, turn = self._card(position)
            cards.append(
                Placed(
                    key, card, at, size, touch, None if self._settled(position) else origin, turn
                )
            )
        return cards

    def _just_moved(self, position: int) -> bool:
        return self.view.last is not None and self.view.last.position == position

    def _settled(self, position: int) -> bool:
        view = self.view
        return isinstance(view.phase, Showdown) or bool(
            view.last and not self._just_moved(position)
        )

    def _card(self, position: int) -> tuple[Card, tuple[Card, float] | None]:
        view, phase, spot = self.view, self.view.phase, self.view.table[position]
        letter, number = view.shown_letter(position), str(position + 1)
        edge = seat_ink(spot.placed_by).colour if self._just_moved(position) else ""
        back = Card(side="back", number=number, edge=edge)
        peeked = isinstance(phase, Turn) and phase.peeked == position
        if spot.up:
            turns = isinstance(phase, Showdown) and position < FACE_DOWN
            turn = (back, self.turned * FACE_DOWN - position) if turns else None
            return face(letter, view.marks)._replace(edge=edge), turn
        if isinstance(phase, Turn) and peeked and phase.seat == view.seat and letter:
            front = face(letter, view.marks)._replace(number=number, edge="card_back")
            return front, (back, self.turned)
        if isinstance(phase, Turn) and peeked:
            back = back._replace(lit=True, edge=seat_ink(phase.seat).colour)
        return back._replace(letter=letter), None

    def _news(self) -> tuple[str, Ink]:
        view, names = self.view, self.view.names
        match view.phase:
            case Showdown(challenger=challenger, challenged=challenged):
                whom = "you" if challenged == view.seat else names[challenged]
                return f"{names[challenger]} challenges {whom}!", _DARE
            case Turn(seat=seat, peeked=int(peeked)) if seat == view.seat:
                return f"Only you can see card {peeked + 1}", TEXT
            case Turn(seat=seat, peeked=int(peeked)):
                return f"{names[seat]} peeks at card {peeked + 1}", seat_ink(seat)
        if last := view.last:
            played = f"played {view.table[last.position].letter.upper()}"
            did = played if last.kind == "play" else f"swapped card {last.position + 1}"
            return f"{'You' if last.seat == view.seat else names[last.seat]} {did}", seat_ink(
                last.seat
            )
        if view.rounds and (solution := view.rounds[-1].solution):
            return f"Last table: {describe_solution(solution)}", MUTED
        return "", MUTED

    def _paint_hand(self, canvas: Canvas, tall: bool) -> tuple[list[Placed], int]:
        view, hand = self.view, self.view.hand
        width = canvas.width - (0 if tall else _STEPS_WIDTH)
        size = _hand_size(width, canvas.height)
        top = canvas.height - size.height - 2
        room = Room(0, top, width, size.height + 2)
        canvas.box(*room, ACCENT if view.can("play") else BORDER, "Your hand")
        worth = f" only you see it · {points(hand, view.marks)} points "
        canvas.right(room.width - 2, top, worth if hand else "", MUTED)
        if not hand and isinstance(view.phase, Turn):
            canvas.write(
                room.width // 2 - 19,
                top + room.height // 2,
                "No cards left. You can still challenge.",
                MUTED,
            )
        cards = []
        for index, at in enumerate(centred([len(hand)], size, room.inside)):
            chosen = index == self.picked
            card = face(hand[index], view.marks)._replace(lit=chosen)
            key = ("hand", hand[index], hand[:index].count(hand[index]))
            cards.append(Placed(key, card, at, size, partial(self.pick, index)))
            if chosen:
                canvas.write(at[0] + size.width // 2 - 1, canvas.height - 1, " ▲ ", ACCENT)
        if tall:
            draw_buttons(canvas, top - 1, self.steps)
            return cards, top - 2
        self._paint_steps(canvas, Room(room.width, top, _STEPS_WIDTH, room.height))
        return cards, top

    def _paint_steps(self, canvas: Canvas, room: Room) -> None:
        moving = self.view.seat in self.view.status.waiting
        canvas.box(*room, ACCENT if moving else BORDER, "Your move" if moving else "")
        left, y, width, _ = room.inside
        for step in self.steps:
            if not step.key:
                y = canvas.paragraph(left, y, width, step.label, MUTED)
                continue
            ink = _DARE if step.key_name == "!" else ACCENT
            canvas.right(left + 5, y, step.key_name.center(3), ink, step.run)
            canvas.write(left + 6, y, _label(step, width - 6), TEXT, step.run)
            y += 1


def _hand_size(width: int, height: int) -> CardSize:
    """A full hand lies in one row, and takes up to a quarter of the stage."""
    fitting = (
        size
        for size in SIZES[: SIZES.index(MEDIUM)]
        if HAND_SIZE * size.across + 3 <= width and size.height <= (height + 1) // 4
    )
    return next(fitting, MEDIUM)


def _label(step: Shortcut, width: int) -> str:
    """Its first word says enough, where a long name would be cut."""
    return step.label if cell_len(step.label) <= width else step.label.split()[0]


def draw_buttons(canvas: Canvas, y: int, steps: Sequence[Shortcut]) -> None:
    """A centred row of keys that can also be clicked."""
    keys = [f" {step.key_name} " if step.key else "" for step in steps]
    width = sum(cell_len(key + step.label) + 3 for key, step in zip(keys, steps, strict=True)) - 2
    x = max(2, canvas.width - width) // 2
    for step, key in zip(steps, keys, strict=True):
        room = canvas.width - x - len(key) - 1
        label = _label(step, room) if key else shorten(step.label, room)
        spans = ((key, _button_ink(step)), (f" {label}", TEXT if key else MUTED))
        x = canvas.spans(x, y, spans, step.run) + 2


def _button_ink(step: Shortcut) -> Ink:
    return _DARE if step.key_name == "!" else CHOSEN
