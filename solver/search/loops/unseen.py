"""Queue a child only if its state has never been seen."""

from solver.search.facts import NEW, TAKEN, Facts, Node, Subject, root
from solver.search.frontiers import Frontier
from solver.search.loop import ADD, START, STOP, STOP_ON_PAPER, TAKE, TRY, WHILE, Loop, PlainLine
from solver.search.words import Words
from solver.text import say


def graph_search(problem: Subject, frontier: Frontier) -> Facts:
    """With a queue this is BFS, and with a stack DFS."""
    frontier.add(start := root(problem))
    yield NEW, start
    seen = {problem.start}
    while frontier:
        node = frontier.take()
        yield TAKEN, node
        if problem.is_goal(node.state):
            return node
        for move, state, cost in problem.moves(node.state):
            if state not in seen:
                seen.add(state)
                frontier.add(child := Node(state, node, move, node.g + cost))
                yield NEW, child
    return None


IF_NEW: PlainLine = "skip", 2, say("If it gives a new state:")

IF_UNSEEN = Loop(
    graph_search,
    """
    start |    $create
    start |    seen = {problem.start}
    dry   |    while $frontier:
    take  |        $take
    goal  |        if problem.is_goal(state):
    goal  |            return route
    moves |        for move, child, cost in $moves:
    skip  |            if child not in seen:
    add   |                seen.add(child)
    add   |                $cost
    add   |                $add
          |    return None
    """,
    (START, WHILE, TAKE, STOP, TRY, IF_NEW, ADD),
    Words(
        skipped=say("Skipped: already seen at step {step}."),
        skipped_start=say("Skipped: the search began there."),
        keep_question=say("Which children of {state} are new?"),
        keep_rule=say("Go in order. If two moves give the same state, only the first can be new."),
        paper_stop=STOP_ON_PAPER,
        paper_moves=say("Try each move. A new child joins on the right. Write one seen before in brackets."),
    ),
    reopens=False,
)
