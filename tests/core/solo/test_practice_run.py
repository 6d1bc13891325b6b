from tests.core.solo.learner import Learner
from wordparty.core.bluff.practice import daily_seed, make_tables
from wordparty.core.display.inputs import Back
from wordparty.core.solo.practice import daily_practice, fresh_practice
from wordparty.core.words.judge import EVERYDAY, load_judge
from wordparty.core.words.solver import solve


def practising():
    return Learner(fresh_practice("seed", "Ada", load_judge()))


def solution(letters):
    return " ".join(solve(letters, load_judge(), limit=EVERYDAY))


def test_practice_is_played_to_its_result_and_on():
    ada = practising()
    first, second, *rest = tables = ada.activity.tables
    assert ada.display.scores[0].name == "Tables solved" and not ada.sees("can still challenge")
    ada.press("hint")
    assert ada.display.message.text.startswith(("Try ", "Look for"))
    ada.type(solution(first) + "\n")
    assert any(ada.sees(load_judge().define(word)[:12]) for word in solution(first).split())
    ada.type("\n")
    assert ada.activity.state.letters == second
    ada.wait_for("You ran out of time.")
    assert ada.sees("It could be done")
    for letters in rest:
        ada.type(f"\n{solution(letters)}\n")
    ada.type("\n")
    assert ada.sees("You solved 4 of 5 tables") and ada.sees("1 hint.")
    ada.press("more")
    assert ada.display.detail == "table 1 of 5" and ada.activity.tables != tables


def test_the_buzzer_takes_a_solution_that_was_not_entered():
    ada = practising()
    ada.type(solution(ada.activity.tables[0]))
    ada.wait(100)
    assert ada.display.scores[0].points == 1


def test_the_sand_waits_behind_a_panel():
    ada = practising()
    ada.give(Back())
    stopped = ada.activity.now
    ada.wait(100)
    ada.press("stay")
    assert ada.activity.now == stopped
    ada.wait(1)
    assert ada.activity.now == stopped + 1
    ada.press("leave")
    ada.press("stop")
    assert ada.activity.over


def test_the_daily_practice_has_the_days_tables():
    practice = daily_practice("2026-03-01", "next", "Ada", load_judge())
    assert practice.tables == make_tables(daily_seed("2026-03-01"), load_judge())
