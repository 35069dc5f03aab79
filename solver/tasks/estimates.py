"""An exercise of the laboratory as a task."""

from solver.analysis.audit import audit
from solver.analysis.state_space import state_space_of
from solver.laboratory.exercises import Exercise, exercises
from solver.laboratory.trials import trial
from solver.search.conventions import rules_for
from solver.search.guidance import guided, insist_on_estimate
from solver.tasks.task import Answer, Mark, Task, wrong
from solver.text import BadInput, say


def exercise_of(task: Task) -> Exercise:
    """As the laboratory judges it, with the estimates that the task's address has."""
    address = task.address
    insist_on_estimate(task.puzzle, "exercise")
    rules = rules_for(task.puzzle, address.get("convention"), address.get("ties"))
    puzzle = guided(task.puzzle, address.get("estimate"), address.get("weight"))
    space = state_space_of(puzzle)
    for exercise in exercises(puzzle, rules, space, audit(puzzle, trial(puzzle, rules).goal, space)):
        if exercise.name == address.get("exercise"):
            return exercise
    raise BadInput(
        "no-exercise", "This exercise cannot be done on this puzzle. Choose another exercise or puzzle."
    )


def mark_estimate(task: Task, answer: Answer) -> Mark:
    attempt = Task(task.kind, task.address | dict(answer))
    exercise = exercise_of(attempt)
    if exercise.done:
        return Mark(1)
    kinds = {
        "too-high": say("Made an estimate too high, so that it is not admissible."),
        "consistent": say("Left the estimate consistent."),
        "still-best": say("A* still found a cheapest route."),
        "not-best": say("A* did not find a cheapest route."),
        "wasted": say("A* also expanded states that are off its route."),
    }
    return wrong(exercise.fault, kinds[exercise.fault], exercise.mark, attempt.address)
