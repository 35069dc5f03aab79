"""Each student's own instance of a task: another puzzle of the same kind, about as hard as the teacher's."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from cachetools import LRUCache

from solver.analysis.survey import Survey
from solver.explain.trace import MOST_STATES, MOST_STEPS, most_moves
from solver.fields import Parameters
from solver.levels.pack import Dice
from solver.puzzle import Cost, Puzzle
from solver.puzzles import pack_of
from solver.runtime.cache import shared
from solver.runtime.pace import breathe
from solver.search import FULL_BUDGET, Budget, solve_best
from solver.search.conventions import rules_for
from solver.tasks.code import program_for
from solver.tasks.estimates import exercise_of
from solver.tasks.task import ON_A_PUZZLE, TRACES, Task
from solver.tasks.traces.rules import insist_on_traceable
from solver.text import BadInput

GENERATOR = 1
"""A hand-in records this. Raise it whenever a seed comes to give another instance: a test pins that."""

_TRIES = 600
_CHOOSY = 12  # For so many candidates, one must also have the hard part if the model has.
_POSITIONS = 2000
_MODEL_BUDGET = Budget(states=100_000, moves=500_000)
_SAMPLES = 6


class _Size(NamedTuple):
    """How hard a task is."""

    steps: int
    """Of its trace, or else of its best route."""
    is_solvable: bool
    work: int = 0
    """The states expanded in finding that route."""
    improves: bool = False
    """Whether a search by cost finds a cheaper way to a state that it has met, which is the hard part."""

    def is_like(self, model: "_Size") -> bool:
        return (
            self.is_solvable == model.is_solvable and abs(self.steps - model.steps) <= (model.steps + 2) // 7
        )


def _size(task: Task, budget: Budget) -> _Size:
    """Or BadInput that says why the task cannot be set."""
    if task.kind in TRACES:
        return _size_of_trace(task)
    if task.puzzle.traits.traversal:
        raise BadInput("no-goal", "This task needs a puzzle that has a goal.")
    outcome = solve_best(task.puzzle, budget)
    if outcome.status == "limit":
        raise BadInput(
            "too-hard", "This puzzle takes too long to solve for a whole class. Choose a smaller one."
        )
    moves = len(outcome.moves[len(task.puzzle.opening) :])
    if outcome.status == "solved" and not moves:
        raise BadInput("too-easy", "This puzzle is solved before its first move.")
    return _Size(moves, outcome.status == "solved", outcome.expanded)


def _size_of_trace(task: Task) -> _Size:
    """The limits are those of a worksheet."""
    search, steps, improves, is_solved = task.search(), 0, False, False
    insist_on_traceable(search)
    first: dict[Any, Cost] = {task.puzzle.start: 0}
    for steps, step in enumerate(search, 1):
        for _, child, cost, _ in step.edges:
            g = step.node.g + cost
            improves |= g < first.setdefault(child, g)
        if steps > MOST_STEPS or len(first) > MOST_STATES or len(step.edges) > most_moves(search):
            raise BadInput(
                "too-large",
                "This search is too long to trace by hand. A task can have at most {steps} steps, {states} "
                "states and {moves} moves from each state.",
                steps=MOST_STEPS,
                states=MOST_STATES,
                moves=most_moves(search),
            )
        if is_solved := task.puzzle.is_goal(step.state):
            break  # Its ending would set about proving the route optimal.
    if steps < 2:
        raise BadInput("too-easy", "This search is over at its first step.")
    return _Size(
        steps, is_solved or bool(search.goal), improves=improves and search.algorithm.finds == "cheapest"
    )


def _insist_on_exercise(task: Task) -> None:
    if task.kind == "estimate" and exercise_of(task).done:
        raise BadInput(
            "already-done", "These estimates already do what the exercise asks. Change them first."
        )


@shared(LRUCache(256), key=lambda model: model.key)
def _size_of_model(model: Task) -> _Size:
    size = _size(model, _MODEL_BUDGET)
    _insist_on_exercise(model)
    return size


def _is_as_hard(task: Task, model: Task, is_choosy: bool = False) -> bool:
    size = _size_of_model(model)
    states = 1000 + 10 * size.work  # One that takes far more work than the model is not like it.
    with suppress(BadInput):
        own = _size(task, Budget(states, 20 * states))
        if own.is_like(size) and (own.improves or not (size.improves and is_choosy)):
            _insist_on_exercise(task)
            return True
    return False


def _pinned(task: Task) -> Task:
    """With the rules spelled out that an address may leave to its puzzle: another instance may differ."""
    if task.kind not in (*TRACES, "estimate"):
        return task
    rules = {"convention": rules_for(task.puzzle, task.address.get("convention")).convention.name}
    rules |= {"algorithm": task.search().algorithm.name} if task.kind in TRACES else {}
    return replace(task, address=task.address | rules)


def is_like(task: Task, model: Task) -> bool:
    """Whether any generator might have made it: it has the model's rules, and is as hard."""
    if task.address.get("puzzle") != model.address["puzzle"]:
        return False
    try:
        return _pinned(task).rules == _pinned(model).rules and _is_as_hard(task, model)
    except BadInput:
        return False


@shared(LRUCache(32), key=lambda puzzle: puzzle.key)
def _positions(puzzle: Puzzle[Any]) -> list[str]:
    return [puzzle.spell(state) for state, _, _ in islice(Survey(puzzle), _POSITIONS)]


@shared(LRUCache(32), key=lambda puzzle: puzzle.key)
def _best_moves(puzzle: Puzzle[Any]) -> int:
    return len(solve_best(puzzle, _MODEL_BUDGET).moves[len(puzzle.opening) :])


def _candidates(model: Puzzle[Any], dice: Dice) -> Iterator[Parameters]:
    """A puzzle that cannot make others like itself is begun from other positions."""
    vary = pack_of(model.name).vary
    for _ in range(_TRIES):
        breathe()
        with suppress(BadInput):
            if not vary:
                yield model.starting_from(dice.pick(_positions(model))).parameters
            elif made := vary(dice, model, _best_moves(model)):
                yield made


def instance_for(task: Task, seed: str) -> Task:
    """The same in every process. If nothing like the model turns up, it is the model."""
    if task.kind not in ON_A_PUZZLE:
        return task
    _size_of_model(task)  # Its error is the one to raise, if the task cannot be set.
    model = _pinned(task)
    digest = hashlib.sha256(f"{seed}\n{task.key}".encode(errors="replace")).digest()
    instance = {*model.parameter_keys, "moves"}
    view = {key: value for key, value in model.address.items() if key not in instance}
    for tried, parameters in enumerate(_candidates(task.puzzle, Dice(int.from_bytes(digest[:8], "big")))):
        if _is_as_hard(candidate := Task(task.kind, view | dict(parameters)), task, tried < _CHOOSY):
            return Task(task.kind, view | candidate.puzzle.parameters)
    return model


def check(task: Task, own: bool = True) -> None:
    """Raises BadInput, for the teacher, if the task cannot be set."""
    if task.kind in ("lines", "search"):
        program_for(task)
    if task.kind not in ON_A_PUZZLE:
        return
    if not own:
        _size(task, FULL_BUDGET)
        _insist_on_exercise(task)
    elif len({instance_for(task, str(seed)).key for seed in range(_SAMPLES)}) < _SAMPLES // 2:
        raise BadInput(
            "too-few",
            "Too few puzzles are like this one for each student to have their own. Choose a larger one, or "
            "give everybody the same.",
        )
