"""Test each child for the goal as it is made, and so save a whole layer."""

from solver.search.facts import GOAL, NEW, TAKEN, Facts, Node, Subject, root
from solver.search.frontiers import Frontier
from solver.search.loop import ADD, START, TAKE, TRY, WHILE, Loop
from solver.search.loops.unseen import IF_NEW, IF_UNSEEN
from solver.search.words import Words
from solver.text import say


def early_goal_search(problem: Subject, frontier: Frontier) -> Facts:
    frontier.add(start := root(problem))
    yield NEW, start
    if problem.is_goal(start.state):
        return start
    seen = {problem.start}
    while frontier:
        node = frontier.take()
        yield TAKEN, node
        for move, state, cost in problem.moves(node.state):
            if state not in seen:
                seen.add(state)
                child = Node(state, node, move, node.g + cost)
                if problem.is_goal(state):
                    yield GOAL, child
                    return child
                frontier.add(child)
                yield NEW, child
    return None


EARLY_GOAL = Loop(
    early_goal_search,
    """
    start |    if problem.is_goal(problem.start):
          |        return []
    start |    $create
    start |    seen = {problem.start}
    dry   |    while $frontier:
    take  |        $take
    moves |        for move, child, cost in $moves:
    skip  |            if child not in seen:
    goal  |                if problem.is_goal(child):
    goal  |                    return route + [move]
    add   |                seen.add(child)
    add   |                $add
          |    return None
    """,
    (START, WHILE, TAKE, TRY, IF_NEW, ("goal", 3, say("If that is the goal, stop.")), ADD),
    IF_UNSEEN.words
    | Words(paper_stop=say("Stop as soon as a child is the goal, or when nothing is left to take.")),
    reopens=False,
)
