"""What the views of tasks ask. static/js/views/trace/types.js describes a trace's replies.

Only `trace-verdict` tells what is right. The others follow from the rules and from the student's own steps.
"""

import json
from itertools import islice

from solver.explain.listing import words_of
from solver.mixins.abilities import editable_states
from solver.search.algorithms.astar import ASTAR
from solver.search.conventions import NAME
from solver.search.facts import CHEAPER, G, root
from solver.search.loops.closed import CLOSED_SET
from solver.tasks import Task, asks_costs, check, mark, stated_rules
from solver.tasks.estimates import exercise_of
from solver.text import BadInput, say
from webapp.events.group import EventGroup, Reply
from webapp.events.message import Message
from webapp.language import translate

events = EventGroup()

MOST_STEPS = 60
"""Well past the longest search that can be set, so that meeting this limit tells nothing."""
MOST_MOVES = 40


def _task(message: Message, kind: str = "") -> Task:
    address = {key: value for key, value in message.texts("address").items() if value}
    kind = kind or ("table" if message.text("kind") == "table" else "order")
    return Task(kind, {"puzzle": ""} | address)


@events.on("trace-terms")
def terms(message: Message) -> Reply:
    task = _task(message)
    search = task.search()
    problem: str | None
    try:
        check(task, own=False)
    except BadInput as error:
        rules, problem = [], translate(error.text)
    else:
        rules, problem = list(map(translate, stated_rules(task))), None
        if task.address.get("ties") == NAME.name and not search.puzzle.traits.has_names:
            rules.append(translate(say("The cards are in order of name.")))
    return {
        "algorithm": search.algorithm.name,
        "title": translate(search.algorithm.title),
        "start": search.puzzle.spell(search.puzzle.start),
        "startCost": root(search.puzzle)[G],
        "rules": rules,
        "afterwards": "" if problem else translate(words_of(search)["paper_frontier"]),
        "asksCosts": not problem and asks_costs(task),
        "weighsCosts": not problem and asks_costs(Task("table", task.address)),
        "informed": search.algorithm.informed,
        "ranksByCost": search.algorithm.finds == "cheapest",
        "keeping": {
            "order": search.frontier.order,
            "replaces": CHEAPER in search.loop.judges,
            "discards": search.loop is CLOSED_SET,
        },
        "problem": problem,
    }


def _taken(message: Message) -> list[object]:
    try:
        taken = json.loads(message.text("taken"))
    except (ValueError, RecursionError):
        taken = None
    return taken[:MOST_STEPS] if isinstance(taken, list) else []


@events.on("trace-sight")
def sight(message: Message) -> Reply:
    """The start, and the children of each state that the student has taken."""
    puzzle = _task(message).search().puzzle
    known = {puzzle.spell(puzzle.start): puzzle.start}
    children = []
    for spelled in _taken(message):
        if not isinstance(spelled, str) or spelled not in known:
            break
        moves = list(islice(puzzle.moves(known[spelled]), MOST_MOVES))
        known |= {puzzle.spell(child): child for _, child, _ in moves}
        children.append(
            [{"move": move, "state": puzzle.spell(child), "cost": cost} for move, child, cost in moves]
        )
    states = [
        {"state": puzzle.spell(state), "estimate": puzzle.estimate(state), "isGoal": puzzle.is_goal(state)}
        for state in sorted(known.values(), key=puzzle.name_order)
    ]
    return {"children": children, "states": states}


@events.on("trace-verdict")
def verdict(message: Message) -> Reply:
    marked = mark(_task(message), message.texts("answer"))
    mistakes = [{"step": mistake.step, "says": translate(mistake.says)} for mistake in marked.mistakes]
    return {"share": marked.share, "mistakes": mistakes}


@events.on("exercise")
def exercise(message: Message) -> Reply:
    """What an exercise on estimates asks, and nothing of whether it has been done."""
    task = _task(message, "estimate")
    puzzle = task.puzzle
    if task.address.get("exercise") == "inconsistent":
        rules = [
            say("Admissible: no estimate is more than the true cost to the goal."),
            say("Consistent: along each edge, the estimate falls by no more than that edge costs."),
        ]
    else:
        rules = stated_rules(
            Task("order", {"ties": task.search().rules.ties.name, **task.address, "algorithm": ASTAR.name})
        )
    return {
        "task": translate(exercise_of(task).task),
        "rules": list(map(translate, rules)),
        "start": puzzle.spell(puzzle.start),
        "estimates": [
            [puzzle.spell(state), str(puzzle.estimate(state))] for state in editable_states(puzzle)
        ],
    }
