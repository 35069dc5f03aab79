"""Iterative deepening: BFS's answer in DFS's memory, at the price of doing the first layers again."""

from itertools import count

from solver.search.algorithm import Algorithm
from solver.search.algorithms.bfs import BFS
from solver.search.facts import NEW, ROUND, TAKEN, Facts, Node, Round, Route, Subject, paid
from solver.search.frontiers import FirstChildStack, Frontier
from solver.search.loop import STOP, TAKE, Loop
from solver.search.loops import OWN_ROUTE
from solver.search.promises import FEWEST_MOVES
from solver.search.words import Words
from solver.text import say


def ids(problem: Subject, stack: Frontier) -> Facts:
    """Depth first to a limit of 0 moves, then 1, then 2…"""
    for limit in count():
        stack.add(start := Round(problem.start, g=paid(problem), bound=limit))
        yield ROUND, start
        route, cut_off = Route(), False
        while stack:
            node = stack.take()
            yield TAKEN, node
            if problem.is_goal(node.state):
                return node
            route.go_to(node)
            if len(route) > limit:
                cut_off = True
                continue
            for move, state, cost in problem.moves(node.state):
                if state not in route:
                    stack.add(child := Node(state, node, move, node.g + cost))
                    yield NEW, child
        if not cut_off:
            break
    return None


LOOP = Loop(
    ids,
    """
    start |    limit, cut_off = 0, True
    dry   |    while cut_off:
    round |        stack = [([problem.start], [])]
    round |        cut_off = False
          |        while stack:
    take  |            states, route = stack.pop()
    take  |            state = states[-1]
    goal  |            if problem.is_goal(state):
    goal  |                return route
    halt  |            if len(route) == limit:
    halt  |                cut_off = True
    halt  |                continue
    moves |            for move, child, cost in $moves:
    skip  |                if child not in states:
    add   |                    stack.append((states + [child], route + [move]))
          |        limit += 1
          |    return None
    """,
    (
        ("round", 0, say("For a limit of 0, 1, 2… moves:")),
        ("start", 1, say("Begin a new stack at the start.")),
        TAKE,
        STOP,
        ("halt", 1, say("At the limit, go no deeper.")),
        ("skip", 1, say("Skip moves back onto this route.")),
        ("add", 1, say("Stack the rest, and take again.")),
    ),
    OWN_ROUTE.words
    | Words(
        round=say("A new round, with a limit of {bound}: all is forgotten."),
        round_label=say("round {number}, limit {bound}"),
        halted=say("It is at this round's limit of {bound}, so its moves are not tried."),
        paper_stop=say("If it is the goal, stop. If it is as many moves deep as the limit, take again."),
        paper_note=say(
            "The limit is 0 at first. When the stack is empty, add 1 to the limit and begin again, "
            "unless no state reached it."
        ),
    ),
    remembers=False,
)

IDS = Algorithm(
    "ids",
    say("Iterative deepening"),
    lambda problem, rules: FirstChildStack(),
    LOOP,
    FEWEST_MOVES,
    why=say("The rounds before tried every shorter route, so none can beat it."),
    beside=BFS.name,
)
