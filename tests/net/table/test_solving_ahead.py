"""Nobody waits for the solver to start: it is set to work when a challenge is called."""

from unittest.mock import Mock

from tests.core.bluff.playing import challenged
from wordparty.core.outcome import Step
from wordparty.core.table.view import Settings
from wordparty.net.store.plan import TablePlan
from wordparty.net.store.table_state import TableState
from wordparty.net.table import roster
from wordparty.net.table.scheduler import Scheduler
from wordparty.net.table.table import Table


def test_the_solver_is_asked_once_while_the_sand_runs_and_its_answer_is_not_told():
    state = TableState(token="", settings=Settings("bluff"))
    for name in ("Ada", "Ben", "Cy"):
        state = roster.admit(state, name, name)
    table, solver = Table(TablePlan(mode="bluff", seed="1"), Mock(), state, 0, 0.0), Mock()
    table.deal(state)
    scheduler = Scheduler(table, Mock(), solver, frozenset())
    scheduler.tick()
    solver.submit.assert_not_called()

    table.take(Step(challenged().state))
    scheduler.tick()
    scheduler.tick()
    ((job, finish),) = (call.args for call in solver.submit.call_args_list)
    assert job.question == "hcoartses"
    before = table.state
    finish('{"kind": "none"}')
    assert table.state is before
