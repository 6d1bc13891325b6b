"""One edit in progress: a copy of the draft, and what is to be sent."""

from copy import copy
from typing import NamedTuple

from msgspec import to_builtins
from msgspec.structs import replace

from wordparty.core.display.phrase import Span, Stress
from wordparty.core.display.presenter import AnyPresenter, Work
from wordparty.core.game import Action
from wordparty.core.table import requests as ask
from wordparty.core.table.draft import CHAT, Draft, Question, Sent
from wordparty.core.table.effects import (
    Close,
    Effect,
    Errand,
    Fill,
    LookBack,
    MoveFor,
    Quit,
    Redial,
    Show,
)
from wordparty.core.table.scene import Scene

Send = Action | ask.Command | ask.Query


class Edit(NamedTuple):
    draft: Draft
    sends: tuple[Send, ...]  # The answer to each comes back as an `Answered`.
    errand: Errand | Quit | Redial | None


class Editor:
    def __init__(self, scene: Scene, draft: Draft, now: float) -> None:
        self.scene, self.draft, self.now = scene, copy(draft), now
        self._sends: list[Send] = []
        self._errand: Errand | Quit | Redial | None = None

    def finish(self) -> Edit:
        return Edit(self.draft, tuple(self._sends), self._errand)

    @property
    def presenter(self) -> AnyPresenter | None:
        """None unless this player has a seat in a game that is going on."""
        return self.draft.presenter(self.scene) if self.scene.seated else None

    @property
    def text(self) -> str:
        """In the main entry."""
        if self.scene.seated:
            return self.draft.work.text if self.draft.work else ""
        return self.draft.fields.get(CHAT, "")

    @text.setter
    def text(self, text: str) -> None:
        if not self.scene.seated:
            self.fill(CHAT, text)
        elif self.draft.work:
            self.draft.work = replace(self.draft.work, text=text)

    def fill(self, entry: str, text: str) -> None:
        self.draft.fields = {**self.draft.fields, entry: text}

    def tell(self, text: str, stress: Stress = "bad") -> None:
        self.draft.message = Span(text, stress) if text else None
        self.draft.message_until = None

    def do(self, *effects: Effect) -> None:
        """What is hard to undo is asked about first."""
        for effect in effects:
            if question := self._question_about(effect):
                self.draft.question, self.draft.panels = question, ()
                return
            self.do_unasked(effect)

    def do_unasked(self, effect: Effect) -> None:
        draft = self.draft
        match effect:
            case Work():
                draft.work = effect
            case Action():
                self.move(effect, "")
            case MoveFor(seat, action) if deal := self.scene.table.deal:
                self._sends.append(ask.Act(deal.number, to_builtins(action), seat))
            case MoveFor():
                pass
            case Show():
                self._show(effect)
            case Close():
                draft.panels = ()
            case Fill(entry, text):
                self.fill(entry, text)
            case LookBack(on):
                draft.looking_back, draft.results_at = on, None
            case Errand() | Quit() | Redial():
                self._errand = effect
            case ask.Configure(settings):
                draft.settings = settings
                self._sends.append(effect)
            case ask.AskHint():
                draft.hint_for = self.scene.seat
                self._sends.append(effect)
            case _:
                draft.chatted |= isinstance(effect, ask.Say)
                self._sends.append(effect)

    def move(self, action: Action, text: str) -> None:
        """`text` has left the entry, and comes back if the move is refused."""
        assert self.scene.view
        self.draft.sent = Sent(text, self.scene.view, self.draft.asking)
        self._sends.append(action)

    def _show(self, show: Show) -> None:
        draft, table = self.draft, self.scene.table
        draft.panels = (*(each for each in draft.panels if each.panel != show.panel), show)
        if show.panel == "review" and not (draft.review and draft.review.lessons):
            self._sends.append(ask.AskReview())
        # Bots can wait while their only opponent reads the rules.
        if show.panel == "help" and table.solo and self.scene.seated and not table.paused:
            draft.paused_to_read = True
            self._sends.append(ask.Pause())

    def _question_about(self, effect: Effect) -> Question | None:
        table, presenter = self.scene.table, self.presenter
        match effect:
            case ask.SkipMe() if presenter and self.scene.waited_for:
                return Question("Skip my move", presenter.skip_warning, effect)
            case ask.ToLobby() if table.phase == "playing" and self.scene.leading:
                warning = "Nobody wins, and everyone goes back to the lobby."
                return Question("Abandon the game", warning, effect, lasting=True)
            case ask.Finish() if table.phase == "playing" and self.scene.leading:
                warning = "The round in hand is completed, and then the game is scored."
                return Question("Finish early", warning, effect, lasting=True)
            case ask.Remove(id) if (
                (member := table.member(id)) and member.holder == id and not member.bot
            ):
                warning = f"{member.name} loses their place, and cannot come back."
                return Question("Remove them", warning, effect, lasting=True)
            case ask.CloseTable() if self.scene.owner:
                return Question("Close it", "The table closes for everyone.", effect, lasting=True)
        return None
