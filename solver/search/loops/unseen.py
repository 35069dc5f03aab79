"""Queue a child only if its state has never been seen."""

from solver.search.facts import BEGIN, NEW, SEEN, TAKEN, Records, Subject, root
from solver.search.frontiers import Frontier
from solver.search.loop import Loop


def graph_search(problem: Subject, frontier: Frontier) -> Records:
    """With a queue this is BFS, and with a stack DFS."""
    frontier.add(start := root(problem))
    seen = {problem.start: start}
    yield BEGIN, start, seen
    while frontier:
        node = frontier.take()
        state, g, _, _, _ = node  # Then its number, its parent and the move from there.
        if problem.is_goal(state):
            yield TAKEN, node, None
            return node
        edges = []
        for move, child, cost in problem.moves(state):
            if known := seen.get(child):
                edges.append((move, child, cost, SEEN, known))
            else:
                seen[child] = new = (child, g + cost, len(seen), node, move)
                frontier.add(new)
                edges.append((move, child, cost, NEW, new))
        yield TAKEN, node, edges
    return None


IF_UNSEEN = Loop(graph_search, reopens=False, numbers_states=True)
