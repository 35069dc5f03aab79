"""Queue every child, and remember nothing."""

from solver.search.facts import NEW, TAKEN, Facts, Node, Subject, root
from solver.search.frontiers import Frontier
from solver.search.loop import START, STOP, STOP_ON_PAPER, TAKE, TRY, WHILE, Loop, PlainLine
from solver.search.words import Words
from solver.text import say


def tree_search(problem: Subject, frontier: Frontier) -> Facts:
    frontier.add(start := root(problem))
    yield NEW, start
    while frontier:
        node = frontier.take()
        yield TAKEN, node
        if problem.is_goal(node.state):
            return node
        for move, state, cost in problem.moves(node.state):
            frontier.add(child := Node(state, node, move, node.g + cost))
            yield NEW, child
    return None


ADD_EVERY: PlainLine = "add", 2, "plain_add"

NO_MEMORY = Loop(
    tree_search,
    """
    start |    $create
    dry   |    while $frontier:
    take  |        $take
    goal  |        if problem.is_goal(state):
    goal  |            return route
    moves |        for move, child, cost in $moves:
    add   |            $cost
    add   |            $add
          |    return None
    """,
    (START, WHILE, TAKE, STOP, TRY, ADD_EVERY),
    Words(
        paper_stop=STOP_ON_PAPER,
        paper_moves=say("Try each move. Every child joins on the right, even one seen before."),
    ),
    judges=(),
    remembers=False,
)
