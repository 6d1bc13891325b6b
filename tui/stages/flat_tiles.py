"""What the stages with all 50 tiles share: picking tiles by number or click, and the preview."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from rich.cells import cell_len

from wordparty.core.fourwords.flat_tiles import Spread
from wordparty.core.fourwords.state import WordView
from wordparty.core.fourwords.tiles.faces import BLANK_POINTS
from wordparty.core.fourwords.tiles.joins import WORD_LENGTH
from wordparty.core.fourwords.tiles.pairing import Pairing
from wordparty.core.game import AnyGame
from wordparty.core.refusal import Refusal
from wordparty.tui.look import ACCENT, GOOD, MUTED, STRONG, WARNING, Ink
from wordparty.tui.plain.loose_tiles import Typed, read_typed
from wordparty.tui.stages.fourwords import FourWordsStage
from wordparty.tui.stages.stage import Controls
from wordparty.tui.widgets.bench import draw_bench
from wordparty.tui.widgets.canvas import Canvas, Span, shorten
from wordparty.tui.widgets.flat_tiles import draw_flat_tiles
from wordparty.tui.widgets.tween import Tween

T = TypeVar("T")
Phrase = Sequence[Span]  # It is never split between lines.

PICKING_HELP = (
    "Pick a tile by typing its number, or by clicking it. White tiles start\n"
    "words and gray ones end them. Every tile also has a blank, for any two\n"
    "letters. The game turns your tiles, and flips one if its back scores more."
)


class FlatTilesStage(FourWordsStage[T], Generic[T]):
    BLANK_VALUE = BLANK_POINTS

    def __init__(self, game: AnyGame, view: WordView[T], controls: Controls) -> None:
        super().__init__(game, view, controls)
        self.landing = Tween(self)

    def headings(self, table: T) -> tuple[list[Phrase], list[Phrase]]:
        """Two lines to stand above the tiles."""
        raise NotImplementedError

    def attempt(self, table: T) -> Pairing:
        """What the typed tiles would make, or a Refusal that says what is missing."""
        raise NotImplementedError

    def latest(self, table: T) -> tuple[Pairing, Span] | None:
        """The last word made, with a caption."""
        return None

    def paint_aside(self, canvas: Canvas, table: T) -> None:
        """Whatever a larger screen has room for."""

    def sought(self, table: T) -> tuple[str, str]:
        """The start and the end that this player is looking for. Either can be empty."""
        return "", ""

    def tiles_needed(self, table: T) -> int:
        return 2

    @property
    def typed(self) -> Typed:
        return read_typed(self.controls.typed)

    def paint_spread(
        self, canvas: Canvas, table: T, spread: Spread, taken: tuple[int, ...] = ()
    ) -> None:
        click = partial(self._pick, self.tiles_needed(table))
        room = draw_flat_tiles(
            canvas, spread, self.typed.spots, taken, click, self.look.poor, self.BLANK_VALUE
        )
        panel = Canvas(room.width, room.height)
        made, caption, mine = self._on_the_bench(table)
        first, second = self.headings(table)
        if room.height < 8:
            draw_phrases(panel, 0, first, 1)
            draw_phrases(panel, 1, second, 1)
            x = panel.write(0, 2, shorten(caption[0], room.width), caption[1])
            if made:
                panel.write(x + 2, 2, made.join.sum_text(), ACCENT if mine else GOOD)
        else:
            tall = room.width < 60
            words = Canvas(room.width if tall else room.width // 3, room.height)
            y = draw_phrases(words, draw_phrases(words, int(not tall), first, 4), second, 4)
            panel.paste(0, 0, words)
            bench = Canvas(words.width, 9 if tall else room.height)
            if made:
                apart = 0 if mine else 1 - self.landing.eased
                ink = ACCENT if mine else GOOD
                draw_bench(bench, made, caption, poor=self.look.poor, apart=apart, sum_ink=ink)
            elif caption[0]:
                bench.paragraph(0, 1, bench.width - 2, *caption)
            aside = Canvas(words.width, room.height - (y + bench.height + 1) * tall)
            self.paint_aside(aside, table)
            panel.paste(0 if tall else words.width, (y + 1) * tall, bench)
            panel.paste(0 if tall else 2 * words.width, room.height - aside.height, aside)
        canvas.paste(room.x, room.y, panel)

    def _on_the_bench(self, table: T) -> tuple[Pairing | None, Span, bool]:
        """What to show, its caption, and whether it is this player's own attempt."""
        start, end = self.sought(table)
        if (start or end) and len(self.typed.spots) < self.tiles_needed(table):
            wanted = [f"{start.upper()} on a white tile"] * bool(start)
            wanted += [f"{end} on a gray tile"] * bool(end)
            advice = f"Pick {' and '.join(wanted)}, or any tile for its blank."
            return None, (advice, ACCENT), True
        if self.controls.typed.strip():
            try:
                made = self.attempt(table)
            except Refusal as refusal:
                return None, (str(refusal), WARNING), True
            numbers = " and ".join(str(spot + 1) for spot in made.spots)
            return made, (f"Tiles {numbers}:", STRONG), True
        latest = self.latest(table)
        return (*latest, False) if latest else (None, ("", MUTED), False)

    def _pick(self, needed: int, spot: int) -> None:
        typed = self.typed
        others = tuple(other for other in typed.spots if other != spot)
        spots = others if spot in typed.spots else (*others, spot)[-needed:]
        text = str(Typed(typed.word, spots))
        self.controls.retype(text and f"{text} ")


def halves(word: str) -> tuple[str, str]:
    """Both empty until the word is whole."""
    return (word[:2], word[2:]) if len(word) == WORD_LENGTH else ("", "")


def sentence(text: str, ink: Ink = MUTED) -> list[Phrase]:
    return [[(word, ink)] for word in text.split()]


def draw_phrases(canvas: Canvas, y: int, phrases: Sequence[Phrase], most_rows: int) -> int:
    """Returns the row after them."""
    x, last = 0, y + most_rows - 1
    for phrase in phrases:
        width = sum(cell_len(text) for text, _ in phrase)
        if x and x + width > canvas.width:
            if y == last:
                canvas.write(x - 1, y, "…", MUTED)
                break
            x, y = 0, y + 1
        x = canvas.spans(x, y, phrase) + 1
    return y + 1
