"""The stage of Topics: agreeing on a topic, writing the secret list, and finding the tiles."""

from functools import partial

from wordparty.core.fourwords.calls import Pass
from wordparty.core.fourwords.flat_tiles import Make, pick_up
from wordparty.core.fourwords.modes.topics.table import (
    BLANK_WORTH,
    LIST_LENGTH,
    Object,
    Pick,
    Swap,
    TopicsTable,
    Write,
)
from wordparty.core.fourwords.state import WordView
from wordparty.core.fourwords.tiles.pairing import Pairing
from wordparty.core.game import Action, AnyGame
from wordparty.core.refusal import Refusal
from wordparty.tui.look import GOOD, MUTED, STRONG, TEXT, seat_ink
from wordparty.tui.plain.topics import read_words
from wordparty.tui.stages.flat_tiles import (
    PICKING_HELP,
    FlatTilesStage,
    Phrase,
    draw_phrases,
    halves,
    sentence,
)
from wordparty.tui.stages.stage import Controls, Shortcut
from wordparty.tui.widgets.bench import chip
from wordparty.tui.widgets.canvas import Canvas, Span, shorten
from wordparty.tui.widgets.menu import Item, Menu
from wordparty.tui.widgets.topic_pages import draw_list_page, draw_topic_page


class TopicsStage(FlatTilesStage[TopicsTable]):
    BLANK_VALUE = BLANK_WORTH
    HELP = (
        "Choose a topic with the arrows, or type your own. Then type five words.\n"
        "Backspace on an empty line takes the last one back.\n"
        f"{PICKING_HELP}\n"
        "Two numbers are enough: they make whichever of your words scores most.\n"
        "To choose the word yourself, type it too, or press Tab."
    )

    def __init__(self, game: AnyGame, view: WordView[TopicsTable], controls: Controls) -> None:
        super().__init__(game, view, controls)
        self._menu = Menu(self._topics)
        self._seen: TopicsTable | None = None

    def show(self, view: WordView[TopicsTable]) -> None:
        super().show(view)
        old, new = self._seen, view.table
        if new is None:
            return
        self._seen = new
        if new.topic in new.menu and (old is None or old.topic != new.topic):
            self._menu.index = new.menu.index(new.topic)
        if old and old.shown != new.shown:
            self.landing.start(0.6)
        # A half-typed topic or word would otherwise be taken for the next step's answer.
        if old and old.phase != new.phase and old.phase in ("topic", "lists"):
            self.controls.retype("")

    def paint_table(self, canvas: Canvas, table: TopicsTable) -> None:
        view = self.view
        if table.phase == "topic":
            draw_topic_page(canvas, self._menu, table, view.names)
        elif table.phase == "lists" or "swap" in view.status.open:
            draw_list_page(canvas, table, view, self.controls.typed, self.look)
        else:
            self.paint_spread(canvas, table, table.spread)

    def headings(self, table: TopicsTable) -> tuple[list[Phrase], list[Phrase]]:
        seat = self.view.seat
        mine: list[Phrase] = [] if seat is None else [[("Your words", STRONG)]]
        mine += [chip(word) for word in table.left(seat)]
        mine += [[(f"✓{m.word.upper()} {m.points}", GOOD)] for m in table.made if m.seat == seat]
        rule = f"A blank is worth {BLANK_WORTH} here, so look for pairs worth more."
        return mine, sentence(rule)

    def sought(self, table: TopicsTable) -> tuple[str, str]:
        left = table.left(self.view.seat)
        if self.typed.word:
            return halves(self.typed.word if self.typed.word in left else "")
        return halves(left[0] if len(left) == 1 and "make" in self.view.status.open else "")

    def attempt(self, table: TopicsTable) -> Pairing:
        typed, left = self.typed, table.left(self.view.seat)
        spots = typed.two_spots()
        word = typed.word or table.best_for(self.view.seat, spots)
        if word not in left:
            raise Refusal("Only the words left on your list can be made.")
        return pick_up(table.spread, spots, word, BLANK_WORTH)

    def latest(self, table: TopicsTable) -> tuple[Pairing, Span] | None:
        if table.shown is None:
            return None
        makers = [made.seat for made in table.made if made.points]
        seat = table.player if table.phase == "shown" or not makers else makers[-1]
        return table.shown, (f"{self.view.names[seat]} made", seat_ink(seat))

    def paint_aside(self, canvas: Canvas, table: TopicsTable) -> None:
        y = 1
        for seat, name in enumerate(self.view.names):
            made = [entry.word for entry in table.made if entry.seat == seat]
            # A replay shows every list.
            secret = table.left(seat) or ("····",) * (LIST_LENGTH - len(made))
            if seat != self.view.seat:
                words: list[Phrase] = [[(word.upper(), TEXT)] for word in made]
                words += [[(word, MUTED)] for word in secret]
                y = draw_phrases(
                    canvas, y, [[(shorten(name, 8).ljust(8), seat_ink(seat))], *words], 1
                )

    def table_shortcuts(self, table: TopicsTable) -> list[Shortcut]:
        actions, typed = self.view.status.open, self.controls.typed.strip()
        if "pick" in actions:
            own = Shortcut("enter", "propose it", partial(self.controls.act, Pick(typed)))
            return [own] if typed else self._menu.shortcuts()
        if "write" in actions or "swap" in actions:
            label = "add" * (bool(typed) or not self._list_is_full(table))
            keys = [
                Shortcut("enter", label, partial(self.send, partial(self._write, table, False)))
            ]
            if typed:
                keys.append(
                    self.appeal_shortcut(partial(self.send, partial(self._write, table, True)))
                )
            elif "write" in actions and table.left(self.view.seat):
                keys.append(Shortcut("backspace", "take one back", partial(self._take_back, table)))
            return keys
        if "object" in actions:
            return [Shortcut("f3", "off topic!", partial(self.controls.act, Object(table.turn)))]
        if "make" not in actions:
            return []
        return [
            Shortcut("enter", "make it", partial(self.send, partial(self._make, table))),
            Shortcut("tab", "choose the word", partial(self._next_word, table)),
            Shortcut("f4", "pass", partial(self.controls.act, Pass(table.turn))),
        ]

    def table_placeholder(self, table: TopicsTable) -> str:
        if table.phase == "topic":
            return "or type a topic of your own"
        if table.phase == "lists" or "swap" in self.view.status.open:
            return "a four-letter word" * (not self._list_is_full(table))
        return "two tile numbers, such as 12 37" * bool(table.left(self.view.seat))

    def _list_is_full(self, table: TopicsTable) -> bool:
        return table.phase == "lists" and len(table.left(self.view.seat)) == LIST_LENGTH

    def _topics(self) -> list[Item]:
        table = self.view.table
        return [
            Item(
                topic.name,
                partial(self.controls.act, Pick(topic.name)),
                " ".join(topic.examples[:5]).upper(),
            )
            for topic in (table.menu if table else ())
        ]

    def _write(self, table: TopicsTable, sure: bool) -> Action:
        if table.phase == "swap":
            return Swap(table.turn, self.controls.typed, sure)
        return Write((*table.left(self.view.seat), *read_words(self.controls.typed)), sure)

    def _take_back(self, table: TopicsTable) -> None:
        *kept, last = table.left(self.view.seat)
        self.controls.act(Write(tuple(kept)), then=partial(self.controls.retype, last))

    def _make(self, table: TopicsTable) -> Make:
        made = self.attempt(table)
        return Make(table.turn, made.join.word, made.spots)

    def _next_word(self, table: TopicsTable) -> None:
        typed, left = self.typed, table.left(self.view.seat)
        after = left.index(typed.word) + 1 if typed.word in left else 0
        self.controls.retype(f"{typed._replace(word=left[after % len(left)])} ")


STAGE = TopicsStage
