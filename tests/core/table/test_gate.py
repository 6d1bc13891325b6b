"""Slips of the finger, against the one gate."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule
from msgspec.structs import replace

from tests.core.bluff.playing import ADA, BEN, Playing, challenged
from tests.support import flat_positions as flat
from tests.support.displays import move_for, positions
from tests.support.screens import MemoryTable, sit
from wordparty.core.bluff.actions import Appeal
from wordparty.core.bluff.game import GAME
from wordparty.core.display.inputs import Back, Enter, Press, Tap, Type
from wordparty.core.display.presenter import Presenter
from wordparty.core.display.zones import tappable_ids
from wordparty.core.fourwords.modes.charades.table import Guess, Raise
from wordparty.core.registry import MODE_IDS
from wordparty.core.table import requests as ask
from wordparty.core.table.edit import Answered, Refresh

GAPS = (0.1, 0.18, 0.25, 0.5, 0.6)


def double_tap(screen, first, second, gap):
    """The second half lands on whatever has come to lie under the finger."""
    screen.press(first)
    screen.time += gap
    screen.press(second, at_once=True)


@pytest.mark.parametrize("gap", GAPS)
def test_a_double_tap_on_give_up_does_not_confirm_it(gap):
    table, ada = sit(challenged(), ADA, game=GAME)
    ada.tap(next(tappable_ids(ada.zone("unused"))))
    double_tap(ada, "give up", "sure", gap)
    assert not table.state.rounds and "sure" in ada.offers
    ada.press("sure")
    assert table.state.rounds


@pytest.mark.parametrize("gap", GAPS)
def test_a_double_tap_on_hand_up_does_not_spend_the_repeat(gap):
    _, ben = sit(flat.charades(), 1)
    double_tap(ben, "raise", "again", gap)
    assert ben.moves == [Raise(0)]


def test_a_button_that_slides_under_the_finger_takes_no_half_of_a_double_tap():
    _, ada = sit(challenged(), ADA, game=GAME)
    double_tap(ada, "lay", "shuffle", 0.2)
    assert ada.draft.mover.unsent.shuffles == 0


def test_a_quick_tap_somewhere_else_is_meant():
    table, ada = sit(challenged(), ADA, game=GAME)
    ada.press("give up")
    ada.give(Press("sure", prompt_id=ada.display.prompt_id, at=(3, 0)))
    assert table.state.rounds


def test_a_button_that_sends_nothing_can_be_tapped_again_and_again():
    _, ada = sit(challenged(), ADA, game=GAME)
    double_tap(ada, "shuffle", "shuffle", 0.1)
    assert ada.draft.mover.unsent.shuffles == 2


def test_a_double_tap_on_the_menu_does_not_close_it():
    _, ada = sit(Playing(), ADA, game=GAME)
    ada.press("menu")
    ada.give(Back(prompt_id=ada.display.prompt_id, at=(0, 0)))
    assert ada.display.panel.id == "menu"


def test_the_tail_of_a_clue_stays_out_of_the_next_prompt():
    table, ada = sit(flat.charades(players=2), 0)
    ada.type("a small")
    table.act(1, Guess(0, "hill"))
    for key in " mountain, say":  # For longer than any fixed wait.
        ada.wait(0.3)
        ada.type(key, at_once=True)
    ada.type("\n", at_once=True)
    assert ada.display.prompt_id.step.endswith("make") and not ada.moves
    assert ada.text == "" and "moved on" in ada.message


def test_the_tail_of_a_word_for_a_tutorial_stays_out_of_the_game_that_ends_it():
    _, lesson = sit(flat.charades(players=2), 0)
    _, ada = sit(challenged(), ADA, game=GAME)
    lesson.type("ca")
    ada.time = lesson.time
    ada.draft.gate = ada.draft.gate.after_activity(lesson.draft.gate, lesson.display, ada.time)
    ada.give(Refresh())
    ada.type("t\n", at_once=True)
    assert not ada.moves and ada.text == "" and "moved on" in ada.message


def test_after_a_pause_the_keys_are_for_the_new_prompt():
    table, ada = sit(flat.charades(players=2), 0)
    ada.type("a small")
    table.act(1, Guess(0, "hill"))
    ada.wait(ada.draft.wakes_at - ada.time)
    assert ada.text == ""
    ada.type("12", at_once=True)
    assert ada.draft.mover.text == "12"


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("line", ["/ask", "/appeal", "/ask the table", "/ask cht"])
def test_a_mistyped_command_leaves_a_refused_word_to_be_put_to_the_table(line, plain):
    table, ada = sit(challenged(), ADA, game=GAME, plain=plain)
    for typed in ("cht", "/aks"):
        ada.use(Enter("line", typed))
        assert ada.message and "appeal" in ada.offers
    ada.use(Enter("line", line))
    assert ada.moves[-1] == Appeal(table.state.move, "cht")


def test_a_word_that_is_refused_after_ask_comes_back():
    _, ada = sit(challenged(), ADA, game=GAME)
    ada.lagging = True
    ada.type("cht")
    ada.use(Enter("line", "/ask"))
    ada.give(Answered(ada.moves[-1], ask.Answer("Not that one.")))
    assert ada.text == "cht"


def test_a_command_that_closes_a_panel_leaves_a_half_made_move():
    _, ada = sit(challenged(), ADA, game=GAME)
    ada.type("cat")
    ada.press("menu")
    ada.use(Enter("line", "/wow"))
    assert ada.sent == [ask.React("wow")] and ada.text == "cat"


def test_a_command_that_is_being_typed_lasts_through_the_others_moves():
    _, ada, ben = sit(Playing(), ADA, BEN, game=GAME)
    ben.type("/say good")
    ada.type("1q\n")
    ben.type(" luck\n")
    assert ben.sent == [ask.Say("good luck")]


@pytest.mark.parametrize("mode", ["bluff", "chain", "topics"])
def test_a_key_builds_one_presenter(mode, monkeypatch):
    table = next(positions(mode))
    screen, built, build = table.sit(0), [], Presenter.__init__
    scene = screen.draft.page.scene
    monkeypatch.setattr(screen, "_scene", lambda: scene)
    monkeypatch.setattr(Presenter, "__init__", lambda *each: built.append(build(*each)))
    screen.use(Type("line", "h"))
    assert len(built) == 1


class Fumbling(RuleBasedStateMachine):
    """A player who acts on the last Display that they looked at, while the game goes on."""

    @initialize(mode=st.sampled_from(MODE_IDS), moves=st.integers(0, 12), lagging=st.booleans())
    def sit_down(self, mode, moves, lagging):
        *_, (_, dealt) = zip(range(moves + 1), positions(mode), strict=False)
        self.table = MemoryTable(dealt.game, dealt.state, dealt.now)
        self.screen = self.table.sit(0, calm=True)
        self.screen.lagging, self.last_tap = lagging, None
        self.look(1)

    @rule(seconds=st.sampled_from([0.05, 0.5, 2]))
    def look(self, seconds):
        self.screen.wait(seconds)
        self.seen, self.last_tap = self.screen.display, None

    @rule()
    def a_rival_moves(self):
        game, state = self.table.game, self.table.state
        views = [game.view(state, seat) for seat in range(3)]
        self.table.now += 3
        for seat in (each for each in views[0].status.waiting if each):
            if move := move_for(seat, views, game.mode.id):
                self.table.act(seat, move)
                break

    @precondition(lambda self: self.table.game.deadline(self.table.state) is not None)
    @rule()
    def the_buzzer_goes(self):
        self.table.buzz()

    @rule()
    def the_table_answers(self):
        waiting, moves = self.screen.draft.gate.waiting, len(self.screen.moves)
        self.screen.answer_next()
        if waiting and len(self.screen.moves) > moves:
            assert self.screen.draft.moving.prompt_id in [each.prompt_id for each in waiting]

    @rule(keys=st.sampled_from(["h", "hill", "1", " 2", "e", "no", "yes", "!", "/pass", "/say hi"]))
    def type(self, keys):
        for key in keys if self.screen.display.entry and not self.screen.display.panel else "":
            entry = self.screen.display.entry
            text = key if entry.selected else entry.text + key
            assert self.give(Type("line", text)) or self.screen.text == text, "a key was lost"

    @precondition(lambda self: self.screen.display.entry and not self.screen.display.panel)
    @rule()
    def enter(self):
        before = self.screen.draft
        text, sent = self.screen.text, self.give(Enter("line", self.screen.text))
        after = self.screen.draft
        told = after.message or after.panels or after.question != before.question
        waits = after.gate.waiting != before.gate.waiting
        assert sent or told or waits or self.screen.text == text or not text.strip(), text

    @rule(which=st.integers(0, 60))
    def tap(self, which):
        shown = self.seen.panel or self.seen
        pieces = [Tap(id) for zone in shown.zones for id in tappable_ids(zone)][:6]
        controls = [*(Press(offer.id) for offer in shown.offers), *pieces, Back()]
        touch = replace(controls[which % len(controls)], at=(0, 0))
        self.last_tap = touch if self.give(touch) else None

    @precondition(lambda self: self.last_tap)
    @rule(gap=st.sampled_from(GAPS), which=st.integers(0, 9))
    def the_finger_bounces(self, gap, which):
        """Onto any button of the Display that the first tap brought."""
        now, self.last_tap = self.screen.display, None
        self.screen.time += gap
        for offer in (now.panel or now).offers[which : which + 1]:
            before = list(self.screen.sent), self.screen.draft.gate.waiting
            self.screen.give(Press(offer.id, prompt_id=now.prompt_id, at=(0.2, 0)))
            assert (self.screen.sent, self.screen.draft.gate.waiting) == before

    def give(self, input):
        """Whether anything was sent. A move must be one that the player saw the chance of."""
        screen, self.last_tap = self.screen, None
        now, sent, moves = screen.display, len(screen.sent), len(screen.moves)
        screen.give(replace(input, prompt_id=self.seen.prompt_id))
        if len(screen.moves) > moves:
            assert self.seen.prompt_id == now.prompt_id or self.seen.panel
            if isinstance(input, Press):
                assert input.offer in [offer.id for offer in (now.panel or now).offers]
        return len(screen.sent) > sent


TestFumbling = Fumbling.TestCase
TestFumbling.settings = settings(
    max_examples=60, stateful_step_count=30, deadline=None, derandomize=True, database=None
)
