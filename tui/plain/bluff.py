"""Bluff Words as lines of text."""

from wordparty.core.bluff import actions
from wordparty.core.bluff.deck import points
from wordparty.core.bluff.spelling import left_over, shout
from wordparty.core.bluff.state import Hearing, LastCall, LastWords, Outcome, Showdown, Turn
from wordparty.core.bluff.view import BluffView
from wordparty.core.game import Action, AnyGame
from wordparty.core.refusal import Refusal
from wordparty.core.words.spelling import WILD, fold

COMMANDS = (
    ("peek 2", "look at face-down card 2"),
    ("play E", "play E from your hand, face up"),
    ("swap E 2", "swap E from your hand for face-down card 2"),
    ("challenge", "challenge whoever moved last"),
    ("WORD...", "lay words when challenged, or make your last word"),
    ("lay WORD...", "the same, for a word that is also a command"),
    ("take back [WORD]", "take back a word, by default the latest"),
    ("appeal WORD", "put a word that was refused to a vote"),
    ("yes, no", "vote on an appeal"),
    ("give up", "end your challenge, or make no last word"),
    ("pass", "go on after an outcome, or let the last move go"),
)
_HOW = {
    "peek": "peek 1 (or 2, 3, 4)",
    "play": "play LETTER",
    "swap": "swap LETTER NUMBER",
    "challenge": "challenge",
    "lay": "your words",
    "lastword": "your word, or give up",
    "takeback": "take back",
    "appeal": "appeal WORD",
    "giveup": "give up",
    "vote": "yes or no",
    "pass": "pass",
}


def describe(game: AnyGame, view: BluffView) -> list[str]:
    lines = []
    match view.phase:
        case Turn() | LastCall():
            lines += _table(view) + _hands(view)
        case Showdown():
            lines.append(f"The table: {_cards(view.letters, view)}.")
            if view.laid:
                unused = left_over(view.letters, view.laid) or ""
                lines.append(f"Laid: {shout(view.laid)}. Unused: {_spelled(unused)}.")
        case Hearing():
            lines.append("The clock has stopped, so the cards are covered.")
        case Outcome():
            lines.append(f"The table was {_cards(view.rounds[-1].letters, view)}.")
        case LastWords():
            lines += _hands(view)
    return [*lines, _what_to_type(view)] if view.status.open else lines


def parse(game: AnyGame, view: BluffView, line: str) -> Action:
    move, words = view.move, fold(line).split()
    making_words = view.can("lay") or view.can("lastword")
    match words:
        case ["give", "up"]:
            return actions.LastWord("") if view.can("lastword") else actions.GiveUp(move)
        case ["take", "back", *rest] if view.laid and len(rest) < 2:
            return actions.TakeBack(move, rest[0] if rest else view.laid[-1])
        case ["appeal", word]:
            return actions.Appeal(move, word)
        case ["lay", _, *_] if making_words:
            return _words(view, words[1:])
        case [_, *_] if making_words:
            return _words(view, words)
        case ["peek", number] | [number] if _is_number(number):
            return actions.Peek(move, int(number) - 1)
        case ["play", card]:
            return actions.Play(move, card)
        case ["swap", card, number] if _is_number(number):
            return actions.Swap(move, int(number) - 1, card)
        case ["swap", number, card] if _is_number(number):
            return actions.Swap(move, int(number) - 1, card)
        case ["challenge" | "!"]:
            return actions.Challenge(move)
        case [("yes" | "y" | "no" | "n") as answer] if isinstance(view.phase, Hearing):
            return actions.Vote(view.phase.word, answer.startswith("y"))
        case ["pass"]:
            return actions.Pass(move)
    raise Refusal(_what_to_type(view))


def _words(view: BluffView, words: list[str]) -> Action:
    text = " ".join(words)
    return actions.LastWord(text) if view.can("lastword") else actions.Lay(view.move, text)


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 4


def _what_to_type(view: BluffView) -> str:
    choices = [_HOW[action] for action in view.status.open if action in _HOW]
    return f"Type: {'; '.join(choices)}." if choices else "There is nothing for you to do just now."


def _table(view: BluffView) -> list[str]:
    up = "".join(spot.letter for spot in view.table if spot.up)
    down = [
        f"{at + 1} is {_spelled(view.shown_letter(at)) or 'hidden'}"
        for at, spot in enumerate(view.table)
        if not spot.up
    ]
    return [f"Face up: {_cards(up, view)}.", f"Face down: {', '.join(down)}."]


def _hands(view: BluffView) -> list[str]:
    others = [
        f"{name} {_spelled(view.hands[seat]) or view.hand_sizes[seat]}"
        for seat, name in enumerate(view.names)
        if seat != view.seat
    ]
    cards = [f"{_spelled(card)} {points(card, view.marks)}" for card in view.hand]
    own = [] if view.seat is None else [f"Your hand, with points: {', '.join(cards) or 'empty'}."]
    return [*own, f"Cards held: {', '.join(others)}."]


def _cards(cards: str, view: BluffView) -> str:
    return f"{_spelled(cards)} ({points(cards, view.marks)} points)"


def _spelled(cards: str) -> str:
    # A screen reader may skip a question mark, so the card is named too.
    return " ".join("wild(?)" if card == WILD else card.upper() for card in cards)
