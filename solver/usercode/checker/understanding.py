"""Finding out how a function is called and what it answers with, on graphs too simple to get wrong.

Only then is it judged. So a function that no shape fits cannot be tested, and is never called wrong.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solver.text import Text, Value, say
from solver.usercode.checker import cases
from solver.usercode.checker.case import Case
from solver.usercode.checker.judge import fault_in
from solver.usercode.checker.near_misses import Attempt, declared_readings, shape_with_a_slip
from solver.usercode.checker.puzzle_cases import STEPS, grid
from solver.usercode.checker.shapes import Reading, Shape, roles_named, shapes_of
from solver.usercode.checker.student import TIGHT, Run, Student
from solver.usercode.errors import trouble_from
from solver.usercode.runner.searches.answers import READERS

_MOST_SHAPES, _MOST_LINES, _SECONDS = 700, 600_000, 4
_MOST_READINGS = 3
_CALLS_IT_A_ROUTE = r"(?i)\breturn\b[^#\n]*(path|route)"
_CALLS_IT_A_COST = r"(?i)\b(def \w*|return\b[^#\n]*)(dist|cost|length|depth|level|hops|path|route|\b[dg]\b)"
# What counts as its answer, where there are several.
_PREFERRED = [
    ("returned", "route"),
    ("returned", "cost"),
    ("returned", "order"),
    ("printed", "route"),
    ("left", "route"),
    ("printed", "cost"),
    ("left", "cost"),
    ("printed", "order"),
    ("left", "order"),
    ("returned", "found"),
    ("left", "found"),
    ("printed", "found"),
]
_SOURCES = {
    "returned": say("what it returns"),
    "printed": say("what it prints"),
    "left": say("what it leaves in a variable"),
}
_ANSWERS = {
    "route": say("a route"),
    "backward": say("a route, from the goal back to the start"),
    "edges": say("the edges of a route"),
    "no start": say("a route without its start"),
    "no goal": say("a route without its goal"),
    "no ends": say("a route without its start or its goal"),
    "parents": say("a table of parents"),
    "routes": say("a table of routes"),
    "cost": say("a cost"),
    "length": say("the number of states on a route"),
    "distances": say("a table of distances"),
    "order": say("the order of a traversal"),
    "order before the goal": say("the order of a traversal"),
    "found": say("whether there is a route"),
    "reached": say("the vertices that it reaches"),
}


class NotUnderstood(Exception):
    def __init__(self, why: Text) -> None:
        self.why = why


class _Fit(NamedTuple):
    passes: tuple[bool, ...]
    """Of the tree, and of the graph with no route."""
    shapes: list[Shape]


def understand(student: Student, only_form: str | None = None) -> list[Shape]:
    """The shapes that fit it equally well, the likeliest first. It is right if it is right in any of them."""
    shapes = [each for each in shapes_of(student.function, student.claim) if only_form in (None, each.form)]
    shapes = shapes[:_MOST_SHAPES]
    shapes += [
        each._replace(needs_connected=True) for each in shapes if not each.has_goal and each.takes("graph")
    ]
    best, attempts, raised, lines = None, [], set[Shape](), 0
    for shape in shapes:
        if shape.needs_connected and (best or shape._replace(needs_connected=False) not in raised):
            continue
        student.shape = shape
        runs = _probe(student)
        fit = _fit(student, runs)
        if fit and (not best or fit.passes > best.passes):
            best = fit
        attempts.append(Attempt(shape, len(runs[:3]), *runs[:3][-1]))
        first = runs[0][1]
        if first.trouble and first.trouble.code == "error":
            raised.add(shape)
        lines += sum(run.lines for _, run in runs)
        is_spent = lines > _MOST_LINES or student.seconds > _SECONDS or any(run.was_fatal for _, run in runs)
        if (best and all(best.passes)) or is_spent or cannot_run(first):
            break
    if not best:
        if not (slipped := shape_with_a_slip(student, attempts)):
            raise NotUnderstood(_why_not(student, attempts))
        student.shape = slipped
        best = _Fit((), [_settled(student, slipped.readings[0], ())])
    student.shape = best.shapes[0]
    return [variant for shape in best.shapes for variant in _variants(student, shape)]


def cannot_run(run: Run) -> bool:
    """Whether it was stopped by something that it lacks here, which says nothing of its search."""
    return bool(run.trouble and run.trouble.code in ("no-module", "python2"))


def _probe(student: Student) -> list[tuple[Case, Run]]:
    """Two chains, a tree, and a graph with no route. It stops where nothing can be made of the chains."""
    runs: list[tuple[Case, Run]] = []
    for case in map(student.adapted, cases.probes(student.shape, student.claim)):
        runs.append((case, student.run(case, TIGHT)))
        if runs[-1][1].was_fatal or (len(runs) <= 2 and not _readings_of_chains(student, runs)):
            break
    return runs


def _passes(student: Student, reading: Reading, case: Case, run: Run) -> bool:
    if run.trouble:
        return not case.has_route and run.trouble.is_deliberate
    shape = student.shape._replace(readings=(reading,))
    return not fault_in(run.answer_by(shape), shape, student.claim, case, is_probe=True)


def _readings_of_chains(student: Student, runs: Sequence[tuple[Case, Run]]) -> list[Reading]:
    readings = filter(lambda reading: _may_mean(student, reading), runs[0][1].readings)
    return [each for each in readings if all(_passes(student, each, *probe) for probe in runs[:2])]


def _may_mean(student: Student, reading: Reading) -> bool:
    (source, _, name), shape, claim = reading, student.shape, student.claim
    reader = READERS[name]
    if (source, reader.tells) not in _PREFERRED or reader.needs_goal not in (None, shape.has_goal):
        return False
    if shape.takes("problem"):
        return source == "returned" and reader.tells in ("route", "cost")
    if reader.tells == "order":
        calls_it_a_route = re.search(_CALLS_IT_A_ROUTE, student.function.source)
        is_misnamed = shape.has_goal and source == "returned" and calls_it_a_route
        return not ((claim.deepens and shape.has_goal) or claim.from_both_ends or is_misnamed)
    if source == "printed" and reader.tells == "found":  # One that prints a route is judged on that.
        return name == "found" and not re.search(r"(?i)print.*(path|route|cost)", student.function.text)
    return reader.tells != "found" or claim.algorithm.finds != "cheapest" or shape.has_goal


def _fit(student: Student, runs: Sequence[tuple[Case, Run]]) -> _Fit | None:
    if len(runs) < 3:
        return None
    shape, readings = student.shape, _readings_of_chains(student, runs)
    passes = {each: (*(_passes(student, each, *probe) for probe in runs[2:]), False)[:2] for each in readings}
    if shape.takes("grid") and not runs[-1][1].trouble:  # To go through a wall is to write walls otherwise.
        readings = [each for each in readings if all(passes[each])]
    # What is surely meant as its answer counts even when it is wrong on the tree.
    readings = [each for each in readings if passes[each][0] or _is_surely_meant(student, each, runs[2][1])]
    if not runs[-1][1].trouble:  # A variable that says the same with no route is no answer.
        readings = [
            each
            for each in readings
            if passes[each][1] or (each[0] != "left" and each[::2] != ("printed", "found"))
            if passes[each][1] or not _may_be_a_count(student, each)
        ]
    by_place: dict[tuple[str, str], Reading] = {}
    for each in sorted(readings, key=passes.__getitem__, reverse=True):
        by_place.setdefault(each[:2], each)
    has_stray_list = any(
        source == "returned" and name == "route" and steps
        for (source, _, name), (_, steps) in runs[1][1].readings.items()
    )
    if not by_place or (has_stray_list and all(source != "returned" for source, _ in by_place)):
        return None

    def rank(reading: Reading) -> tuple[int, list[bool]]:
        return _PREFERRED.index((reading[0], READERS[reading[2]].tells)), [not it for it in passes[reading]]

    first = min(by_place.values(), key=rank)
    chosen = [first]
    if first[0] != "returned" or READERS[first[2]].tells == "order":  # Any of these may be the answer.
        chosen = [each for each in by_place.values() if rank(each) == rank(first)][:_MOST_READINGS]
    if first[0] == "left" and shape.written.is_watched:  # A seen list may be filled as states are queued.
        chosen += [each for each in readings if each == (*first[:2], "reached")]
    costs = [
        each
        for each in readings
        if each[0] == first[0] and each[2] in ("cost", "distances") and passes[each][0]
        if READERS[first[2]].tells == "route" and student.claim.algorithm.finds != "any"
        if student.claim.needs_costs or each[2] == "distances"
    ]
    declared = declared_readings(student)
    if first in declared and len(declared) == 2 and declared[1] in runs[1][1].readings:
        is_readable = declared[0][2] == "parents" or declared[0] in runs[1][1].readings
        if is_readable and student.claim.algorithm.finds == "cheapest" and not shape.takes("grid", "problem"):
            return _Fit(passes[first], [_settled(student, declared[0], declared[1:])])
    return _Fit(passes[first], [_settled(student, each, costs[:1]) for each in chosen])


def _may_be_a_count(student: Student, reading: Reading) -> bool:
    is_number = reading[0] == "returned" and READERS[reading[2]].tells == "cost"
    return is_number and not re.search(_CALLS_IT_A_COST, student.function.source)


def _is_surely_meant(student: Student, reading: Reading, on_tree: Run) -> bool:
    """What it returns; or a list of just the vertices that it expanded.

    On a chain, a count of visits looks like a cost, and the edges that it tried look like a route. So a
    number, edges or a part of a route must also be called what it seems to be.
    """
    source, place, reader = reading
    if reader == "order" and on_tree.readings.get(reading) == ("order", on_tree.looks):
        return True
    if source != "returned" or (place and reader in ("cost", "length", "found")):
        return False
    if READERS[reader].tells == "cost":
        return not _may_be_a_count(student, reading)
    is_doubtful = READERS[reader].is_mended or reader == "edges"
    return not is_doubtful or bool(re.search(_CALLS_IT_A_ROUTE, student.function.source))


def _settled(student: Student, reading: Reading, costs: Sequence[Reading]) -> Shape:
    """A function in the manual's form is held to the manual: a route that can be walked, and no memory."""
    shape = student.shape
    if student.function.short_name == "ladderLength" and reading[2] == "cost":  # LeetCode counts the words.
        reading = *reading[:2], "length"
    if shape.is_plain and reading[0] == "returned":
        # A graph's route may leave out the ends, which its caller knows. A problem needs every move.
        if reading[2] == "backward" or (READERS[reading[2]].is_mended and shape.takes("problem")):
            reading = *reading[:2], "route"
        shape = shape._replace(variables=())
    return shape._replace(readings=(reading, *costs))


def _variants(student: Student, shape: Shape) -> Iterator[Shape]:
    """What the probes leave open."""
    source = student.function.text
    if shape.takes("grid"):
        shape = shape._replace(
            is_any_oblong=shape.takes("width") or bool(re.search(r"\[0\]\)|\.shape", source))
        )
        yield from (shape._replace(steps=steps) for steps in _steps(student, shape))
        return
    signs = (
        roles_named(name) == ("estimate",) or name in ("abs", "sqrt", "hypot")
        for name in re.findall(r"\w+", source)
    )
    if (
        student.claim.name == "astar"
        and shape.takes("graph")
        and not shape.is_told_estimates
        and not any(signs)
    ):
        shape = shape._replace(is_unguided=True)
    yield shape
    if shape.form == "costs" and student.function.adds_one:
        yield shape._replace(form="lists")
    if shape.style == "names" and not shape.is_plain and not shape.takes("words", "problem"):
        yield shape._replace(style="letters")  # A script need only work for names like its own.


def _steps(student: Student, shape: Shape) -> list[str]:
    def cuts_corner(rows: str) -> bool:
        case = student.adapted(grid(rows, "king"))
        answer = student.run(case, TIGHT, shape).answer
        return bool(answer and not fault_in(answer, shape, student.claim, case, is_probe=True))

    cuts = set(map(cuts_corner, ("S###/#G##/####/####", "#S##/G###/####/####")))
    if len(cuts) > 1:
        raise NotUnderstood(say("It takes only some of the diagonal steps. Let it take all, or none."))
    return [name for name, steps in STEPS.items() if steps.cuts_corners in cuts]


def _why_not(student: Student, attempts: Sequence[Attempt]) -> Text:
    if failure := student.host.call("first_failure", student.function.uses):
        return trouble_from(failure, student.host.path).sentence
    if attempts and (last := attempts[-1].run).trouble and cannot_run(last):
        return last.trouble.text
    advice = say("Let it take (graph, start, goal) or (problem), and return the route.")
    named = {role for _, name, _ in student.function.slots for role in roles_named(name)[:1]}
    if not any(each.run.looks or named & {"graph", "grid", "words", "problem"} for each in attempts):
        return say(
            "There is no way to give it another graph: its puzzle seems to be built in. {advice}",
            advice=advice,
        )
    # The shape in which it got furthest is the likeliest to be the one that it wants.
    student.shape, _, case, run = max(attempts, key=lambda each: (each.progress, not each.run.trouble))
    what = run.trouble.sentence if run.trouble else say("It returned {answer}.", answer=run.returned)
    call = None if run.was_fatal else student.spell_call(case)
    return say(
        "No way of calling it gave an answer, even on a simple graph. {tried} {what} {advice}",
        tried=say("The nearest was {call}.", call=call) if call else case.setting,
        what=what,
        advice=advice,
    )


def described(student: Student) -> Iterator[Text]:
    """What was understood."""
    shape = student.shape
    (source, _, reader), (via, name) = shape.readings[0], shape.searched_slot
    values: dict[str, Value] = {
        "form": shape.written.written,
        "answer": _ANSWERS[reader],
        "source": _SOURCES[source],
    }
    if via in ("global", "attribute") and not shape.takes("successors"):
        yield say(
            "Understood: it searches “{name}”, as {form}. Its answer is {answer}, read from {source}.",
            name=name,
            **values,
        )
    else:
        yield say("Understood: it is given {form}. Its answer is {answer}, read from {source}.", **values)
    if shape.takes("grid"):
        yield say(
            "That is a grid, its open cell shown before its wall. It takes {n} kinds of step.",
            n=8 if STEPS[shape.steps].has_diagonals else 4,
        )
    if shape.is_numbered:
        yield say(
            "Its vertices are numbers: they count from {n}, in order of name.",
            n=int(shape.style != "numbers"),
        )
    if shape.style == "objects":
        yield say("Each vertex is an object that holds its own neighbours.")
    if shape.style == "letters":
        yield say("It needs each vertex to be a single letter.")
    for via, name, role in shape.roles:
        if via in ("global", "attribute") and role in ("estimate", "successors", "goal test"):
            yield say("Its own “{name}” was replaced, and is not checked.", name=name)
