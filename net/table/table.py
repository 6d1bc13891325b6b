"""A running table: it checks a change, commits it, and only then lets anyone see it."""

import logging
import secrets
import time
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from wordparty.core.game import Action, AnyGame
from wordparty.core.outcome import Event, Step
from wordparty.core.refusal import Refusal
from wordparty.core.registry import load_game
from wordparty.core.setup import Handicap
from wordparty.core.table.crowd import Crowd
from wordparty.core.table.onlookers import Onlookers
from wordparty.core.table.requests import Answer
from wordparty.core.table.view import FIRST_TABLE, Deal, Member
from wordparty.core.text import listed
from wordparty.core.view import View
from wordparty.core.words.family import masked
from wordparty.core.words.judge import Judge, load_judge
from wordparty.net.store.database import SaveFailed
from wordparty.net.store.journal import SavedMove, StoredTable, TableChange
from wordparty.net.store.plan import TablePlan
from wordparty.net.store.room_state import RoomState
from wordparty.net.store.table_state import Receipt, TableState
from wordparty.net.table import dealing, scoring, screens
from wordparty.net.table.absences import Absences
from wordparty.net.table.clock import GameClock
from wordparty.net.table.idle_leader import IdleLeader
from wordparty.net.table.screens import Prompt
from wordparty.net.table.shared import Shared

log = logging.getLogger(__name__)

FAULT = "That ran into a fault in wordparty, so it was not done. The host's table.log has more."
CANNOT_SAVE = "The host cannot save the game"
_INSTANT = 0.001

T = TypeVar("T")
Sender = tuple[int, bytes, int]  # A member, their client's session, and the request's id.


class Readings(NamedTuple):
    """What the rules say of a state. They are asked once, before the state is saved."""

    views: dict[int | None, View]
    deadline: float | None = None
    question: str | None = None
    holds_for: int | None = None
    prompt: Prompt = Prompt()
    coming_question: str | None = None


class Prepared(NamedTuple):
    """A change that has been checked, and is ready to be committed."""

    change: TableChange
    readings: Readings
    onlookers: Onlookers


class Table:
    def __init__(self, shared: Shared, stored: StoredTable) -> None:
        self.shared = shared
        self.row, self.state = stored.row, stored.state
        self.number = self.state.number
        self.seq = shared.seq  # That of its latest change.
        self.clock = GameClock(stored.clock)
        self.pace = 0.0  # The clock's rate as clients are told it, without its brief slowings.
        self.readings = _readings_of(self.state)
        self.onlookers, _ = self._onlookers_at(self.state, self.readings, None)
        self.save_trouble: str | None = None
        self._auto: tuple[Deal | None, int] = (None, 0)
        self.crowd = Crowd()
        self.absences = Absences(shared.plan.speed)
        self.idle_leader = IdleLeader()
        self.on_change: Callable[[], None] = lambda: None

    @property
    def plan(self) -> TablePlan:
        return self.shared.plan

    @property
    def room(self) -> RoomState:
        return self.shared.room

    @property
    def judge(self) -> Judge:
        return load_judge(self.state.settings.dictionary, self.shared.house)

    @property
    def game(self) -> AnyGame:
        return load_game(self.state.deal.mode if self.state.deal else self.state.settings.mode)

    @property
    def auto(self) -> int:
        """The strength of an `auto` bot, which stays as it is for the length of a game."""
        state = self.state
        if state.phase != "playing" or state.deal is not self._auto[0]:
            self._auto = state.deal, self.shared.auto.strength(state)
        return self._auto[1]

    @property
    def paused(self) -> str | None:
        if self.save_trouble:
            return f"{CANNOT_SAVE}, so it waits. {self.save_trouble}"
        return self.state.paused_by and f"Paused by {self.state.paused_by}"

    @property
    def views(self) -> dict[int | None, View]:
        return self.readings.views

    def deadline(self) -> float | None:
        return self.readings.deadline

    def change(
        self, state: TableState, sender: Sender | None = None, room: RoomState | None = None
    ) -> Answer:
        """A change to anything but the game."""
        self._commit(self.prepare(state, sender), room or self.room)
        return Answer()

    def deal(self, state: TableState, sender: Sender | None = None) -> Answer:
        self._commit(self.prepare_deal(replace(state, in_round=False), sender), self.room)
        return Answer()

    def prepare_deal(
        self,
        state: TableState,
        sender: Sender | None = None,
        expected: frozenset[int] | None = None,
    ) -> Prepared:
        seed = secrets.token_hex(16) if self.plan.seed is None else self.plan.seed
        seed += "" if self.number == FIRST_TABLE else f"/table {self.number}"
        judge = load_judge(state.settings.dictionary, self.shared.house)
        expected = self.absences.brief if expected is None else expected
        now = self.clock.now
        dealt = dealing.deal(state, self.plan, f"{seed}/{state.deals}", now, judge, expected)
        told = (line for line in dealt.log if line.number >= state.next_line)
        events = tuple(Event(line.text, line.tone, line.seat, line.word) for line in told)
        return self.prepare(dealt, sender, events=events)

    def move(
        self,
        seat: int,
        action: Action | None,
        sender: Sender | None = None,
        at: float | None = None,
    ) -> Answer:
        """Make a seat's move, or with no action go on without it."""
        if self.state.phase != "playing":
            raise Refusal("The game is over.")
        if self.paused:
            raise Refusal(f"{self.paused.rstrip('.')}. Moves wait until play goes on.")
        game, play = self.game, self.state.play
        now = self.clock.now if at is None else min(at, self.clock.now)
        if action is not None:
            step = game.apply(play, seat, action, now, self.judge)
        elif seat in self.views[None].status.waiting:
            step = game.skip(play, seat, now, self.judge)
        else:
            raise Refusal("The game is not waiting for you.")
        return self.take(step, sender, SavedMove(seat, action))

    def move_at_the_buzzer(self, seat: int, action: Action, deadline: float) -> Answer:
        """Its player never sent it, so a refusal costs them nothing, whatever the rules charge."""
        step = self.game.apply(self.state.play, seat, action, deadline - _INSTANT, self.judge)
        if step.refusal:
            raise Refusal(step.refusal)
        return self.take(step, None, SavedMove(seat, action))

    def expire(self) -> Answer:
        return self.take(self.game.expire(self.state.play, self.clock.now, self.judge))

    def finish(self, leader: str, sender: Sender | None = None) -> Answer:
        if self.state.phase != "playing":
            raise Refusal("No game is in play.")
        step = self.game.finish(self.state.play, self.clock.now, self.judge)
        return self.take(step.after(Event(f"{leader} calls time.")), sender)

    def set_handicap(self, member: Member, handicap: Handicap, sender: Sender) -> Answer:
        state, seat = (
            self.state.changing(member.id, handicap=handicap),
            self.state.seat_of(member.id),
        )
        if seat is None or state.phase != "playing":
            return self.change(state, sender)
        told = Event(f"{member.name} now has {listed(handicap.notes) or 'no handicap'}.", seat=seat)
        state = replace(state, play=self.game.with_handicap(state.play, seat, handicap))
        self._commit(self.prepare(state.telling((told,)), sender, events=(told,)), self.room)
        return Answer()

    def take(
        self, step: Step[Any], sender: Sender | None = None, move: SavedMove | None = None
    ) -> Answer:
        before = self.state
        # A move that the log does not tell of, such as a stroke of a sketch, is part of another.
        counted = dealing.count_move(before, move.seat) if move and step.events else before
        state = dealing.take_step(counted, self.game, step, self.auto)
        room = scoring.after_step(self.room, before, state, step.events, self.game.mode)
        if state.finished != before.finished:
            room = replace(room, finished=room.finished + 1, finished_at=time.time())
        answer = Answer(refusal=step.refusal)
        self._commit(self.prepare(state, sender, answer, move, step.events), room)
        over = state.finished != before.finished
        if over and (told := self.shared.auto.after_game(before, state)):
            self.change_even_if_unsaved(self.state.telling(told))
        return answer

    def attempt(self, change: Callable[[], T], sender: Sender | None = None) -> T | Answer:
        """Whatever goes wrong in a change becomes its answer, and the table lives on."""
        try:
            return change()
        except SaveFailed as failure:
            self.set_save_trouble(failure)
            answer = Answer(refusal=f"{CANNOT_SAVE}, so that was not done.")
        except Refusal as refusal:
            answer = Answer(refusal=str(refusal))
        except Exception:
            log.exception("A change to the table failed")
            answer = Answer(refusal=FAULT)
        # A refusal changes nothing, so its receipt can wait for the next commit.
        self.state = _with_receipt(self.state, sender, answer)
        return answer

    def change_even_if_unsaved(self, state: TableState, room: RoomState | None = None) -> None:
        """For facts, such as who is here, which are shown even while they cannot be saved."""
        if self.attempt(lambda: self.change(state, room=room)).refusal:
            self.shared.room, self.state = room or self.room, state
            self.publish()

    def announce(self) -> None:
        """Publish something that is not saved, such as the number of watchers."""
        self.change_even_if_unsaved(self.state)

    def prepare(
        self,
        state: TableState,
        sender: Sender | None = None,
        answer: Answer = Answer(),  # noqa: B008 (it is frozen)
        move: SavedMove | None = None,
        events: tuple[Event, ...] = (),
    ) -> Prepared:
        """Ask the rules all that they may fail at, and change nothing yet."""
        readings = self.readings if state.play is self.state.play else _readings_of(state)
        onlookers = self.onlookers
        if readings is not self.readings:
            state = screens.follow(state, self.readings.prompt, readings.prompt)
            same_game = state.deals == self.state.deals
            onlookers, told = self._onlookers_at(state, readings, onlookers if same_game else None)
            state = state.telling(told)
        state = _with_receipt(state, sender, answer)
        if move and sender:
            move = replace(move, receipt=Receipt(sender[1], sender[2], answer))
        events = masked(events, state.settings.dictionary)  # Guests take these home, in their copy.
        change = TableChange(self.row, self.state, state, self.clock.now, move, events)
        return Prepared(change, readings, onlookers)

    def take_up(self, committed: Prepared) -> None:
        self.state, self.save_trouble = committed.change.after, None
        self.readings, self.onlookers = committed.readings, committed.onlookers

    def publish(self) -> None:
        self.shared.seq = self.seq = self.shared.seq + 1
        self.absences.follow(self.state)
        self.on_change()

    def set_save_trouble(self, failure: SaveFailed) -> None:
        if failure.for_guests != self.save_trouble:
            log.error("%s", failure)
            self.save_trouble = failure.for_guests
            self.publish()

    def _commit(self, prepared: Prepared, room: RoomState) -> None:
        self.shared.commit(room, [prepared.change])
        self.take_up(prepared)
        self.publish()

    def _onlookers_at(
        self, state: TableState, readings: Readings, before: Onlookers | None
    ) -> tuple[Onlookers, tuple[Event, ...]]:
        """Their finds are kept in memory alone, since they change no score."""
        if state.deal is None:
            return Onlookers(self.game.mode), ()
        onlookers = before or Onlookers(load_game(state.deal.mode).mode)
        judge = load_judge(state.settings.dictionary, self.shared.house)
        return onlookers.after(readings.views[None], judge, over=state.phase != "playing")


def _readings_of(state: TableState) -> Readings:
    if state.deal is None:
        return Readings({})
    game, play = load_game(state.deal.mode), state.play
    views = {seat: game.view(play, seat) for seat in (None, *range(len(state.deal.seats)))}
    if state.deal.result:
        return Readings(views, question=game.question(play))
    prompt = Prompt(views[None].status.waiting, game.in_the_open(play), game.in_company(play))
    question, coming = game.question(play), game.coming_question(play)
    return Readings(views, game.deadline(play), question, game.holds_for(play), prompt, coming)


def _with_receipt(state: TableState, sender: Sender | None, answer: Answer) -> TableState:
    if sender is None or not state.has(sender[0]):
        return state
    member, session, request = sender
    receipt = Receipt(session, request, answer)
    return replace(state, receipts=state.receipts | {str(member): receipt})
