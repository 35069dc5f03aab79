"""A person's own search, set to work on a slide's puzzle."""

from dataclasses import asdict

from solver import build
from solver.problem import has_estimate
from solver.search.guidance import guided
from solver.text import BadInput, Text, say
from solver.usercode.checker.check import Checked
from solver.usercode.checker.replay.call import call_search
from solver.usercode.checker.replay.naming import Naming
from solver.usercode.checker.replay.solution import solution_in
from solver.usercode.checker.verdict import Verdict
from webapp.code.mistakes import describe_mistake
from webapp.events.group import Reply
from webapp.language import translate
from webapp.usercode.explain_error import error_in

_MOST_PRINTED = 2000


def describe_solution(checked: Checked, task: dict[str, str]) -> Reply:
    """It tells what happened on this puzzle, and nothing of the verdict."""
    verdict = next((each for each in checked.verdicts if each.student.claim.name == task["algorithm"]), None)
    if not verdict and checked.untestable:
        why = next(iter(checked.untestable.values()))
        return _no_route(error_in(why) or why)
    if not verdict or not verdict.can_replay or verdict.student.shape.reader.tells != "route":
        return _no_route(say("To see its route here, take (graph, start, goal) and return a list of states."))
    try:
        puzzle = guided(build(task["puzzle"], task), task.get("estimate"), task.get("weight"))
    except BadInput:  # Such as a file that only the server holds.
        return _no_route(say("Your code cannot be run on this puzzle."))
    if verdict.student.claim.algorithm.informed and not has_estimate(puzzle):
        return _no_route(say("Your code cannot be run on this puzzle."))
    return _solved(verdict, Naming(puzzle))


def _solved(verdict: Verdict, naming: Naming) -> Reply:
    run = call_search(verdict.student, naming)
    solution = solution_in(run, naming, verdict.student.takes_problem)
    printed: Reply = {"printed": run.printed[:_MOST_PRINTED]}
    if run.never_ends:
        return printed | _no_route(say("On this puzzle it was still running when it was stopped."))
    if run.trouble:
        return printed | {"mistake": describe_mistake(run.trouble)}
    if run.answer and solution.moves is None:
        told = say("On this puzzle it returned {answer}, and no route to the goal.", answer=run.answer.shown)
        return printed | _no_route(told)
    return printed | {"solution": asdict(solution)}


def _no_route(why: Text) -> Reply:
    return {"noRoute": translate(why)}
