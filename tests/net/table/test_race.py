import time
from functools import partial

from tests.support.proxy import Proxy
from tests.support.tables import table_in_thread, until
from wordparty.core.bots.bot import Bot
from wordparty.core.fourwords.racing.race import Ready
from wordparty.core.registry import load_strategy
from wordparty.core.table import requests as ask
from wordparty.core.words.judge import load_judge
from wordparty.net.table.race import RaceWindow


def test_calls_rank_by_arrival_less_a_capped_round_trip():
    race = RaceWindow(opened=10.0, clock=500.0)
    race.enter("near", 10.00, 0.001)
    race.enter("far", 10.04, 0.080)
    race.enter("faking", 10.15, 9.0)
    ranked = [(round(at, 3), call) for at, call in race.ranked()]
    assert ranked == [(499.96, "far"), (499.999, "near"), (500.0, "faking")]


def winning_call(scene):
    for seed in range(50):
        if plan := load_strategy(scene.game.mode.id).plan(
            scene.view, Bot("hard", load_judge(), str(seed))
        ):
            return plan.action
    raise AssertionError("these tiles make no word")


def test_80_ms_farther_and_40_ms_sooner_wins():
    """Each answers a fixed time after their own screen shows the tiles."""
    plan = {"mode": "flip-find-fast", "seed": "3", "options": {"blanks_wait": 0}}
    with table_in_thread(**plan) as table, Proxy(table.port, round_trip=0.080) as slow:
        near, far = table.join("Near"), table.join("Far", address=slow.address)
        load_judge().vocabulary("fourwords")
        shown = {}

        def note_the_reveal(client, update):
            view = getattr(update, "view", None)
            if view and view.table.race.phase == "open":
                shown.setdefault((view.table.race.turn, client), time.monotonic())

        for client in (near, far):
            client.listen(partial(note_the_reveal, client))
        near.ask(ask.Start())
        until(lambda: far.scene.view)
        for client in (near, far):
            client.act(Ready(client.scene.view.table.race.turn))

        # A loaded machine can miss the 40 ms; such a heat proves nothing, so it is run again.
        turn = -1
        for _ in range(6):
            turn = until(lambda turn=turn: [t for t, c in list(shown) if c is far and t > turn])[0]
            calls = {client: winning_call(client.scene) for client in (near, far)}
            answers, thought = {}, {}
            due = {near: shown[turn, near] + 2.040, far: shown[turn, far] + 2.0}
            for client in sorted(due, key=due.get):
                time.sleep(max(0, due[client] - time.monotonic()))
                client.act(calls[client], lambda got, c=client, a=answers: a.update({c: got}))
                thought[client] = time.monotonic() - shown[turn, client]
            until(lambda answers=answers: len(answers) == 2)
            on_time = 0.030 < thought[near] - thought[far] < 0.050
            if on_time and answers[far].refusal is None:
                break
        assert on_time and answers[far].refusal is None
        assert "Far" in answers[near].refusal
        first, second = near.scene.view.table.last.calls
        assert (first.seat, second.seat) == (1, 0)
        assert 0 < second.after - first.after < 0.1
