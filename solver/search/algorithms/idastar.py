"""IDA*: iterative deepening with a bound on g + h in place of a limit on moves."""

from math import inf

from solver.search.algorithm import Algorithm
from solver.search.algorithms.astar import ASTAR
from solver.search.facts import CUT, NEW, ROUND, TAKEN, Facts, Node, Round, Route, Subject, paid
from solver.search.frontiers import FirstChildStack, Frontier
from solver.search.loop import STOP, TAKE, Loop
from solver.search.loops import OWN_ROUTE
from solver.search.promises import LEAST_COST_IF_SOUND
from solver.search.words import Words
from solver.text import say


def idastar(problem: Subject, stack: Frontier) -> Facts:
    """Each round's bound is the least g + h that passed the one before."""
    g, h = paid(problem), problem.estimate(problem.start)
    bound = g + h
    while bound < inf:
        stack.add(start := Round(problem.start, g=g, h=h, bound=bound))
        yield ROUND, start
        route, least_cut = Route(), inf
        while stack:
            node = stack.take()
            yield TAKEN, node
            if problem.is_goal(node.state):
                return node
            route.go_to(node)
            for move, state, cost in problem.moves(node.state):
                if state not in route:
                    child = Node(state, node, move, node.g + cost, problem.estimate(state))
                    if child.g + child.h > bound:
                        least_cut = min(least_cut, child.g + child.h)
                        yield CUT, child
                    else:
                        stack.add(child)
                        yield NEW, child
        bound = least_cut
    return None


LOOP = Loop(
    idastar,
    """
    start |    bound = problem.estimate(problem.start)
    dry   |    while bound < float("inf"):
    round |        stack = [([problem.start], 0, [])]
    round |        least_cut = float("inf")
          |        while stack:
    take  |            states, g, route = stack.pop()
    take  |            state = states[-1]
    goal  |            if problem.is_goal(state):
    goal  |                return route
    moves |            for move, child, cost in $moves:
    skip  |                if child in states:
    skip  |                    continue
    cut   |                f = g + cost + problem.estimate(child)
    cut   |                if f > bound:
    cut   |                    least_cut = min(least_cut, f)
    add   |                else:
    add   |                    stack.append((states + [child], g + cost, route + [move]))
          |        bound = least_cut
          |    return None
    """,
    (
        ("round", 0, say("For ever higher bounds:")),
        ("start", 1, say("Begin a new stack at the start.")),
        TAKE,
        STOP,
        ("skip", 1, say("Skip moves back onto this route.")),
        ("cut", 1, say("Cut off cost + guess over the bound.")),
        ("add", 1, say("Stack the rest, and take again.")),
    ),
    OWN_ROUTE.words
    | Words(
        label=ASTAR.words["label"],
        round=say("A new round, with a bound of {bound} on g + h: all is forgotten."),
        round_label=say("round {number}, bound {bound}"),
        cut=say("Cut off: g + h is {g} + {h} = {f}, over the bound of {bound}."),
        keep_rule=say(
            "Skip a state on the route to this one, and any whose g + h is over the bound of {bound}."
        ),
        paper_stop=say("If it is the goal, stop."),
        paper_moves=say(
            "Try each move. Write a child that is on the route to this state in brackets, and cut off one "
            "whose g + h is over the bound. Any other joins the stack, even one seen before."
        ),
        paper_note=say(
            "The bound at first is the start's own g + h. When the stack is empty, begin again, with the "
            "least g + h that was cut off as the bound. If none was cut off, there is no route."
        ),
    ),
    judges=(CUT,),
    remembers=False,
)

IDASTAR = Algorithm(
    "idastar",
    say("IDA*"),
    lambda problem, rules: FirstChildStack(),
    LOOP,
    LEAST_COST_IF_SOUND,
    why=say("The estimate never overshoots, and the rounds before ruled out every cheaper route."),
    informed=True,
    applies=ASTAR.applies,
    refusal=ASTAR.refusal,
    beside=ASTAR.name,
)
