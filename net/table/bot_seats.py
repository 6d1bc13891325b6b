"""The seats that the table plays itself: bots, stand-ins, and away players who are skipped."""

import logging
from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import Any

from wordparty.core.bots.bot import MOST_FAILURES
from wordparty.core.bots.levels import Level
from wordparty.core.game import Action
from wordparty.core.view import View
from wordparty.net.process.jobs import Mind, Think, Thought
from wordparty.net.process.worker import Worker
from wordparty.net.protocol.codec import typed
from wordparty.net.table.table import Table

log = logging.getLogger(__name__)

_SKIP_SECONDS = 1.0
_STAND_IN: Level = "medium"


@dataclass(frozen=True)
class Intent:
    seat: int
    action: Action | None  # None skips the seat.
    at: float
    moment: int


class BotSeats:
    def __init__(self, table: Table, worker: Worker) -> None:
        self._table = table
        self._worker = worker
        self._deal = 0
        self._asked: dict[int, View] = {}  # The view that each seat last thought about.
        self._intents: dict[int, Intent] = {}
        self._failures: Counter[tuple[int, int]] = Counter()
        self._calling: set[int] = set()  # Seats whose move is not answered yet.
        self.thinking = False

    def next_intent(self) -> Intent | None:
        return min(self._intents.values(), key=lambda intent: intent.at, default=None)

    def start(self, intent: Intent) -> None:
        del self._intents[intent.seat]
        self._asked.pop(intent.seat, None)
        self._calling.add(intent.seat)

    def finish(self, intent: Intent, refusal: str | None) -> None:
        self._calling.discard(intent.seat)
        if refusal:
            log.info("The bot in seat %d was refused %r: %s", intent.seat, intent.action, refusal)
            self._failures[intent.seat, intent.moment] += 1

    def refresh(self) -> None:
        """Drop the intents that play has overtaken, and think about what has changed."""
        state = self._table.state
        if state.deals != self._deal:
            self._deal, self._asked, self._intents = state.deals, {}, {}
            self._failures.clear()
        minds: dict[int, Mind] = {}
        ours = set()
        for seat, member in enumerate(state.seated):
            if not (member.bot or member.cover != "wait") or seat in self._calling:
                continue
            ours.add(seat)
            view = self._table.views[seat]
            status = view.status
            if seat in self._intents and self._intents[seat].moment != status.moment:
                del self._intents[seat]
            failures = self._failures[seat, status.moment]
            if member.cover == "skip" or failures >= MOST_FAILURES:
                self._plan_skip(seat, view, failures)
            elif not self.thinking and self._asked.get(seat) != view:
                self._asked[seat] = view
                seed = f"{state.bot_seed}/{seat}" + "/again" * failures
                minds[seat] = Mind(member.bot or _STAND_IN, seed, view)
        for seat in (self._intents.keys() | self._asked.keys()) - ours:
            self._intents.pop(seat, None)
            self._asked.pop(seat, None)
        if minds:
            self.thinking = True
            job = Think(self._table.game.mode.id, state.settings.dictionary, tuple(minds.values()))
            self._worker.submit(job, partial(self._thought, self._deal, minds))

    def _plan_skip(self, seat: int, view: View, failures: int) -> None:
        self._asked.pop(seat, None)
        if seat not in view.status.waiting:
            self._intents.pop(seat, None)
        elif seat not in self._intents or self._intents[seat].action is not None:
            at = self._table.clock.now + _SKIP_SECONDS * (1 + failures)
            self._intents[seat] = Intent(seat, None, at, view.status.moment)

    def _thought(self, deal: int, minds: dict[int, Mind], value: Any) -> None:
        self.thinking = False
        if deal != self._deal or self._table.state.phase != "playing":
            return
        failed = (Thought(fault="the worker failed"),) * len(minds)
        thoughts: tuple[Thought, ...] = typed(value, tuple[Thought, ...]) if value else failed
        for (seat, mind), thought in zip(minds.items(), thoughts, strict=True):
            # A seat that has moved since it was asked has a stale answer.
            view: View = mind.view
            if self._asked.get(seat) is not view:
                continue
            moment = view.status.moment
            self._intents.pop(seat, None)
            if thought.fault:
                log.error("The bot in seat %d failed: %s", seat, thought.fault)
                self._failures[seat, moment] += 1
                del self._asked[seat]
            elif thought.action is not None:
                action: Action = typed(thought.action, self._table.game.action_type)
                self._intents[seat] = Intent(seat, action, thought.at, moment)
