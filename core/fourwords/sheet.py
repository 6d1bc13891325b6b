"""The score sheet: who scored what, and who wins by it."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from wordparty.core.fourwords.options import BEST_WORD, MOST_WORDS
from wordparty.core.fourwords.tiles.joins import Join
from wordparty.core.outcome import ScoredWord
from wordparty.core.seats import with_item


class Called(Struct, frozen=True, omit_defaults=True):
    """A word that counts. It has a finder if it was won in a contest."""

    seat: int
    join: Join
    finder: int | None = None


class Extra(Struct, frozen=True):
    """Points won or lost apart from a word of one's own."""

    seat: int
    points: int


class Sheet(Struct, frozen=True):
    """Each score is the sum of that seat's words and extras."""

    scores: tuple[int, ...]
    words: tuple[ScoredWord, ...] = ()
    extras: tuple[Extra, ...] = ()
    spent: tuple[str, ...] = ()  # Words that were made with a blank and cannot be again.
    accepted: tuple[str, ...] = ()  # Words that the table allowed against the dictionary.

    def with_word(self, called: Called, *, blank_once: bool) -> "Sheet":
        join, contested = called.join, called.finder is not None
        points = 2 * join.points if contested else join.points
        sheet = replace(
            self,
            scores=self._raised(called.seat, points),
            words=(*self.words, ScoredWord(called.seat, join.word, points, join.parts)),
            spent=(*self.spent, join.word) if blank_once and join.uses_blank else self.spent,
        )
        if contested:
            for seat in range(len(self.scores)):
                if seat != called.seat:
                    sheet = sheet.with_extra(seat, points if seat == called.finder else -points)
        return sheet

    def with_extra(self, seat: int, points: int) -> "Sheet":
        extras = (*self.extras, Extra(seat, points))
        return replace(self, scores=self._raised(seat, points), extras=extras)

    def leaders(self, among: Sequence[int], win_by: int) -> tuple[int, ...]:
        merits = {seat: self._merit(seat, win_by) for seat in among}
        return tuple(seat for seat in among if merits[seat] == max(merits.values()))

    def adds_up(self) -> bool:
        totals = [0] * len(self.scores)
        entries: tuple[ScoredWord | Extra, ...] = (*self.words, *self.extras)
        for entry in entries:
            totals[entry.seat] += entry.points
        return tuple(totals) == self.scores

    def _merit(self, seat: int, win_by: int) -> int:
        points = [scored.points for scored in self.words if scored.seat == seat]
        if win_by == MOST_WORDS:
            return len(points)
        return max(points, default=0) if win_by == BEST_WORD else self.scores[seat]

    def _raised(self, seat: int, points: int) -> tuple[int, ...]:
        return with_item(self.scores, seat, self.scores[seat] + points)
