"""A room's loop. It is one thread with no asyncio, and it never waits for a client or a bot.

A table has a turn only when it is spoken to or something falls due, so idle ones cost little.
"""

import logging
import math
import time
from collections.abc import Callable
from functools import partial

from wordparty.core.refusal import Refusal
from wordparty.core.table.requests import ChangeCode, CloseTable, Pend
from wordparty.core.table.view import Deal
from wordparty.core.words.family import masked
from wordparty.net.process.mailbox import Mailbox
from wordparty.net.process.worker import Worker
from wordparty.net.process.workers import Workers
from wordparty.net.protocol import limits
from wordparty.net.protocol.codec import Garbled, pack
from wordparty.net.protocol.rate_limit import RateLimit
from wordparty.net.protocol.wire import (
    BEAT_SECONDS,
    Ask,
    Bye,
    Closed,
    Echo,
    FromClient,
    Hello,
    JoinRefusal,
    Moving,
    NewCode,
    Rejected,
    Resync,
    is_pend,
    read_from_client,
)
from wordparty.net.room.puzzle_desk import PuzzleDesk
from wordparty.net.room.reception import Reception
from wordparty.net.room.room import Room
from wordparty.net.room.upkeep import Upkeep
from wordparty.net.server import farewells
from wordparty.net.server.dispatcher import Dispatcher, OwnerCommand
from wordparty.net.server.entrances import Entrances
from wordparty.net.server.house_lists import HouseLists
from wordparty.net.server.new_code import save_new_code
from wordparty.net.server.outgoing import Outgoing
from wordparty.net.server.overview import Overview
from wordparty.net.server.peers import Peers
from wordparty.net.server.served_table import ServedTable
from wordparty.net.server.sockets import Sockets
from wordparty.net.store.database import SaveFailed
from wordparty.net.store.new_plans import answer_proposal, proposed_plan
from wordparty.net.store.plan import TablePlan
from wordparty.net.table.table import Table

log = logging.getLogger(__name__)

_MESSAGES_IN_A_ROW = 0.01  # Seconds of them, before the journal is synced and they are answered.
_TURNS_IN_A_ROW = 0.002  # Seconds of tables' turns, before the sockets are read again.
_BOT_DEADLINE, _SOLVER_DEADLINE = 15.0, 60.0
_LAST_RESULT_SECONDS = 10.0  # How long the last game's result waits for a player who is away.
_DESERTED_SECONDS = 600.0
_FAREWELL_SECONDS = 1.0
_TO_COME_BACK = 2.5  # After a new code, before a beat would find a client gone.
_AFTER_A_FAULT = 0.05
_BETWEEN_TABLES = 0.01  # As news of the room goes round, so that moves are served in between.


class Host:
    def __init__(self, room: Room, sockets: Sockets, entrances: Entrances | None) -> None:
        self.room = room
        self.table = room.first
        self.mailbox = Mailbox()
        self.entrances = entrances
        self.on_result: Callable[[Deal, int], None] = lambda deal, table: None
        self.on_warning: Callable[[str], None] = lambda text: None
        self._sockets = sockets
        self._out = Outgoing(sockets, room.shared.journal.sync)
        self._says_farewell = False
        self._stopping = False
        self.resumable = True
        self.moves_to: TablePlan | None = None  # It has stopped, to be opened again by this plan.
        self._busy_at = self._result_at = 0.0  # In seconds awake: a shut lid deserts no table.
        self._next_chores = time.monotonic()
        self._rate_limits: dict[tuple[bytes, bool], RateLimit] = {}
        self._spread: tuple[int, object] = (0, None)  # The news of the room that has gone round.

        self._thinkers, self._solvers, self._clerks = (
            Workers(partial(Worker, lambda: room.shared.house, self.mailbox, deadline))
            for deadline in (_BOT_DEADLINE, _SOLVER_DEADLINE, _SOLVER_DEADLINE)
        )
        self._reception = Reception(room)
        lists = HouseLists(room, entrances)
        self._upkeep = Upkeep(room)
        expected = {table: _mark_everyone_away(table) for table in room}
        self._puzzles = PuzzleDesk(room, self._clerks)
        self._overview = Overview(room, self._reception, lists, self._puzzles)
        self.served: dict[int, ServedTable] = {}  # By the table's number.
        for table in room:
            self._serve(table, expected[table])
        self._peers = Peers(room, self.served, self._out, self._reception)
        self._dispatcher = Dispatcher(
            room, self._peers, self._reception, lists, self._puzzles, self._obey_owner
        )
        room.on_rearranged = self._rearrange
        if entrances:
            entrances.on_change = lambda: self.mailbox.post(self._refresh_ways_in)

    def run(self) -> None:
        try:
            self._refresh_ways_in()
            for table in list(self.room)[1:]:
                table.announce()
            while not self._stopping:
                self._out.flush()
                ready = self._sockets.poll(self.mailbox.fileno(), self._milliseconds_to_sleep())
                try:
                    self._turn(ready)
                except Exception:
                    log.exception("The room's loop met a fault")
                    time.sleep(_AFTER_A_FAULT)
            self._out.flush()
            self._say_farewell()
        except SaveFailed as failure:
            self._give_up(failure)
        finally:
            self._thinkers.close()
            self._solvers.close()
            self._clerks.close()
            self.mailbox.close()

    def stop(self, *, farewell: bool = True, keep: bool = False) -> None:
        """Safe from any thread or signal. A game in play is always kept, an evening on request."""
        room = self.room
        playing, begun = bool(room.playing), self.table.state.begun or len(room) > 1
        self.resumable = playing or (keep and begun and not room.shared.has_played_all)
        self.moves_to = None
        self._says_farewell = farewell or not playing
        self._stopping = True
        self.mailbox.ring()

    def suspend(self) -> None:
        """Stop with all kept and no farewell, so that everyone waits for the next start."""
        self.resumable, self.moves_to, self._says_farewell = True, None, False
        self._stopping = True
        self.mailbox.ring()

    def _turn(self, ready: dict[object, int]) -> None:
        if self._sockets.router in ready:
            self._read_messages()
            self._out.flush()
        if self.mailbox.fileno() in ready:
            self.mailbox.run_tasks()
        closing = any(each in ready for each in self._sockets.monitors)
        if closing and self._sockets.mind_connections():
            for served in self.served.values():
                served.beat_soon()
        now = time.monotonic()
        due = (each for each in self.served.values() if each.wakes_at <= now)
        for served in sorted(due, key=lambda each: each.wakes_at):
            self._give_turn(served)
            if time.monotonic() > now + _TURNS_IN_A_ROW:
                break
        self._spread_the_news()
        self._thinkers.hand_out()
        self._solvers.hand_out()
        self._clerks.hand_out()
        if now >= self._next_chores:
            self._next_chores = now + BEAT_SECONDS
            self._do_chores()
        if self._is_done():
            self.stop(farewell=self.room.shared.has_played_all, keep=True)

    def _give_turn(self, served: ServedTable) -> None:
        """A fault at one table keeps only that one waiting."""
        if served.closed:
            return
        try:
            if time.monotonic() >= served.beats_at:
                served.next_beat()
                self._peers.beat(served)
            served.take_turn()
            self._upkeep.tend(served.table)
            served.sleep()
        except Exception:
            log.exception("Table %d met a fault", served.table.number)
            served.wakes_at = time.monotonic() + 10 * _AFTER_A_FAULT

    def _spread_the_news(self) -> None:
        news = self._overview.edition, self._overview.for_watchers
        if news != self._spread:
            self._spread, now = news, time.monotonic()
            for turn, served in enumerate(each for each in self.served.values() if each.is_behind):
                served.wakes_at = min(served.wakes_at, now + turn * _BETWEEN_TABLES)

    def _do_chores(self) -> None:
        requests = self._reception.requests
        before = requests.view()
        requests.forget_the_silent()
        if requests.view() != before:
            self.table.announce()
        self._puzzles.refresh()
        self.room.keep_saved()
        self._puzzles.forget_the_forgotten()
        if self.entrances and (plan := proposed_plan(self.room.shared.journal.table_id)):
            self._take_up(plan, self.entrances)

    def _serve(self, table: Table, expected: frozenset[int] = frozenset()) -> None:
        workers = self._thinkers, self._solvers
        served = ServedTable(table, self._overview, self._out.publish, *workers, expected)
        self.served[table.number] = served
        table.on_change = partial(self._publish, served)

    def _rearrange(self, publish: Callable[[], None]) -> None:
        """Clients change tables first, so that none is shown a table that its person has left."""
        for table in self.room:
            if table.number not in self.served:
                self._serve(table)
            self.served[table.number].scheduler.catch_up()
        moved = self._peers.follow_their_people()
        for number in [each for each in self.served if not self.room.has(each)]:
            self.served.pop(number).closed = True
        publish()
        for peer in moved:
            self._peers.send_snapshot(peer)

    def _take_up(self, plan: TablePlan, entrances: Entrances) -> None:
        if entrances.must_move_for(plan):
            self.moves_to, self._says_farewell, self._stopping = plan, True, True
            return
        refusal = None
        try:
            entrances.adopt(plan)
        except Refusal as error:
            refusal = error
        self.room.shared.plan = entrances.plan
        self._rate_limits.clear()
        self._refresh_ways_in()
        answer_proposal(self.room.shared.journal.table_id, refusal)

    def _milliseconds_to_sleep(self) -> int:
        wakes_at = min(self._next_chores, *(each.wakes_at for each in self.served.values()))
        return max(0, math.ceil(1000 * (wakes_at - time.monotonic())))

    def _read_messages(self) -> None:
        until = time.monotonic() + _MESSAGES_IN_A_ROW
        while time.monotonic() < until:
            received = self._sockets.receive()
            if received is None:
                return
            route, data = received
            if data is None or not self._rate_limit(route, data).take():
                continue
            try:
                self._handle(route, read_from_client(data))
            except Garbled:
                continue
            except JoinRefusal as refusal:
                text = masked(str(refusal), self.table.state.settings.dictionary)
                self._out.send(route, pack(Rejected(refusal.cause, text)))

    def _rate_limit(self, route: bytes, data: bytes) -> RateLimit:
        """Pending moves have a limit of their own, so that typing never crowds out a move."""
        key = route, is_pend(data)
        rate_limit = self._rate_limits.pop(key, None)
        if rate_limit is None:
            pace = max(1.0, self.table.plan.speed)
            rate_limit = RateLimit(limits.MESSAGE_RATE * pace, limits.MESSAGE_BURST * pace)
            if len(self._rate_limits) > 2 * limits.CONNECTIONS:
                del self._rate_limits[next(iter(self._rate_limits))]
        self._rate_limits[key] = rate_limit
        return rate_limit

    def _handle(self, route: bytes, message: FromClient) -> None:
        peer = self._peers.at(route)
        if isinstance(message, Hello):
            self._peers.welcome(route, message)
            return
        if peer is None:
            raise JoinRefusal("stranger", "Say hello first.")
        peer.heard = time.monotonic()
        if isinstance(message, Ask | Pend):
            # What fell due before it came goes first, and what follows from it comes after.
            served = self._peers.table_of(peer)
            if served.wakes_at <= peer.heard:
                self._give_turn(served)
            served.scheduler.catch_up()
            served.wake()
            if self._peers.at(route) is not peer:
                return
        match message:
            case Ask():
                self._dispatcher.take(peer, message)
            case Pend():
                self._dispatcher.pend(peer, message)
            case Echo(number, onward_trip):
                peer.beat_echoed(number, onward_trip)
            case Resync():
                self._peers.send_snapshot(peer)
            case Bye():
                self._peers.drop(peer)

    def _obey_owner(self, command: OwnerCommand) -> None:
        if isinstance(command, CloseTable):
            self.stop()
        elif self.entrances is None:
            raise Refusal("A game against bots has no doors. Host a table to invite friends.")
        elif isinstance(command, ChangeCode):
            save_new_code(self.room, self._peers, self.entrances, command.code)
            self.mailbox.post(self._answer_to_the_new_code)
        else:
            self.entrances.open(command.kind)
            self._overview.ways_in = self.entrances.ways_in()

    def _answer_to_the_new_code(self) -> None:
        plan = self.room.plan
        for peer in self._peers:
            self._peers.send(peer, NewCode(plan.code or ""))
        for served in self.served.values():
            served.beats_at = time.monotonic() + _TO_COME_BACK
        self._out.flush()
        try:
            self._sockets.listen_again(plan.bind, plan.port or 0, plan.code or "")
        except Refusal as refusal:
            self.on_warning(str(refusal))
            self.suspend()

    def _refresh_ways_in(self) -> None:
        self._overview.ways_in = self.entrances.ways_in() if self.entrances else ()
        self.table.announce()
        for warning in self.entrances.doors.take_warnings() if self.entrances else ():
            self.table.change_even_if_unsaved(self.table.state.noting(warning, "bad"))
            self.on_warning(warning)

    def _publish(self, served: ServedTable) -> None:
        table, state = served.table, served.table.state
        self._peers.dismiss_the_removed(served)
        served.show()
        if state.finished != served.results and state.deal:
            served.results, self._result_at = state.finished, self.table.clock.awake
            self._out.flush()  # What follows is slower, and `on_result` tells of it too.
            self._peers.send_copies(table, served.peers.values())
            self.on_result(state.deal, table.number)

    def _is_done(self) -> bool:
        room, plan, now = self.room, self.room.plan, self.table.clock.awake
        if len(self._peers):
            self._busy_at = now
        if room.shared.has_played_all and not room.playing:
            # Whoever hosts from a screen wants time to read the result too.
            waits = plan.attended or any(each.away for t in room for each in t.state.members)
            patience = max(2.0, _LAST_RESULT_SECONDS / plan.speed)
            return not waits or now - self._result_at > patience
        return plan.attended and now - self._busy_at > _DESERTED_SECONDS

    def _say_farewell(self) -> None:
        """The snapshot makes sure that everyone has the last result before the sockets close."""
        if not self._says_farewell:
            return
        staying = set()
        for peer in self._peers:
            self._peers.send_snapshot(peer)
            table = self._peers.table_of(peer).table
            closed = farewells.farewell(table, peer, self._overview.ways_in, self.resumable)
            last = Moving(self.moves_to.port or 0) if self.moves_to else closed
            if self._out.send_now(peer.route, pack(last)):
                staying.add(peer.route)
        give_up = time.monotonic() + _FAREWELL_SECONDS
        while staying and time.monotonic() < give_up:
            self._sockets.router.poll(50)
            if (received := self._sockets.receive()) and received[1] == pack(Bye()):
                staying.discard(received[0])

    def _give_up(self, failure: SaveFailed) -> None:
        """After a sync has failed, nothing says which changes are on the disk. None is told."""
        log.error("%s", failure)
        self.suspend()
        self.on_warning(str(failure))
        for peer in self._peers:
            self._sockets.send(peer.route, pack(Closed("trouble", failure.for_guests)))


def _mark_everyone_away(table: Table) -> frozenset[int]:
    """Nobody is connected to a table that has just been opened. Returns who was there before."""
    expected = frozenset(member.id for member in table.state.people)
    for member in expected:
        table.state = table.state.changing(member, away=True, ready=False, at_screen=False)
    return expected
