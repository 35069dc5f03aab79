"""Queue every child, and close a state when it is taken: Berkeley's graph search."""

from solver.search.facts import DROPPED, NEW, TAKEN, Facts, Node, Subject, root
from solver.search.frontiers import Frontier
from solver.search.loop import START, STOP, TAKE, TRY, WHILE, Loop
from solver.search.loops.tree import ADD_EVERY, NO_MEMORY
from solver.search.words import Words
from solver.text import say


def closed_set_search(problem: Subject, frontier: Frontier) -> Facts:
    frontier.add(start := root(problem))
    yield NEW, start
    closed = set()
    while frontier:
        node = frontier.take()
        if node.state in closed:
            yield DROPPED, node
            continue
        yield TAKEN, node
        if problem.is_goal(node.state):
            return node
        closed.add(node.state)
        for move, state, cost in problem.moves(node.state):
            frontier.add(child := Node(state, node, move, node.g + cost))
            yield NEW, child
    return None


CLOSED_SET = Loop(
    closed_set_search,
    """
    start |    $create
    start |    closed = set()
    dry   |    while $frontier:
    take  |        $take
    drop  |        if state in closed:
    drop  |            continue
    goal  |        if problem.is_goal(state):
    goal  |            return route
    take  |        closed.add(state)
    moves |        for move, child, cost in $moves:
    add   |            $cost
    add   |            $add
          |    return None
    """,
    (START, WHILE, TAKE, ("drop", 1, say("If it was taken before, drop it.")), STOP, TRY, ADD_EVERY),
    NO_MEMORY.words
    | Words(
        dropped=say("Dropped, as already closed: {state}."),
        drop_rule=say("An entry for a closed state is dropped, not expanded."),
        paper_note=say(
            "A state is closed once it has been taken. When another entry for it comes out, "
            "cross that out and take again."
        ),
    ),
    judges=(),
    reopens=False,
)
