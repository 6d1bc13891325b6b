"""The apps that benchmarks.screens runs in a terminal: two baselines, and two set scenes."""

import sys
import time


def empty() -> None:
    from textual.app import App

    App().run()


def one_input() -> None:
    from textual.app import App, ComposeResult
    from textual.widgets import Input

    class OneInput(App[None]):
        def compose(self) -> ComposeResult:
            yield Input(placeholder="Type here")

    OneInput().run()


def full_board() -> None:
    """Chain Reaction with all but the last tile laid. Its clock stands, so only keys repaint."""
    _show("chain", lambda state: len(state.board), running=False)


def challenge() -> None:
    """The challenged player's screen, with the sand glass running."""
    _show("bluff", None, running=True)


def _show(mode: str, fullness, *, running: bool) -> None:
    from tests.tui.stage_table import StateClient
    from wordparty.core.registry import load_game
    from wordparty.core.setup import Setup
    from wordparty.core.sim import bot_players, seat_bots, simulate
    from wordparty.core.words.dictionary import Dictionary, HouseWords
    from wordparty.core.words.judge import load_judge
    from wordparty.tui.run import run_table

    game, judge = load_game(mode), load_judge(Dictionary(), HouseWords())
    setup = Setup(bot_players(2), "screens")
    frames = simulate(game, setup, seat_bots(["hard", "hard"], setup, judge), judge)
    states = [frame.step.state for frame in frames]
    timed = [(state, status) for state in states if (status := game.view(state, None).status).timer]
    if fullness:
        state, status = max(timed, key=lambda each: fullness(each[0]))
    else:
        state, status = next(each for each in timed if each[1].timer.length == 60)
    client = StateClient(game, state, status.waiting[0], status.since, judge)
    if running:
        began = time.monotonic()
        client.now = lambda: status.since + time.monotonic() - began
    run_table(client)


if __name__ == "__main__":
    {app.__name__: app for app in (empty, one_input, full_board, challenge)}[sys.argv[1]]()
