"""Practice: five timed Bluff Words tables that everyday words can always solve."""

import secrets
from datetime import date

from wordparty.core.bluff import practice
from wordparty.core.bluff.actions import Pass
from wordparty.core.bluff.bots.hints import table_hint
from wordparty.core.bluff.game import GAME
from wordparty.core.bluff.state import Outcome, State
from wordparty.core.game import Action
from wordparty.core.outcome import Step
from wordparty.core.words.judge import load_judge
from wordparty.tui.learn.solo_page import SEAT, SoloPage
from wordparty.tui.look import MUTED
from wordparty.tui.screens.dialog import Choose, function_key_items
from wordparty.tui.stages.stage import Shortcut
from wordparty.tui.widgets.log import Row
from wordparty.tui.widgets.menu import Item
from wordparty.tui.widgets.scores import Score

_GUIDE = (
    "Make words that use up every card before the sand runs out.",
    "Stuck? Shuffle the cards, or take a word back.",
    "A hint is free.",
)


class Practice(SoloPage):
    state: State

    def __init__(self, seed: str, title: str, speed: float = 1.0) -> None:
        judge = load_judge()
        self.tables = practice.make_tables(seed, judge)
        self._hints = 0
        self._seconds = self._began = 0.0
        super().__init__(GAME, practice.first_table("Player", self.tables[0], 0.0), judge, speed)
        self.heading = title

    def detail(self) -> str:
        number = len(self.state.rounds) + (not self._between_tables())
        return f"table {number} of {len(self.tables)}"

    def prompt(self) -> str:
        if not self._between_tables():
            return "Type words that use every card once. Press Enter after each word."
        return f"Press Enter for {'your result' if self._finished() else 'the next table'}."

    def banner(self) -> Row:
        if self._between_tables():
            return ((f"{self._solved()} of {len(self.state.rounds)} solved so far.", MUTED),)
        return (("Everyday words can always do it. F10 gives a hint.", MUTED),)

    def scores(self) -> list[Score]:
        return [Score(SEAT, "Tables solved", self._solved())]

    def scores_title(self) -> str:
        return "So far"

    def guide(self) -> tuple[str, ...]:
        return _GUIDE

    def page_keys(self) -> list[Shortcut]:
        return [Shortcut("escape", "menu", self._open_menu)]

    def corner_keys(self) -> list[Shortcut]:
        hint = [] if self._between_tables() else [Shortcut("f10", "hint", self._give_hint)]
        return [*hint, *super().corner_keys()]

    def move(self, action: Action) -> str | None:
        if not (isinstance(action, Pass) and self._between_tables()):
            return super().move(action)
        if self._finished():
            self._show_result()
        else:
            self._began, letters = self.now(), self.tables[len(self.state.rounds)]
            self.take(Step(practice.next_table(self.state, letters, self._began)))
        return None

    def take(self, step: Step[State]) -> None:
        if len(step.state.rounds) > len(self.state.rounds):
            self._seconds += self.now() - self._began
        for played in step.state.rounds[-1:]:
            for word in played.solution.words if played.solution else played.words:
                self.explain(word)
        super().take(step)

    def _give_hint(self) -> None:
        self._hints += 1
        self.tell(table_hint(self.state.letters, self.state.laid, self.judge))

    def _between_tables(self) -> bool:
        return isinstance(self.state.phase, Outcome)

    def _finished(self) -> bool:
        return len(self.state.rounds) == len(self.tables)

    def _solved(self) -> int:
        return sum(played.made for played in self.state.rounds)

    def _show_result(self) -> None:
        minutes, seconds = divmod(round(self._seconds), 60)
        hints = f"{self._hints or 'no'} hint{'s' * (self._hints != 1)}"
        text = (
            f"You solved {self._solved()} of {len(self.tables)} tables "
            f"in {minutes}:{seconds:02}, with {hints}."
        )
        self.open(
            Choose(self.heading, text, Item("Done", self.close), Item("Five more", self._again))
        )

    def _again(self) -> None:
        self.app.switch_screen(practice_screen(daily=False))

    def _open_menu(self) -> None:
        own = function_key_items(lambda: [*self.stage_keys(), *self.corner_keys()])
        choices = Item("Keep going"), *own, Item("Stop practising", self.close)
        self.open(Choose("Menu", "The sand waits while you choose.", *choices))


def practice_screen(daily: bool) -> Practice:
    if not daily:
        return Practice(secrets.token_hex(8), "Practice")
    today = date.today().isoformat()
    return Practice(practice.daily_seed(today), f"Daily practice {today}")
