"""Queue a child if its state is new, or if this way to it is the cheapest so far."""

from solver.search.facts import CHEAPER, NEW, SEEN, TAKEN, Facts, Node, Subject, root
from solver.search.frontiers import Frontier
from solver.search.loop import ADD, START, STOP, TAKE, TRY, WHILE, Loop
from solver.search.loops.unseen import IF_UNSEEN
from solver.search.words import Words
from solver.text import say


def best_first(problem: Subject, frontier: Frontier) -> Facts:
    """By least g this is Dijkstra's algorithm, and by least g + h it is A*."""
    frontier.add(start := root(problem))
    yield NEW, start
    best = {start.state: start.g}
    while frontier:
        node = frontier.take()
        if node.g > best[node.state]:
            continue  # A cheaper way in has replaced it.
        yield TAKEN, node
        if problem.is_goal(node.state):
            return node
        for move, state, cost in problem.moves(node.state):
            known = best.get(state)
            if known is None or node.g + cost < known:
                frontier.add(child := Node(state, node, move, node.g + cost))
                best[state] = child.g
                yield NEW if known is None else CHEAPER, child
    return None


IF_CHEAPER = Loop(
    best_first,
    """
    start |    $create
    start |    best = {problem.start: 0}
    dry   |    while $frontier:
    take  |        $take
          |        if g > best[state]:
          |            continue  # Beaten since it joined.
    goal  |        if problem.is_goal(state):
    goal  |            return route
    moves |        for move, child, cost in $moves:
    moves |            $cost
    skip  |            if child not in best or new_g < best[child]:
    add   |                best[child] = new_g
    add   |                $add
          |    return None
    """,
    (START, WHILE, TAKE, STOP, TRY, ("skip", 2, say("If it is new, or a cheaper way:")), ADD),
    Words(
        skipped=say("Skipped: {g} does not beat the {before} already known."),
        keep_question=say("Which children of {state} are new or cheaper?"),
        keep_rule=say("Cheaper means a lower g than the seen set has for it."),
        paper_stop=IF_UNSEEN.words["paper_stop"],
        paper_moves=IF_UNSEEN.words["paper_moves"],
        paper_note=say(
            "But if its g is lower than before, it leaves its old place and joins again on the right."
        ),
    ),
    judges=(SEEN, CHEAPER),
)
