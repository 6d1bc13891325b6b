"""What the keys and the mouse do in Bluff Words: on a turn, and while making words."""

from functools import partial
from random import Random

from wordparty.core.bluff import actions
from wordparty.core.bluff.sheet import FACE_DOWN
from wordparty.core.bluff.spelling import LONGEST_TEXT, draft_words
from wordparty.core.bluff.state import Showdown
from wordparty.core.bluff.view import BluffView
from wordparty.core.words.spelling import WILD, fold
from wordparty.tui.stages.stage import Controls, Shortcut

_NUMBERS = f"1-{FACE_DOWN}"


class TurnKeys:
    def __init__(self, controls: Controls, view: BluffView) -> None:
        self.controls, self.view = controls, view
        self.picked: int | None = None

    def steps(self) -> list[Shortcut]:
        """What the stage spells out for a newcomer. A step without a key is a remark."""
        view, steps = self.view, []
        if isinstance(view.phase, Showdown):
            return [_remark("The cards turn over, and then the sand starts to run.")]
        if view.can("peek"):
            ask = partial(self.controls.tell, f"Press {_NUMBERS}, or click a face-down card.")
            steps += [
                Shortcut("1", "peek at a card", ask, _NUMBERS),
                _remark("Then play or swap one of your own cards."),
            ]
        elif view.can("play"):
            steps.append(Shortcut("right", "pick a card", partial(self._step, 1), "A-Z"))
            card = "it" if self.picked is None else view.hand[self.picked].upper()
            steps.append(Shortcut("enter", f"play {card} face up", self._play))
            if view.can("swap"):
                steps.append(Shortcut("1", f"swap {card} face down", self._swap_peeked, _NUMBERS))
        elif view.can("pass"):
            steps.append(Shortcut("enter", "let it go", self._pass))
        elif view.held:
            steps.append(_remark("Your card is on its way."))
        elif view.can("challenge"):
            steps.append(_remark("Do you doubt that every card can go into a word?"))
        elif view.last and view.last.seat == view.seat:
            steps.append(_remark("If you are challenged, you must use every table card in words."))
        else:
            steps.append(_remark("After the first move, anyone may challenge."))
        if view.can("challenge") and view.last:
            label = f"challenge {view.names[view.last.seat]}"
            steps.append(Shortcut("exclamation_mark", label, self._challenge, "!"))
        return steps

    def shortcuts(self) -> list[Shortcut]:
        labels = {"1": "swap" if self.view.can("swap") else "peek", "right": "pick"}
        labels["enter"] = "play" if self.view.can("play") else "let it go"
        keys = [
            Shortcut(
                step.key,
                labels.get(step.key, step.label),
                partial(self.touch, 0) if step.key == "1" else step.run,
                "←→" if step.key == "right" else step.shown_as,
            )
            for step in self.steps()
            if step.key
        ]
        keys += [Shortcut(str(at + 1), "", partial(self.touch, at)) for at in range(FACE_DOWN)]
        # Keys that are not open now still answer, with the reason.
        return [
            *keys,
            Shortcut("left", "", partial(self._step, -1)),
            Shortcut("right", "", partial(self._step, 1)),
            Shortcut("enter", "", self._play),
            Shortcut("exclamation_mark", "", self._challenge),
        ]

    def typed(self, text: str) -> None:
        """Only the latest letter counts: it picks that card."""
        letter, hand = fold(text.strip())[-1:], self.view.hand
        if not letter:
            self.picked = None
        elif letter not in hand:
            self.controls.retype("")
            self.controls.tell(f"There is no {letter.upper()} in your hand.", problem=True)
        elif text != letter.upper():
            self.controls.retype(letter.upper())
        elif self.picked is None or hand[self.picked] != letter:
            self.picked = hand.index(letter)

    def pick(self, index: int) -> None:
        self.picked = index
        self.controls.retype(self.view.hand[index].upper())

    def touch(self, position: int) -> None:
        """A table card was chosen: peek at it or swap it, whichever comes next."""
        view = self.view
        if not view.can("play"):
            keep = partial(self.controls.retype, self.controls.typed)
            self.controls.act(actions.Peek(view.move, position), then=keep)
        elif self._has_picked():
            self.controls.act(actions.Swap(view.move, position, self._card))

    @property
    def _card(self) -> str:
        return "" if self.picked is None else self.view.hand[self.picked]

    def _has_picked(self) -> bool:
        if self.picked is None:
            self.controls.tell("First pick a card from your hand: type its letter, or click it.")
        return self.picked is not None

    def _step(self, by: int) -> None:
        if hand := self.view.hand:
            self.pick(
                min(0, by) % len(hand) if self.picked is None else (self.picked + by) % len(hand)
            )

    def _play(self) -> None:
        if not self.view.can("play") or self._has_picked():
            self.controls.act(actions.Play(self.view.move, self._card))

    def _swap_peeked(self) -> None:
        if self._has_picked():
            self.controls.tell(f"Press {_NUMBERS}, or click the face-down card to swap it with.")

    def _challenge(self) -> None:
        self.controls.act(actions.Challenge(self.view.move))

    def _pass(self) -> None:
        self.controls.act(actions.Pass(self.view.move))


class WordKeys:
    def __init__(self, controls: Controls, view: BluffView) -> None:
        self.controls, self.view = controls, view
        self._shuffles = 0
        self._streamed = ""
        self._sure = False  # Giving up takes two presses.

    @property
    def mine(self) -> bool:
        return self.view.can("lay") or self.view.can("lastword")

    def draft(self) -> list[str]:
        text = self.controls.typed if self.mine else self.view.draft
        return draft_words(text[:LONGEST_TEXT])

    def order(self, count: int) -> list[int]:
        if not self._shuffles:
            return list(range(count))
        return Random(self._shuffles).sample(range(count), count)

    def shuffle(self) -> None:
        self._shuffles += 1

    def shortcuts(self) -> list[Shortcut]:
        view, act, typed = self.view, self.controls.act, self.controls.typed
        if view.can("lastword"):
            quit_key = Shortcut("f3", "no word", partial(self._give_up, actions.LastWord("")))
            return [Shortcut("enter", "make it my last word", self._last_word), quit_key]
        if not view.can("lay"):
            return []
        keys = [Shortcut("enter", "lay word", partial(act, actions.Lay(view.move, typed)))]
        if view.laid:
            keys.append(Shortcut("up", "take back", partial(self.take_back, view.laid[-1])))
        if view.can("appeal") and typed.strip():
            keys.append(Shortcut("f2", "ask table", partial(act, actions.Appeal(view.move, typed))))
        return [*keys, Shortcut("f3", "give up", partial(self._give_up, actions.GiveUp(view.move)))]

    def typed(self) -> None:
        self._sure = False
        text = " ".join(self.draft())
        if self.view.can("draft") and text != self._streamed:
            self._streamed = text
            self.controls.stream(actions.Draft(self.view.move, text))

    def take_back(self, word: str) -> None:
        keep = partial(self.controls.retype, self.controls.typed)
        self.controls.act(actions.TakeBack(self.view.move, word), then=keep)

    def use(self, card: str) -> None:
        if card == WILD:
            self.controls.tell("Type the letter that you want the ? card to be.")
        else:
            self.controls.retype(self.controls.typed + card)

    def erase(self) -> None:
        self.controls.retype(self.controls.typed[:-1])

    def _last_word(self) -> None:
        if self.controls.typed.strip():
            self.controls.act(actions.LastWord(self.controls.typed))
        else:
            self.controls.tell("Type a word from your hand, or press F3 if you have none.")

    def _give_up(self, action: actions.GiveUp | actions.LastWord) -> None:
        if self._sure:
            self.controls.act(action)
        else:
            self._sure = True
            self.controls.tell("Are you sure? Press F3, or choose it, once more.", problem=True)


def _remark(text: str) -> Shortcut:
    return Shortcut("", text, lambda: None)
