"""The look back after a game: each challenge, its solution, and who was bluffing."""

from collections.abc import Sequence

from wordparty.core.bluff.solution import describe_solution, find_solution
from wordparty.core.bluff.state import State
from wordparty.core.outcome import Lesson
from wordparty.core.words.judge import Judge


def review(states: Sequence[State], judge: Judge) -> tuple[Lesson, ...]:
    solutions = [find_solution(played.letters, (), judge) for played in states[-1].rounds]
    return tuple(
        Lesson(f"Table {number}", describe_solution(solution), solution.words)
        for number, solution in enumerate(solutions, 1)
    )
