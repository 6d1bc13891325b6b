"""The turn that all placing games share: lay a tile and call its words, or pass.

A mode says how the tiles are dealt, where the next one may go, and when the game ends.
"""

from __future__ import annotations

from abc import abstractmethod
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from wordparty.core.fourwords.agreeing import call_word, counts_for
from wordparty.core.fourwords.game import FourWords
from wordparty.core.fourwords.hearing import HearingAction
from wordparty.core.fourwords.options import TURN_TIMER
from wordparty.core.fourwords.placing.board import Laid, beside, by_cell, with_tile
from wordparty.core.fourwords.placing.hands import P, tiles_left, with_drawn, with_hand_picked
from wordparty.core.fourwords.placing.placements import Placement, with_spelled
from wordparty.core.fourwords.placing.table import (
    HAND_SIZE,
    ONE_BLANK,
    Latest,
    Pick,
    Place,
    PlacingPass,
    PlacingTable,
    PlacingView,
    Spot,
)
from wordparty.core.fourwords.score_sheet import Called
from wordparty.core.fourwords.state import Outlook, begin, turn_passing
from wordparty.core.fourwords.tiles.faces import faces_of, tile_of
from wordparty.core.outcome import Event, Step
from wordparty.core.refusal import Refusal
from wordparty.core.seats import next_seat, without
from wordparty.core.view import start_timer

if TYPE_CHECKING:
    from wordparty.core.words.judge import Judge


class PlacingGame(FourWords[P, PlacingTable]):
    view_type = PlacingView
    action_type = Pick | Place | PlacingPass | HearingAction
    hand_size = HAND_SIZE
    fewest_words = 1
    instruction: str  # Follows "Your turn: " in the prompt.
    _latest_spots: tuple[object, tuple[Spot, ...]] = None, ()  # With the state that has them.

    # What a mode states.

    @abstractmethod
    def spots(self, state: P) -> tuple[Spot, ...]:
        """Where the mover may lay a tile."""

    def faces(self, state: P) -> tuple[int, ...]:
        """What the mover may lay."""
        return tuple(face for tile in state.hands[state.mover] for face in faces_of(tile))

    def picked(self, state: P, seat: int, pick: Pick) -> P:
        if pick.hive is not None:
            raise Refusal(f"There are no hives in {self.mode.title}.")
        return with_hand_picked(state, seat, pick.tiles)

    def placed(self, state: P, placement: Placement, calls: list[Called], now: float) -> Step[P]:
        scored = self.score(self.lay(state, placement), *calls)
        return self.next_turn(scored.state, now).after(*scored.events)

    def passed(self, state: P, action: PlacingPass, now: float, judge: Judge) -> Step[P]:
        return self.next_turn(state, now)

    def next_turn(self, state: P, now: float) -> Step[P]:
        """The turn goes to the next player who has a tile."""
        holders = [seat for seat, hand in enumerate(state.hands) if hand]
        if not holders:
            return Step(self.end(state, "All the tiles have been played."))
        seat = next_seat(state.mover, len(state.hands), holders)
        return Step(self.give_turn(turn_passing(state, state.mover, seat), seat, now))

    def progress(self, state: P) -> str:
        left = tiles_left(state)
        return "1 tile left" if left == 1 else f"{left} tiles left"

    # What a mode uses.

    def give_turn(self, state: P, seat: int, now: float) -> P:
        state = replace(state, phase="place", mover=seat, turn_number=state.turn_number + 1)
        return begin(state, now, state.setup.seconds(TURN_TIMER, seat))

    def start_picking(self, state: P, now: float) -> Step[P]:
        setup = state.setup
        state = replace(state, phase="pick", picking=tuple(setup.seats), mover=setup.first)
        timer = start_timer(now, setup.seconds_for_all(TURN_TIMER))
        return Step(replace(state, since=now, timer=timer))

    def lay(self, state: P, placement: Placement) -> P:
        """Move a tile from the mover's hand to the board. One that it covers leaves the game."""
        (spot, face, turn, pivot), board, aside = placement.pose, state.board, state.aside
        tiles = by_cell(board)
        if pivot is not None and spot.anchor is not None:
            board = with_tile(board, replace(tiles[beside(spot.cell, spot.anchor)], turn=pivot))
        if covered := tiles.get(spot.cell):
            aside = (*aside, tile_of(covered.face))
        return replace(
            with_drawn(state, state.mover, self.hand_size, tile_of(face)),
            board=with_tile(board, Laid(spot.cell, face, turn, state.mover)),
            aside=aside,
            latest=Latest(state.mover, spot.cell, placement.words),
            passes=0,
            stopping=(),
        )

    # The shape of all FourWords modes.

    def move(
        self, state: P, seat: int, action: Pick | Place | PlacingPass, now: float, judge: Judge
    ) -> Step[P]:
        if isinstance(action, Pick):
            if seat not in state.picking:
                raise Refusal("You have no hand to pick now.")
            return self._pick(state, seat, action, now)
        if state.phase in ("pick", "rest"):
            raise Refusal("Nobody can play just yet.")
        if seat != state.mover:
            raise Refusal(f"It is {state.setup.name(state.mover)}'s turn.")
        if action.turn_number != state.turn_number:
            raise Refusal("That turn is over.")
        table = self.table(state, seat, False)
        if isinstance(action, Place):
            is_word = partial(counts_for, state, seat, judge)
            placement = with_spelled(table, action, state.sheet.spent, is_word)
            calls = [call_word(state, seat, word.join, judge) for word in placement.words]
            return self.placed(state, placement, calls, now)
        if action.swap is not None and not (table.may_swap and action.swap in table.hand):
            raise Refusal("You cannot swap that tile.")
        if action.stop and not table.may_stop:
            raise Refusal(f"{self.mode.title} is played to its end.")
        return self._pass(state, action, "offers to stop" if action.stop else "passes", now, judge)

    def time_out(self, state: P, now: float, judge: Judge) -> Step[P]:
        if state.phase != "pick":
            return self._pass(state, PlacingPass(state.turn_number), "ran out of time", now, judge)
        for seat in state.picking:
            state = self._pick(state, seat, Pick(), now).state
        return Step(state)

    def go_without(self, state: P, seat: int, now: float, judge: Judge) -> Step[P]:
        if seat not in self.outlook(state, None).waiting:
            return Step(state)
        if state.phase == "pick":
            return self._pick(state, seat, Pick(), now)
        return self._pass(state, PlacingPass(state.turn_number), "loses the turn", now, judge)

    def outlook(self, state: P, seat: int | None) -> Outlook:
        progress = self.progress(state)
        if state.phase == "pick":
            if seat in state.picking:
                prompt = "Pick your first tiles, or let the game pick for you"
                return Outlook(prompt, state.picking, ("pick",), progress)
            return Outlook("Waiting for everyone to pick their tiles", state.picking, (), progress)
        waiting = (state.mover,)
        if seat == state.mover:
            return Outlook(f"Your turn: {self.instruction}", waiting, ("place", "pass"), progress)
        return Outlook(f"{state.setup.name(state.mover)}'s turn", waiting, (), progress)

    def table(self, state: P, seat: int | None, revealed: bool) -> PlacingTable:
        playing = state.phase in ("place", "defend") and not state.result
        seat = state.mover if revealed else seat
        hand = () if seat is None else state.hands[seat]
        if seat is not None and seat in state.picking:
            hand = tuple(sorted(state.stacks[seat]))
        return PlacingTable(
            phase=state.phase,
            mover=state.mover,
            number=state.turn_number,
            board=state.board,
            latest=state.latest,
            spots=self._spots_by_the_rules(state) if playing else (),
            fewest_words=self.fewest_words,
            hand_size=self.hand_size,
            held=tuple(len(a) + len(b) for a, b in zip(state.hands, state.stacks, strict=True)),
            hand=hand,
            faces=self.faces(state) if playing and seat == state.mover else (),
        )

    def on_turn(self, state: P) -> int | None:
        return state.mover if state.phase in ("place", "defend") else None

    def _spots_by_the_rules(self, state: P) -> tuple[Spot, ...]:
        """The latest are kept, since every seat's view of a state has the same."""
        of_state, spots = self._latest_spots
        if of_state is not state:
            one_blank = self.plays_by(state, ONE_BLANK)
            spots = tuple(replace(spot, one_blank=one_blank) for spot in self.spots(state))
            self._latest_spots = state, spots
        return spots

    def _pick(self, state: P, seat: int, pick: Pick, now: float) -> Step[P]:
        state = replace(self.picked(state, seat, pick), picking=without(state.picking, seat))
        return Step(state if state.picking else self.give_turn(state, state.setup.first, now))

    def _pass(self, state: P, action: PlacingPass, verb: str, now: float, judge: Judge) -> Step[P]:
        if verb == "passes" and state.phase == "defend":
            verb = "lets the tile stay"
        event = Event(f"{state.setup.name(state.mover)} {verb}.", seat=state.mover)
        state = replace(state, passes=state.passes + 1)
        return self.passed(state, action, now, judge).after(event)
