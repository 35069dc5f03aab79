"""Skip only a child that is on the route to it: no loops, and hardly any memory."""

from solver.search.facts import NEW, TAKEN, Facts, Node, Route, Subject, root
from solver.search.frontiers import Frontier
from solver.search.loop import ADD, START, STOP, STOP_ON_PAPER, TAKE, TRY, WHILE, Loop
from solver.search.words import Words
from solver.text import say


def depth_first(problem: Subject, stack: Frontier) -> Facts:
    stack.add(start := root(problem))
    yield NEW, start
    route = Route()
    while stack:
        node = stack.take()
        yield TAKEN, node
        if problem.is_goal(node.state):
            return node
        route.go_to(node)
        for move, state, cost in problem.moves(node.state):
            if state not in route:
                stack.add(child := Node(state, node, move, node.g + cost))
                yield NEW, child
    return None


OWN_ROUTE = Loop(
    depth_first,
    """
    start |    stack = [([problem.start], [])]
    dry   |    while stack:
    take  |        states, route = stack.pop()
    take  |        state = states[-1]
    goal  |        if problem.is_goal(state):
    goal  |            return route
    moves |        for move, child, cost in $moves:
    skip  |            if child not in states:
    add   |                stack.append((states + [child], route + [move]))
          |    return None
    """,
    (START, WHILE, TAKE, STOP, TRY, ("skip", 2, say("If it is not on this route:")), ADD),
    Words(
        skipped=say("Skipped: this route has been there already."),
        keep_question=say("Which children of {state} go on the stack?"),
        keep_rule=say("Skip only a state on the route to this one. Any other goes on, even if met before."),
        paper_stop=STOP_ON_PAPER,
        paper_moves=say(
            "Try each move. Write a child that is on the route to this state in brackets. "
            "Any other joins the stack, even one seen before."
        ),
    ),
    remembers=False,
)
