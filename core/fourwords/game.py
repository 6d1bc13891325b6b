"""What every FourWords mode does alike: agreeing words, stopping the clock, and ending.

A mode's `move` passes each word through `call_word` before it changes anything. If the word needs
the table, `call_word` does not return: the move is put by, a hearing runs with the clock stopped
and the letters hidden, and the same move is made again once the word is allowed.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import json
from msgspec.structs import replace

from wordparty.core.fourwords import hearing as hearings
from wordparty.core.fourwords import options
from wordparty.core.fourwords.agreeing import NeedsTheTable
from wordparty.core.fourwords.hearing import Hearing, HearingAction
from wordparty.core.fourwords.sheet import Called
from wordparty.core.fourwords.state import (
    Outlook,
    Ruling,
    S,
    Stoppage,
    WordCall,
    WordView,
    next_moment,
)
from wordparty.core.game import Action, Game
from wordparty.core.outcome import Event, Result, Step
from wordparty.core.refusal import Refusal
from wordparty.core.setup import Setup
from wordparty.core.view import Status, Timer

if TYPE_CHECKING:
    from wordparty.core.words.judge import Judge

T = TypeVar("T")


class FourWords(Game[S, Action, WordView[T]], Generic[S, T]):
    """`action_type` is the mode's own actions `| HearingAction`."""

    target = options.TARGET

    # What a mode writes. None of it is called during a hearing or after the end.

    @abstractmethod
    def deal(self, setup: Setup, now: float, judge: Judge) -> Step[S]: ...

    @abstractmethod
    def move(self, state: S, seat: int, action: Any, now: float, judge: Judge) -> Step[S]: ...

    @abstractmethod
    def time_out(self, state: S, now: float, judge: Judge) -> Step[S]: ...

    @abstractmethod
    def go_without(self, state: S, seat: int, now: float, judge: Judge) -> Step[S]:
        """Skip a seat that is waited for."""

    @abstractmethod
    def outlook(self, state: S, seat: int | None) -> Outlook: ...

    @abstractmethod
    def table(self, state: S, seat: int | None, revealed: bool) -> T:
        """What the seat sees of the tiles. It is also asked for after the end."""

    # What a mode may change.

    def due(self, state: S) -> float | None:
        """When `time_out` is next called."""
        return state.timer.ends if state.timer else None

    def delayed(self, state: S, seconds: float) -> S:
        """Push back any times of the mode's own, after the clock has stood still."""
        return state

    def word_refused(self, state: S, seat: int, word: str, now: float, judge: Judge) -> Step[S]:
        """The table said no, and there was no contest."""
        return Step(state)

    def contest_lost(self, state: S, seat: int, word: str, now: float, judge: Judge) -> Step[S]:
        return self.go_without(state, seat, now, judge)

    def on_turn(self, state: S) -> int | None:
        """The one seat that the running timer is for, if there is one."""
        return None

    def contenders(self, state: S) -> Sequence[int]:
        """The seats that can still win."""
        return state.setup.seats

    # What a mode uses.

    def try_move(self, state: S, seat: int, action: Action, now: float, judge: Judge) -> Step[S]:
        """Make a move, or stop the clock if one of its words needs the table."""
        try:
            return self.move(state, seat, action, now, judge)
        except NeedsTheTable as asked:
            if asked.fault and not (isinstance(action, WordCall) and action.appeal):
                raise Refusal(f"{asked.fault}. Try another, or ask the table.") from None
            word, points = asked.join.word, asked.join.points
            opened = hearings.open_hearing(state.setup, asked.seat, word, points, asked.doubt, now)
        stoppage = Stoppage(opened.state, seat, json.encode(action).decode(), now)
        return Step(next_moment(replace(state, stoppage=stoppage), now), opened.events)

    def score(self, state: S, *calls: Called) -> Step[S]:
        """Write agreed words on the sheet, with an event for each."""
        sheet, events = state.sheet, []
        once = options.BLANK_ONCE in self.mode.options and bool(state.setup[options.BLANK_ONCE])
        for called in calls:
            sheet = sheet.with_word(called, blank_once=once)
            word, points = called.join.word, sheet.words[-1].points
            text = f"{state.setup.name(called.seat)}: {word.upper()} {points}"
            if called.finder is not None:
                text += ", doubled by the contest"
            events.append(Event(text, "good", called.seat, word))
        return Step(replace(state, sheet=sheet), tuple(events))

    def finish(self, state: S, note: str, winners: Sequence[int] | None = None) -> S:
        """End the game. Unless the winners are named, they are the best of the contenders."""
        sheet, win_by = state.sheet, state.setup[options.WIN_BY]
        if winners is None:
            winners = sheet.leaders(self.contenders(state), win_by)
            if win_by != options.HIGHEST_SCORE:
                note += f" The winner has {dict(options.WIN_BY.choices)[win_by]}."
        result = Result(sheet.scores, tuple(winners), sheet.words, note, sheet.accepted)
        return replace(state, result=result, timer=None, moment=state.moment + 1)

    # The shape of all games.

    def start(self, setup: Setup, now: float, judge: Judge) -> Step[S]:
        step, minutes = self.deal(setup, now, judge), setup[options.TIME_LIMIT]
        time_limit_ends = now + 60 * minutes if minutes else None
        return Step(replace(step.state, time_limit_ends=time_limit_ends), step.events)

    def apply(self, state: S, seat: int, action: Action, now: float, judge: Judge) -> Step[S]:
        if state.result:
            raise Refusal("The game is over.")
        if seat not in state.setup.seats:
            raise Refusal("You have no seat in this game.")
        if not isinstance(action, HearingAction):
            if state.stoppage:
                word = state.stoppage.hearing.word.upper()
                raise Refusal(f"The clock is stopped while the table decides {word}.")
            return self._at_target(self.try_move(state, seat, action, now, judge))
        if state.stoppage is None:
            raise Refusal("No word is before the table.")
        hearing = state.stoppage.hearing
        listed = judge.accepts(hearing.word, "fourwords")
        heard = hearings.hear(hearing, state.setup, seat, action, now, listed)
        return self._go_on(state, state.stoppage, heard, now, judge)

    def deadline(self, state: S) -> float | None:
        if state.result:
            return None
        if state.stoppage:
            timer = state.stoppage.hearing.timer
            return timer.ends if timer else None
        return min(
            (at for at in (self.due(state), state.time_limit_ends) if at is not None), default=None
        )

    def expire(self, state: S, now: float, judge: Judge) -> Step[S]:
        if stoppage := state.stoppage:
            silence = hearings.stop_waiting(stoppage.hearing, stoppage.hearing.waiting)
            return self._go_on(state, stoppage, silence, now, judge)
        if state.time_limit_ends is not None and self.deadline(state) == state.time_limit_ends:
            return Step(self.finish(state, "The agreed time is up."))
        return self._at_target(self.time_out(state, now, judge))

    def skip(self, state: S, seat: int, now: float, judge: Judge) -> Step[S]:
        if stoppage := state.stoppage:
            silence = hearings.stop_waiting(stoppage.hearing, (seat,))
            return self._go_on(state, stoppage, silence, now, judge)
        return self._at_target(self.go_without(state, seat, now, judge))

    def view(self, state: S, seat: int | None) -> WordView[T]:
        return self._view(state, seat, None if state.stoppage else self.table(state, seat, False))

    def reveal(self, state: S) -> WordView[T]:
        return self._view(state, None, self.table(state, None, True))

    def result(self, state: S) -> Result | None:
        return state.result

    def holds_for(self, state: S) -> int | None:
        return None if state.result or state.stoppage else self.on_turn(state)

    def _view(self, state: S, seat: int | None, table: T | None) -> WordView[T]:
        names = state.setup.names
        hearing = state.stoppage.hearing if state.stoppage else None
        if state.result:
            outlook = Outlook(state.result.note or "The game is over.", (), ())
        elif hearing:
            prompt = hearings.prompt(hearing, names, seat)
            actions = hearings.open_actions(hearing, seat)
            outlook = Outlook(prompt, hearing.waiting, actions, "clock stopped")
        else:
            outlook = self.outlook(state, seat)
        status = Status(
            outlook.prompt,
            state.sheet.scores,
            outlook.waiting,
            outlook.open,
            state.moment,
            state.since,
            hearing.timer if hearing else state.timer,
            outlook.progress,
            bool(state.result or (hearing and hearing.phase == "contest")),
        )
        refused = tuple(r.word for r in state.rulings if r.seat == seat and not r.allowed)
        return self.view_type(seat, names, status, table, hearing, state.sheet.spent, refused)

    def _go_on(
        self, state: S, stoppage: Stoppage, heard: Step[Hearing], now: float, judge: Judge
    ) -> Step[S]:
        hearing, before = heard.state, stoppage.hearing
        if hearing.phase in ("vote", "refused", "contest"):
            state = replace(state, stoppage=replace(stoppage, hearing=hearing))
            changed = (hearing.phase, hearing.claims) != (before.phase, before.claims)
            return Step(next_moment(state, now) if changed else state, heard.events)
        allowed = hearing.phase in ("allowed", "won")
        ruling = Ruling(hearing.seat, hearing.word, allowed, hearing.finder)
        state = self._restarted(replace(state, rulings=(*state.rulings, ruling)), stoppage, now)
        if allowed:
            step = self._move_again(state, stoppage, now, judge)
        elif hearing.phase == "lost":
            step = self.contest_lost(state, hearing.seat, hearing.word, now, judge)
        else:
            step = self.word_refused(state, hearing.seat, hearing.word, now, judge)
        return self._at_target(step.after(*heard.events))

    def _restarted(self, state: S, stoppage: Stoppage, now: float) -> S:
        stood = max(0.0, now - stoppage.began)
        timer = state.timer and Timer(state.timer.ends + stood, state.timer.length)
        time_limit_ends = None if state.time_limit_ends is None else state.time_limit_ends + stood
        state = replace(state, stoppage=None, timer=timer, time_limit_ends=time_limit_ends)
        return self.delayed(next_moment(state, now), stood)

    def _move_again(self, state: S, stoppage: Stoppage, now: float, judge: Judge) -> Step[S]:
        word, sheet = stoppage.hearing.word, state.sheet
        if word not in sheet.accepted and not judge.accepts(word, "fourwords"):
            state = replace(state, sheet=replace(sheet, accepted=(*sheet.accepted, word)))
        action = json.decode(stoppage.move, type=self.action_type)
        try:
            return self.try_move(state, stoppage.mover, action, now, judge)
        except Refusal as refusal:
            # Another word of the same move has failed, so the turn goes on.
            return Step(state, (Event(str(refusal), "bad", stoppage.mover),))

    def _at_target(self, step: Step[S]) -> Step[S]:
        state = step.state
        target = state.setup[self.target]
        if not target or state.result or state.stoppage:
            return step
        if all(state.sheet.scores[seat] < target for seat in self.contenders(state)):
            return step
        return replace(step, state=self.finish(state, f"{target} points end the game."))
