"""Breadth-first and depth-first search. They differ only in which end of the line goes next."""

from collections import deque

from solver.puzzle import Puzzle, State
from solver.search.expansion import NEW, SEEN, CameFrom, Expansion, Expansions, route_to


def bfs(puzzle: Puzzle[State]) -> Expansions[State]:
    """Oldest first: every state at one depth goes before any at the next."""
    queue = deque([puzzle.start])
    seen: CameFrom[State] = {puzzle.start: None}
    while queue:
        state = queue.popleft()
        if puzzle.is_goal(state):
            yield Expansion(state, [], seen)
            return route_to(state, seen)
        edges = []
        for move, child, cost in puzzle.moves(state):
            if child in seen:
                edges.append((move, child, cost, SEEN))
            else:
                seen[child] = state, move
                queue.append(child)
                edges.append((move, child, cost, NEW))
        yield Expansion(state, edges, seen)
    return None


# Written out again, not shared with bfs, because each is read whole on a classroom wall.
def dfs(puzzle: Puzzle[State]) -> Expansions[State]:
    """Newest first: follow one line of play as far as it goes."""
    stack = [puzzle.start]
    seen: CameFrom[State] = {puzzle.start: None}
    while stack:
        state = stack.pop()
        if puzzle.is_goal(state):
            yield Expansion(state, [], seen)
            return route_to(state, seen)
        edges = []
        for move, child, cost in puzzle.moves(state):
            if child in seen:
                edges.append((move, child, cost, SEEN))
            else:
                seen[child] = state, move
                stack.append(child)
                edges.append((move, child, cost, NEW))
        yield Expansion(state, edges, seen)
    return None
