"""Where words are made, in a challenge and for the last word: words above, unused cards below."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from wordparty.core.bluff.spelling import arrange
from wordparty.tui.look import ACCENT, BORDER, GOOD, MUTED, STRONG
from wordparty.tui.widgets.canvas import Canvas, Click, shorten
from wordparty.tui.widgets.card import SIZES, Card, CardSize, face
from wordparty.tui.widgets.card_rows import Placed, Room, centred, rows_height

_FRAMES = 4  # The rows that the two boxes' outlines take.
_GAPS = 1.12  # Cards take this much more room as words than in a row.


@dataclass(frozen=True)
class BenchScene:
    cards: str
    marks: str
    order: Sequence[int]  # The unused cards lie in this order, which shuffling changes.
    laid: Sequence[str]
    draft: Sequence[str]
    title: str
    invitation: str  # Shown until a word is begun.
    note: str
    take_back: Callable[[str], None] | None = None
    use: Callable[[str], None] | None = None
    erase: Click | None = None

    def paint(self, canvas: Canvas, left: int) -> list[Placed]:
        words = [*self.laid, *self.draft]
        spelled, unused = arrange(self.cards, words)
        settled = {at for word in spelled[: len(self.laid)] for at in word}
        # A card in the word being typed leaves its gap, so that the others hold still.
        slots = [at for at in self.order if at not in settled]
        width, lengths = canvas.width - left, [len(word) for word in words]
        size = self._size(width - 4, canvas.height - _FRAMES, lengths, len(slots))
        needed = [rows_height(groups, size, width - 4) + 2 for groups in (lengths, [len(slots)])]
        split = min(canvas.height - 3, needed[0] + max(0, canvas.height - sum(needed)) // 2)
        above, below = Room(left, 0, width, split), Room(left, split, width, canvas.height - split)
        canvas.box(*above, ACCENT if self.use else BORDER, self.title, STRONG)
        if not words:
            text = shorten(self.invitation, width - 4)
            canvas.write(left + (width - len(text)) // 2, split // 2, text, MUTED)
        canvas.box(*below, BORDER, f"Unused: {len(unused)}", MUTED if unused else GOOD)
        canvas.right(canvas.width - 2, split, f" {shorten(self.note, width - 20)} ", MUTED)
        placed = [
            Placed(at, face(self.cards[at], self.marks), point, size, self._user(at))
            for at, point in zip(slots, centred([len(slots)], size, below.inside), strict=True)
            if at in unused
        ]
        points = iter(centred(lengths, size, above.inside))
        for number, (word, positions) in enumerate(zip(words, spelled, strict=True)):
            typing = number >= len(self.laid)
            click = self.erase if typing else self.take_back and partial(self.take_back, word)
            for index, (letter, at) in enumerate(zip(word, positions, strict=True)):
                if at is None:
                    card = Card(letter, side="missing")
                else:
                    card = face(self.cards[at], self.marks, letter)
                    card = card._replace(lit=typing, edge="" if typing else "good")
                key = ("missing", number, index) if at is None else at
                point = next(points)
                if point[1] + size.height < split:
                    placed.append(Placed(key, card, point, size, click))
        return placed

    def _user(self, at: int) -> Click | None:
        return partial(self.use, self.cards[at]) if self.use else None

    def _size(self, width: int, height: int, lengths: Sequence[int], slots: int) -> CardSize:
        """A size that will last, so that the cards do not shrink and grow as words are typed."""
        for size in SIZES:
            rows = ceil(len(self.cards) * _GAPS * size.across / max(1, width + 1)) + 1
            now = rows_height(lengths, size, width) + rows_height([slots], size, width)
            if max(now, rows * size.down - 2 * size.row_gap) <= height:
                return size
        return SIZES[-1]
