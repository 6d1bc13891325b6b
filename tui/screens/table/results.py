"""The end of a game: the scores counted up, the winner, the best word, and the night so far."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from rich.cells import cell_len

from wordparty.core.outcome import Result
from wordparty.core.table import requests as ask
from wordparty.core.table.scene import Scene
from wordparty.core.text import listed
from wordparty.tui.look import (
    ACCENT,
    BORDER,
    LIT,
    MUTED,
    STRONG,
    TEXT,
    seat_ink,
)
from wordparty.tui.screens.help import Help
from wordparty.tui.screens.page import Page
from wordparty.tui.screens.review import Review
from wordparty.tui.screens.table.chat import RECONNECTING, Chat, chat_label
from wordparty.tui.screens.table.table_menu import TableMenu, ask_to_leave
from wordparty.tui.widgets.canvas import Canvas, shorten
from wordparty.tui.widgets.footer import Shortcut
from wordparty.tui.widgets.lettering import draw_headline, headline_height
from wordparty.tui.widgets.tween import Tween

if TYPE_CHECKING:
    from wordparty.tui.screens.table.visit import Visit

_COUNTING_SECONDS = 1.6
_NIGHT_WIDTH = 34


def verdict(names: Sequence[str], result: Result) -> str:
    match [names[seat] for seat in result.winners]:
        case []:
            return "No winner!"
        case [winner]:
            return f"{winner} wins!"
        case [one, other]:
            return f"{one} and {other} win!"
        case _:
            return "A tie!"


class Results(Page):
    ROOM = (160, 46)

    def __init__(self, visit: Visit) -> None:
        deal = visit.scene.table.deal
        assert deal and deal.result
        self.mode = visit.scene.game.mode
        super().__init__(f"{self.mode.title} · game {deal.number}")
        self.visit, self.deal, self.result = visit, deal, deal.result
        self.best = max(
            self.result.words, key=lambda each: (each.points, len(each.word)), default=None
        )
        self.count = Tween(self.body)
        self.wants_another_mode = False

    def fits(self, scene: Scene) -> bool:
        deal = scene.table.deal
        return deal is not None and deal.number == self.deal.number

    def follow(self) -> None:
        self.party.set_window_title(verdict(self.deal.names, self.result))

    def on_mount(self) -> None:
        self.follow()
        self.count.start(_COUNTING_SECONDS)
        if self.best:
            self.visit.define(self.best.word)

    def interrupt(self) -> None:
        ask_to_leave(self.visit)

    def shortcuts(self) -> list[Shortcut]:
        visit, scene = self.visit, self.visit.scene
        keys = []
        if scene.member and not scene.member.ready:
            keys.append(Shortcut("enter", "play again", partial(visit.send, ask.SetReady())))
        elif scene.leading:
            keys.append(Shortcut("enter", "start now", partial(visit.send, ask.Start())))
        return [
            *keys,
            *self._own_keys(),
            Shortcut("f9", chat_label(visit), lambda: self.open(Chat(visit))),
            Shortcut("f1", "", lambda: self.open(Help(self.mode))),
            Shortcut("escape", "menu", lambda: self.open(TableMenu(visit, self._own_keys))),
        ]

    def _own_keys(self) -> list[Shortcut]:
        return [
            *[Shortcut("f2", "another game", self._another_mode)] * self.visit.scene.leading,
            Shortcut("f3", "review", self._review),
            Shortcut("f4", "last move", self.visit.show_last_move),
        ]

    def paint(self, canvas: Canvas) -> None:
        table, players = self.visit.scene.table, len(self.deal.names)
        night = len(table.standings) if any(each.games > 1 for each in table.standings) else 0
        rows = max(players, min(night, 10))
        spacing = 2 if canvas.height >= rows * 2 + 17 else 1
        rows = (rows - 1) * spacing + 1
        y = max(1, (canvas.height - rows - 9 - headline_height(canvas)) // 2)
        top = y
        y = draw_headline(canvas, y, verdict(self.deal.names, self.result), self.party.look)
        canvas.centre(y, shorten(self.result.note, canvas.width - 2), MUTED)
        y += spacing - 1
        beside = _NIGHT_WIDTH if night else 0
        width = min(canvas.width - beside, max(64, canvas.width // 2))
        x = (canvas.width - width - beside) // 2
        canvas.box(
            x,
            y + 1,
            width,
            rows + 2,
            BORDER,
            "Lowest score wins" if self.mode.lowest_wins else "Scores",
        )
        self._draw_scores(canvas, x + 2, y + 2, width - 4, spacing)
        if night:
            canvas.box(x + width, y + 1, beside, rows + 2, BORDER, "Tonight")
            canvas.write(x + width + 1, y + rows + 2, " a point for each player beaten ", MUTED)
            self._draw_standings(canvas, x + width + 2, y + 2, spacing)
        self._draw_best_word(canvas, y + rows + 3)
        if self.result.winners and not self.party.look.poor:
            _draw_confetti(canvas, range(top - 1, y + rows + 2), self.count.value)
        last = min(y + rows + 7, canvas.height - 1)
        if self.visit.link_up:
            self.draw_message(canvas, last, 2, self._next())
        else:
            canvas.spans(x, last, RECONNECTING)

    def _draw_scores(self, canvas: Canvas, x: int, y: int, width: int, spacing: int) -> None:
        scores, winners, names = self.result.scores, self.result.winners, self.deal.names
        sign = 1 if self.mode.lowest_wins else -1
        order = sorted(
            range(len(scores)), key=lambda seat: (seat not in winners, sign * scores[seat])
        )
        indent = max(map(cell_len, names)) + 3
        for place, seat in enumerate(order):
            row, points = y + place * spacing, self.count.between(0, scores[seat])
            canvas.write(x, row, "★" * (seat in winners and not self.count.running), ACCENT)
            canvas.write(x + 2, row, names[seat], seat_ink(seat))
            length = round((width - indent - 5) * max(0, points) / max(1, *scores))
            end = canvas.write(x + indent, row, "▇" * length, seat_ink(seat, bold=False))
            canvas.write(end + bool(length), row, str(points), STRONG)

    def _draw_standings(self, canvas: Canvas, x: int, y: int, spacing: int) -> None:
        canvas.right(x + 30, y - 1, " wins  points ", MUTED)
        for place, standing in enumerate(self.visit.scene.table.standings[:10]):
            row = y + place * spacing
            canvas.write(
                x, row, standing.name, seat_ink(self.visit.scene.table.seat_of(standing.member))
            )
            canvas.right(x + 29, row, f"{standing.wins}{standing.points:8}", STRONG)

    def _draw_best_word(self, canvas: Canvas, y: int) -> None:
        if not self.best:
            return
        word, seat = f" {self.best.word.upper()} ", self.best.seat
        spans = (
            ("Best word  ", MUTED),
            (word, LIT),
            (f"  {self.best.points} for ", TEXT),
            (self.deal.names[seat], seat_ink(seat)),
        )
        canvas.spans((canvas.width - sum(cell_len(text) for text, _ in spans)) // 2, y + 1, spans)
        canvas.centre(
            y + 2, shorten(self.visit.meanings.get(self.best.word, ""), canvas.width - 4), MUTED
        )

    def _next(self) -> str:
        scene = self.visit.scene
        if scene.member and not scene.member.ready:
            keen = [each.name for each in scene.table.members if each.ready and not each.bot]
            return f"Press Enter to play again.{f' Ready: {listed(keen)}.' * bool(keen)}"
        late = [each.name for each in scene.table.members if not (each.ready or each.away)]
        return f"Waiting for {listed(late)}." if late else ""

    def _another_mode(self) -> None:
        self.wants_another_mode = True
        self.visit.send(ask.ToLobby())

    def _review(self) -> None:
        review = Review()
        self.open(review)
        self.visit.request(
            ask.AskReview(), lambda to: review.show(to.lessons, to.meanings, to.refusal)
        )


def _draw_confetti(canvas: Canvas, rows: range, fallen: float) -> None:
    """Around whatever is written in those rows."""
    rng = Random(0)
    inked = [[x for x, ink in enumerate(canvas.inks[y]) if ink != TEXT] for y in rows]
    for piece in range(canvas.width * len(rows) // 16):
        x = rng.randrange(canvas.width)
        row = (rng.randrange(len(rows)) + round(fallen * 8)) % len(rows)
        near = [column for columns in inked[max(0, row - 1) : row + 2] for column in columns]
        if not (near and min(near) - 2 <= x <= max(near) + 2):
            canvas.dot(x, rows[row], "▘▗▝▖▪"[piece % 5], seat_ink(piece, bold=False))
