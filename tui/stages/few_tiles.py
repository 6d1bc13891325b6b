"""What the stages of Find & Flip and the races share: tiles in a row, and a bench below them."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from wordparty.core.fourwords.joins import WORD_LENGTH
from wordparty.core.fourwords.loose.pairing import Pairing, Spots, pairings
from wordparty.core.fourwords.state import WordView
from wordparty.core.game import AnyGame
from wordparty.core.words.spelling import fold, is_spelled
from wordparty.tui.look import ACCENT, BAD, MUTED
from wordparty.tui.stages.fourwords import FourWordsStage
from wordparty.tui.stages.stage import Controls
from wordparty.tui.widgets.bench import draw_bench
from wordparty.tui.widgets.canvas import Canvas, Span
from wordparty.tui.widgets.tween import Tween

T = TypeVar("T")

_WIDEST, _TALLEST = 130, 36


class FewTilesStage(FourWordsStage[T], Generic[T]):
    """Override the three `paint_` parts."""

    def __init__(self, game: AnyGame, view: WordView[T], controls: Controls) -> None:
        super().__init__(game, view, controls)
        self.turning, self.landing = Tween(self), Tween(self)

    def paint_tiles(self, canvas: Canvas, table: T) -> None:
        raise NotImplementedError

    def paint_bench(self, canvas: Canvas, table: T) -> None:
        raise NotImplementedError

    def paint_players(self, canvas: Canvas, table: T) -> None:
        raise NotImplementedError

    @property
    def word(self) -> str:
        return fold(self.controls.typed.strip())

    def ways(self, showing: Sequence[int], choices: Sequence[Spots]) -> list[Pairing]:
        """The best ways to make the typed word, once it is whole."""
        whole = showing and len(self.word) == WORD_LENGTH and is_spelled(self.word)
        return pairings(showing, choices, self.word) if whole else []

    def draw_preview(self, canvas: Canvas, made: Pairing) -> None:
        spent = made.join.uses_blank and made.join.word in self.view.spent
        caption = ("Made with a blank before", BAD) if spent else ("Your word", MUTED)
        draw_bench(canvas, made, caption, poor=self.look.poor, sum_ink=BAD if spent else ACCENT)

    def draw_latest(self, canvas: Canvas, made: Pairing, caption: Span) -> None:
        draw_bench(canvas, made, caption, poor=self.look.poor, apart=1 - self.landing.eased)

    def paint_table(self, canvas: Canvas, table: T) -> None:
        width, height = min(canvas.width, _WIDEST), min(canvas.height, _TALLEST)
        left, top = (canvas.width - width) // 2, (canvas.height - height) // 2
        upper = max(9, height // 2 - 2)
        lower = min(height - upper, 11 if width < 100 else 14)
        bench, below = (
            26 if lower < 11 else 32 if width < 100 else 42,
            (height + upper - lower) // 2,
        )
        parts = (
            (self.paint_tiles, 0, 0, width, upper),
            (self.paint_bench, 0, below, bench, lower),
            (self.paint_players, bench, below, width - bench, lower),
        )
        for paint, x, y, across, down in parts:
            part = Canvas(across, down)
            paint(part, table)
            canvas.paste(left + x, top + y, part)
