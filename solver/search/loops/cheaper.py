"""Queue a child if its state is new, or if this way to it is the cheapest so far."""

from solver.search.facts import BEGIN, CHEAPER, NEW, SEEN, TAKEN, G, Records, Subject, root
from solver.search.frontiers import Frontier
from solver.search.loop import Loop


def best_first(problem: Subject, frontier: Frontier, replace: bool = True) -> Records:
    """By least g this is Dijkstra's algorithm, and by least g + h it is A*."""
    frontier.add(start := root(problem))
    best, made = {problem.start: start}, 0
    yield BEGIN, start, best if replace else ()
    moves, is_goal = problem.moves, problem.is_goal
    while frontier:
        node = frontier.take()
        state, g, _, _, _ = node  # Then its number, its parent and the move from there.
        if replace and node is not best[state]:
            continue  # A cheaper way in has replaced it.
        if is_goal(state):
            yield TAKEN, node, None
            return node
        edges = []
        for move, child, cost in moves(state):
            new_g = g + cost
            known = best.get(child)
            if known is not None and known[G] <= new_g:
                edges.append((move, child, cost, SEEN, known))
            else:
                made += 1
                best[child] = new = (child, new_g, made, node, move)
                frontier.add(new)
                edges.append((move, child, cost, CHEAPER if known and replace else NEW, new))
        yield TAKEN, node, edges
    return None


IF_CHEAPER = Loop(best_first, judges=(SEEN, CHEAPER), compares_costs=True)
KEEPING_BEATEN = Loop(best_first, options={"replace": False}, compares_costs=True)
"""Russell and Norvig's: a node that has been beaten stays in the queue, and is expanded in its turn."""
