"""Every mode, in the lobby's order. A mode's module loads on first use and offers `GAME`."""

from functools import cache
from importlib import import_module

from wordparty.core.game import AnyGame
from wordparty.core.refusal import Refusal

_MODULES = {
    "bluff": "bluff.game",
    "find-flip": "fourwords.modes.find_flip",
    "party": "fourwords.modes.party",
    "two-to-one": "fourwords.modes.two_to_one",
    "chain": "fourwords.modes.chain",
    "flip-find-fast": "fourwords.modes.flip_find_fast",
    "doubles": "fourwords.modes.doubles",
    "spread": "fourwords.modes.spread",
    "bee-hive": "fourwords.modes.bee_hive",
    "bee-hive-reverse": "fourwords.modes.bee_hive_reverse",
    "topics": "fourwords.modes.topics",
    "charades": "fourwords.modes.charades",
    "chosen-one": "fourwords.modes.chosen_one",
}
MODE_IDS = tuple(_MODULES)


@cache
def load_game(mode: str) -> AnyGame:
    if mode not in _MODULES:
        raise Refusal(f"There is no mode called {mode[:40]!r}. Choose from {', '.join(MODE_IDS)}.")
    game: AnyGame = import_module(f"wordparty.core.{_MODULES[mode]}").GAME
    return game
