"""The seats that the table plays itself: bots, stand-ins, and away players who are skipped."""

import logging
from functools import partial
from typing import Any

from wordparty.core.bots.auto import playing
from wordparty.core.bots.autopilot import Autopilot
from wordparty.core.bots.bot import Plan
from wordparty.core.bots.levels import Level
from wordparty.core.game import Action
from wordparty.net.process.jobs import Mind, Think, Thought
from wordparty.net.process.workers import Submit
from wordparty.net.protocol.codec import typed
from wordparty.net.table.table import Table

log = logging.getLogger(__name__)

_STAND_IN: Level = "medium"


class BotSeats:
    def __init__(self, table: Table, think: Submit) -> None:
        self._table = table
        self._think = think
        self._deal = 0
        self.pilots: dict[int, Autopilot] = {}  # By seat.
        self.thinking = False

    def next_due(self) -> tuple[float, int] | None:
        """When the next move is to be made, and by which seat."""
        due = ((pilot.intent.at, seat) for seat, pilot in self.pilots.items() if pilot.intent)
        return min(due, default=None)

    def refresh(self) -> None:
        """Show each pilot its view, and think about what has changed."""
        table, state = self._table, self._table.state
        known = self.pilots if state.deals == self._deal else {}
        self._deal, self.pilots = state.deals, {}
        minds: dict[Autopilot, Mind] = {}
        for seat, member in enumerate(state.seated):
            if not member.bot and member.while_away == "wait":
                continue
            pilot = self.pilots[seat] = known.get(seat) or Autopilot(f"{state.bot_seed}/{seat}")
            view = table.views[seat]
            curious = pilot.see(view, table.clock.now, skipping=member.while_away == "skip")
            if curious and not self.thinking:
                level = playing(member.bot or _STAND_IN, table.auto)
                minds[pilot] = Mind(
                    level, pilot.start_thinking(view), view, state.settings.children
                )
        if minds:
            self.thinking = True
            job = Think(table.game.mode.id, state.settings.dictionary, tuple(minds.values()))
            self._think(job, partial(self._thought, table.game.action_type, minds))

    def _thought(self, action_type: Any, minds: dict[Autopilot, Mind], value: Any) -> None:
        self.thinking = False
        if value is None:  # The worker has logged its own fault, or else the table has gone.
            for pilot, mind in minds.items():
                pilot.thinking_failed(mind.view)
            return
        thoughts: tuple[Thought, ...] = typed(value, tuple[Thought, ...])
        for (pilot, mind), thought in zip(minds.items(), thoughts, strict=True):
            if thought.fault:
                log.error("The bot in seat %d failed: %s", mind.view.seat, thought.fault)
                pilot.thinking_failed(mind.view)
            elif thought.action is None:
                pilot.thought(mind.view, None)
            else:
                action: Action = typed(thought.action, action_type)
                pilot.thought(mind.view, Plan(action, thought.at))
