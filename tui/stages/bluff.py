"""The Bluff Words stage. It picks the scene and the keys for each phase, and sets cards moving."""

from functools import partial

from textual.app import ComposeResult

from wordparty.core.bluff import actions
from wordparty.core.bluff.deck import points
from wordparty.core.bluff.last_word import final_score
from wordparty.core.bluff.sheet import TURNING_TIME
from wordparty.core.bluff.spelling import left_over
from wordparty.core.bluff.state import Hearing, LastCall, LastWords, Outcome, Showdown, Turn
from wordparty.core.bluff.view import BluffView
from wordparty.core.game import AnyGame
from wordparty.tui.stages.bluff_bench import BenchScene
from wordparty.tui.stages.bluff_keys import TurnKeys, WordKeys
from wordparty.tui.stages.bluff_table import TableScene
from wordparty.tui.stages.bluff_verdicts import paint_hearing, paint_last_words, paint_outcome
from wordparty.tui.stages.stage import Controls, Shortcut, Stage
from wordparty.tui.widgets.canvas import Canvas
from wordparty.tui.widgets.card_rows import Placed, Slide
from wordparty.tui.widgets.sand_timer import SandGlass
from wordparty.tui.widgets.tween import Tween

_TYPING_SLIDE, _MOVE_SLIDE, _DEAL_SLIDE, _PEEK_TURN, _COUNT_UP = 0.14, 0.35, 0.6, 0.3, 0.9


class BluffStage(Stage[BluffView]):
    HELP = (
        "Peek: press 1 to 4, or click a face-down card.\n"
        "Pick a card from your hand: type its letter, use ← →, or click it.\n"
        "Then Enter plays it, and 1 to 4 swaps it for that face-down card.\n"
        "Challenge: press ! at any time, even out of turn.\n"
        "A letter in brackets on a card's back is a reminder, for you alone.\n"
        "Make words: type one, or click its cards, and press Enter. For a ?\n"
        "card, type the letter that you want. Tab shuffles the cards.\n"
        "↑ or a click takes a word back. F3, twice, gives up.\n"
        "F2 asks the others whether a word that was refused may count."
    )

    def __init__(self, game: AnyGame, view: BluffView, controls: Controls) -> None:
        super().__init__(game, view, controls)
        self._turn_keys, self._word_keys = TurnKeys(controls, view), WordKeys(controls, view)
        self._slide, self._turning, self._counting = Slide(self), Tween(self), Tween(self)
        self._shown_move: int | None = None
        self._glass = SandGlass(controls.now)
        self._already_laid = ""  # Text that has become a word, but is still in the field.

    def compose(self) -> ComposeResult:
        yield self._glass

    def show(self, view: BluffView) -> None:
        old = self.view
        super().show(view)
        if len(view.laid) > len(old.laid) and self._word_keys.draft() == [
            *view.laid[len(old.laid) :]
        ]:
            self._already_laid = self.controls.typed
        self._turn_keys.view = self._word_keys.view = view
        if _activity(view) != _activity(old):
            self._turn_keys = TurnKeys(self.controls, view)
            self._word_keys = WordKeys(self.controls, view)
            self.controls.retype("")
        self._animate_change(old, view)
        self._place_glass()

    def on_resize(self) -> None:
        self._place_glass()

    def on_typed(self, text: str) -> None:
        self._already_laid = ""
        if self._word_keys.mine:
            self._word_keys.typed()
            self._slide.start(_TYPING_SLIDE)
            self._place_glass()
        elif isinstance(self.view.phase, Turn) and self.view.hand:
            self._turn_keys.typed(text)
        else:
            self._turn_keys.picked = None

    def shortcuts(self) -> list[Shortcut]:
        view, act = self.view, self.controls.act
        match view.phase:
            case Turn() | LastCall() if view.seat is not None:
                return self._turn_keys.shortcuts()
            case Hearing(word=word) if view.can("vote"):
                return [
                    Shortcut("enter", "yes, it counts", partial(act, actions.Vote(word, True))),
                    Shortcut("f3", "no, refuse it", partial(act, actions.Vote(word, False))),
                ]
            case Outcome() if view.can("pass"):
                return [Shortcut("enter", "go on", partial(act, actions.Pass(view.move)))]
        if isinstance(view.phase, Showdown) or view.can("lastword"):
            keys = self._word_keys.shortcuts()
            return [*keys[:1], Shortcut("tab", "shuffle", self._shuffle), *keys[1:]]
        return []

    def placeholder(self) -> str:
        if self.view.can("play"):
            return "the letter of a card in your hand"
        if self.view.can("peek"):
            return "1, 2, 3 or 4"
        return "a word" if self._word_keys.mine else ""

    def shows_timer(self) -> bool:
        # An outcome asks for no haste, so its countdown is not drawn at all.
        return isinstance(self.view.phase, Showdown | Outcome) or self.view.can("lastword")

    def paint(self, canvas: Canvas) -> None:
        self._slide.draw(canvas, self._paint_scene(canvas))

    def _paint_scene(self, canvas: Canvas) -> list[Placed]:
        view, keys = self.view, self._turn_keys
        if self._at_bench():
            return self._bench().paint(canvas, self._glass_width())
        match view.phase:
            case Turn() | LastCall() | Showdown():
                steps, picked = keys.steps(), keys.picked
                if view.held and view.held.card in view.hand:
                    picked = view.hand.index(view.held.card)
                turned = self._turning.value
                scene = TableScene(
                    view, self.look.poor, picked, steps, turned, keys.pick, keys.touch
                )
                return scene.paint(canvas)
            case Hearing() as hearing:
                return paint_hearing(canvas, view, hearing, self.shortcuts())
            case Outcome():
                counted = self._counting.eased
                return paint_outcome(
                    canvas, view, self.shortcuts(), self.controls.meanings, counted, self.look
                )
        return paint_last_words(canvas, view)

    def _at_bench(self) -> bool:
        view, phase = self.view, self.view.phase
        if isinstance(phase, Showdown):
            return not phase.turning or bool(view.laid or self._word_keys.draft())
        return view.can("lastword")

    def _bench(self) -> BenchScene:
        view, keys = self.view, self._word_keys
        draft = [] if self._already_laid else keys.draft()
        if isinstance(view.phase, Showdown):
            cards, name = view.letters, view.names[view.phase.challenged]
            title = "Your words" if keys.mine else f"{name}'s words"
            invitation = "Type a word and press Enter. Use every card once."
            invitation = invitation if keys.mine else f"{name} is thinking. Can you see how?"
            note = f"{points(cards, view.marks)} points at stake"
        else:
            cards, title = view.hand, "Your last word"
            invitation = "Its points come off your pile. Unused cards are added."
            word = draft[0] if draft and left_over(cards, draft[:1]) is not None else ""
            pile = view.status.scores[view.seat or 0]
            note = f"you would finish on {final_score(pile, cards, word, view.marks)}"
        clicks = (keys.take_back, keys.use, keys.erase) if keys.mine else (None, None, None)
        order = keys.order(len(cards))
        return BenchScene(
            cards, view.marks, order, view.laid, draft, title, invitation, note, *clicks
        )

    def _shuffle(self) -> None:
        self._word_keys.shuffle()
        self._slide.start(_MOVE_SLIDE)

    def _animate_change(self, old: BluffView, view: BluffView) -> None:
        phase, changed = view.phase, type(view.phase) is not type(old.phase)
        if isinstance(phase, Turn) and not view.last and view.move != self._shown_move:
            self._slide.start(_DEAL_SLIDE, afresh=True)
        elif view.draft != old.draft and view.laid == old.laid and not changed:
            if not self._word_keys.mine:
                self._slide.start(_TYPING_SLIDE)
        elif (view.move, view.laid, view.rounds, phase) != (
            old.move,
            old.laid,
            old.rounds,
            old.phase,
        ):
            self._slide.start(_MOVE_SLIDE)
        if isinstance(phase, Showdown) and phase.turning and changed:
            self._turning.start(TURNING_TIME * 0.8)
        elif view.can("play") and old.can("peek"):
            self._turning.start(_PEEK_TURN)
        elif isinstance(phase, Outcome) and changed:
            self._counting.start(_COUNT_UP)
        self._shown_move = view.move

    def _glass_width(self) -> int:
        if self.view.status.timer is None and not getattr(self.view.phase, "turning", False):
            return 0
        return 13 if self.size.height < 24 else 17 if self.size.width < 120 else 27

    def _place_glass(self) -> None:
        glass, timer = self._glass, self.view.status.timer
        glass.display = bool(timer) and self._at_bench()
        if glass.display:
            glass.styles.width = self._glass_width() - 2
        glass.show(timer if glass.display else None)


def _activity(view: BluffView) -> object:
    """What the text field is for. When this changes, what was typed no longer means anything."""
    match view.phase:
        case Turn():
            return "turn", view.hand
        case Showdown() | Hearing():
            return "challenge", view.move
        case LastWords():
            return "last word", view.can("lastword")
    return None


STAGE = BluffStage
