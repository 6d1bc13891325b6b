"""An activity and its player's draft: inputs go in, and a Display comes out, as at a table."""

from contextlib import suppress

from msgspec.structs import replace

from wordparty.core.display.display import MAIN_ENTRY, Display, Offer, Panel
from wordparty.core.display.inputs import Back, Enter, Input, Press
from wordparty.core.game import Action
from wordparty.core.refusal import Refusal
from wordparty.core.solo.activity import Activity, Choice
from wordparty.core.table.draft import Draft
from wordparty.core.table.edit import Answered, Edit, Refresh, Send, edit
from wordparty.core.table.edit.editor import Editor
from wordparty.core.table.edit.inputs import SETTLING_SECONDS
from wordparty.core.table.present import present
from wordparty.core.table.requests import Answer
from wordparty.core.table.scene import Scene, scene_of

_LEAVE = Offer("leave", "Leave", keys=("escape",))
_PANELS = ("help", "chat", "review")  # The others are about a table.


class Session:
    """Each `now` is in real seconds, from any start."""

    def __init__(self, activity: Activity, now: float, calm: bool = False) -> None:
        self.activity, self._now, self._draft = activity, now, Draft(calm=calm)
        self._refresh()

    @property
    def running(self) -> bool:
        """The sand waits while a panel covers the game."""
        return self.display.panel is None

    @property
    def wakes_at(self) -> float | None:
        """When `catch_up` is next due."""
        due = self.activity.due() if self.running else None
        game = None if due is None else self._now + due - self.activity.now
        return min((at for at in (game, self._draft.wakes_at) if at is not None), default=None)

    def catch_up(self, now: float) -> None:
        self._pass_time(now)
        self._refresh()

    def give(self, input: Input, now: float) -> None:
        self._pass_time(now)
        if choice := self._chosen(input):
            self._do(choice)
        elif self.activity.dialog():
            if isinstance(input, Back):
                self.activity.back()
        else:
            self._take(edit(self._scene, self._draft, input, now))
        self._refresh()

    @property
    def _scene(self) -> Scene:
        return scene_of(self.activity.game.mode.id, self.activity.view, self.activity.log)

    def _pass_time(self, now: float) -> None:
        seconds, self._now = now - self._now, now
        if self.running:
            self.activity.wait(seconds, self._take_what_is_typed)

    def _take_what_is_typed(self) -> None:
        presenter = self._draft.presenter(self._scene)
        with suppress(Refusal):
            if presenter and (pending := presenter.pending()):
                self.activity.act(pending)

    def _chosen(self, input: Input) -> Choice | None:
        dialog = self.activity.dialog()
        choices = dialog.deeds if dialog else () if self._draft.panels else self.activity.choices()
        settled = self._now >= self._draft.since + SETTLING_SECONDS
        for choice in choices:
            match input:
                case Press(id) if id == choice.offer.id:
                    return choice
                case Enter(entry, text) if entry == MAIN_ENTRY and (
                    text.strip().lower() == f"/{choice.offer.id}"
                    or (choice.offer.enter and settled and not text.startswith("/"))
                ):
                    self._draft.work = self._draft.work and replace(self._draft.work, text="")
                    return choice
        return None

    def _do(self, choice: Choice) -> None:
        editor = Editor(self._scene, self._draft, self._now)
        editor.tell("")
        if effect := choice.effect() if callable(choice.effect) else choice.effect:
            editor.do(effect)
        self._take(editor.finish())

    def _take(self, edited: Edit) -> None:
        self._draft = edited.draft
        for request in edited.sends:
            answered = Answered(request, self._answer(request))
            self._take(edit(self._scene, self._draft, answered, self._now))

    def _answer(self, request: Send) -> Answer:
        if not isinstance(request, Action):
            return self.activity.answer(request)
        try:
            self.activity.act(request)
        except Refusal as refusal:
            return Answer(str(refusal))
        return Answer()

    def _refresh(self) -> None:
        panels = self._draft.panels
        self._draft.panels = tuple(each for each in panels if each.panel in _PANELS)
        if any(each.panel in ("menu", "leave") for each in panels):
            self.activity.back()
        if following := self.activity.following:
            self.activity, self._draft = following, Draft(calm=self._draft.calm)
        self._take(edit(self._scene, self._draft, Refresh(), self._now))
        self.display = self._present()

    def _present(self) -> Display:
        shown = present(self._scene, self._draft)
        framed = self.activity.frame(shown)
        if self._draft.question:
            framed = replace(framed, prompt=shown.prompt, offers=shown.offers)
        if dialog := self.activity.dialog():  # Each is a way out.
            offers = tuple(deed.offer for deed in dialog.deeds)
            framed = replace(
                framed, panel=Panel("leave", dialog.title, tuple(dialog.zones), offers)
            )
        corner = (offer for offer in shown.corner if offer.id in _PANELS)
        return replace(framed, corner=(*corner, _LEAVE))
