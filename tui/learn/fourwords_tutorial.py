"""The FourWords tutorial: a game of Chain Reaction with five tiles."""

from collections.abc import Callable

from wordparty.core.fourwords.modes.chain import GAME
from wordparty.core.fourwords.options import TURN_TIMER
from wordparty.core.fourwords.placing.board import CENTRE, Laid
from wordparty.core.fourwords.placing.placements import ways_to_place
from wordparty.core.fourwords.placing.table import Place, PlacingState, Table
from wordparty.core.fourwords.state import WordView, blank_sheet
from wordparty.core.game import Action
from wordparty.core.setup import Player, Setup
from wordparty.tui.learn.lesson import Remark, RivalMove, Task, Tutorial

# Tiles that make these words in turn, if each is laid where it scores most.
_CENTRE_FACE, _STACKS = 54, ((10, 37, 17), (42, 45))


def _best(*words: str) -> Callable[[WordView[Table]], Action]:
    def place(view: WordView[Table]) -> Action:
        assert view.table is not None
        return ways_to_place(view.table, words, ())[0].pose.action(view.table.number, words)

    return place


def _make(why: str, do: str, word: str, tiles_after: int) -> Task:
    return Task(
        why,
        do,
        lambda action, view: action == _best(word)(view),
        lambda view: len(view.table.board) == tiles_after,
    )


_STEPS = (
    Remark("Each edge of a tile has half a word. White ones START it, gray ones end it."),
    _make(
        "Your tile has two faces, and one has HI. The gray tile on the board has ll.",
        "Type HILL: the game turns your tile to fit. Then press Enter.",
        "hill",
        2,
    ),
    Remark("A word scores both of its edges: HI 4 + ll 2 = 6. Rarer halves score more."),
    RivalMove("The chain grows from its newest tile.", _best("rose")),
    _make(
        "Gray cannot join gray, except by a blank (··): it is any two letters.",
        "Type GAME and press Enter. A blank stands for GA, and scores 1.",
        "game",
        4,
    ),
    RivalMove("A word made with a blank scores only once in a game.", _best("wind"), 3.5),
    Task(
        "A tile that touches two others can make two words at once.",
        "Type SONG LAMP, with a space between, and press Enter.",
        lambda action, view: isinstance(action, Place) and len(action.words) == 2,
        lambda view: not view.status.waiting,
    ),
    Remark("Stuck in a real game? Pass. Is a good word refused? F2 asks the table."),
    Remark(
        "The highest score wins: you! All twelve FourWords games join tiles like this.",
        "Press Enter to finish.",
    ),
)


def fourwords_tutorial() -> Tutorial:
    players = (Player("Learner"), Player("Robin", bot=True))
    setup = Setup(players, "tutorial", options={TURN_TIMER.key: 0})
    state = PlacingState(
        setup=setup,
        sheet=blank_sheet(setup),
        board=(Laid(CENTRE, _CENTRE_FACE),),
        hands=tuple(stack[:1] for stack in _STACKS),
        stacks=tuple(stack[1:] for stack in _STACKS),
        aside=(),
    )
    return Tutorial("Learn FourWords", GAME, GAME.give_turn(state, 0, 0.0), _STEPS)
