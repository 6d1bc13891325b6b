"""What the stages of Find & Flip and the races share: tiles in a row, and a bench below them."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from textual.app import ComposeResult

from wordparty.core.fourwords.state import WordView
from wordparty.core.fourwords.tiles.joins import WORD_LENGTH
from wordparty.core.fourwords.tiles.pairing import Pairing, Spots, pairings
from wordparty.core.game import AnyGame
from wordparty.core.words.spelling import fold, is_spelled
from wordparty.tui.look import ACCENT, BAD, MUTED
from wordparty.tui.stages.fourwords import FourWordsStage
from wordparty.tui.stages.stage import Controls
from wordparty.tui.widgets.bench import draw_bench, draw_unfinished
from wordparty.tui.widgets.canvas import Canvas, Span
from wordparty.tui.widgets.flat_tiles import Room
from wordparty.tui.widgets.sand_timer import SandGlass
from wordparty.tui.widgets.tween import Tween

T = TypeVar("T")

_WIDEST, _TALLEST = 158, 50
_SIDE_BY_SIDE_BENCH, _BENCH_ROWS = 35, 7
_TILE_ROWS, _GIANT_TILE_ROWS, _PLAYER_ROWS = 11, 22, 7
_STACKED_FROM = 27  # Rows, for the bench to have a row of its own.
_GLASS_WIDTH, _GLASS_HEIGHT, _GLASS_FROM_MIDDLE = 9, 10, 40
_GLASS_FROM_WIDTH = 86


class FewTilesStage(FourWordsStage[T], Generic[T]):
    """Override the two `paint_` parts, `preview` and `latest`."""

    def __init__(self, game: AnyGame, view: WordView[T], controls: Controls) -> None:
        super().__init__(game, view, controls)
        self.turning, self.landing = Tween(self), Tween(self)
        self._glass = SandGlass(controls.now)
        self._glass.styles.width, self._glass.styles.height = _GLASS_WIDTH, _GLASS_HEIGHT

    def compose(self) -> ComposeResult:
        yield self._glass

    def show(self, view: WordView[T]) -> None:
        super().show(view)
        self._place_glass()

    def on_resize(self) -> None:
        self._place_glass()
        self.controls.refresh_keys()

    def shows_timer(self) -> bool:
        return self._glass.display

    def hurries(self, table: T) -> bool:
        """Whether the countdown is worth showing."""
        return True

    def paint_tiles(self, canvas: Canvas, table: T) -> None:
        raise NotImplementedError

    def preview(self, table: T) -> Pairing | None:
        """What the typed word would take."""
        raise NotImplementedError

    def latest(self, table: T) -> tuple[Pairing, Span] | None:
        """The word to show while nothing is typed, with a caption."""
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

    def paint_table(self, canvas: Canvas, table: T) -> None:
        painters = (self.paint_tiles, self._paint_bench, self.paint_players)
        for paint, room in zip(painters, _centred_rooms(canvas.width, canvas.height), strict=True):
            part = Canvas(room.width, room.height)
            paint(part, table)
            canvas.paste(room.x, room.y, part)

    def _place_glass(self) -> None:
        """Beside the bench, where that has a row of its own."""
        (width, height), table, timer = self.size, self.view.table, self.view.status.timer
        roomy = height >= _STACKED_FROM and width >= _GLASS_FROM_WIDTH
        self._glass.display = shown = bool(roomy and timer and table and self.hurries(table))
        if shown:
            bench = _centred_rooms(width, height)[1]
            x = min(width // 2 + _GLASS_FROM_MIDDLE, width - _GLASS_WIDTH - 1)
            self._glass.styles.offset = x, bench.y + (bench.height - _GLASS_HEIGHT + 1) // 2
        self._glass.show(timer if shown else None)

    def _paint_bench(self, canvas: Canvas, table: T) -> None:
        poor, word = self.look.poor, self.word
        if made := self.preview(table):
            spent = made.join.uses_blank and made.join.word in self.view.spent
            caption = ("Made with a blank before", BAD) if spent else ("Your word", MUTED)
            draw_bench(canvas, made, caption, poor=poor, sum_ink=BAD if spent else ACCENT)
        elif len(word) < WORD_LENGTH and is_spelled(word):
            draw_unfinished(canvas, word, poor)
        elif latest := self.latest(table):
            draw_bench(canvas, *latest, poor=poor, apart=1 - self.landing.eased)
        else:
            draw_unfinished(canvas, "", poor)


def _centred_rooms(width: int, height: int) -> list[Room]:
    left, top = max(0, width - _WIDEST) // 2, max(0, height - _TALLEST) // 2
    rooms = _rooms(min(width, _WIDEST), min(height, _TALLEST))
    return [room._replace(x=room.x + left, y=room.y + top) for room in rooms]


def _rooms(width: int, height: int) -> tuple[Room, Room, Room]:
    """For the tiles, the bench and the players."""
    if height < _STACKED_FROM:
        tiles, bench = max(min(9, height - _BENCH_ROWS), height // 2), _SIDE_BY_SIDE_BENCH
        return (
            Room(0, 0, width, tiles),
            Room(0, tiles, bench, height - tiles),
            Room(bench, tiles, width - bench, height - tiles),
        )
    tiles = _GIANT_TILE_ROWS if height >= 42 else _TILE_ROWS + 2 * (height > 35)
    bench = min(15, height - tiles - _PLAYER_ROWS - 2)
    players = min(10, height - tiles - bench - 1)
    return (
        Room(0, 0, width, tiles),
        Room(0, tiles, width, bench),
        Room(1, tiles + bench, width - 1, players),
    )
