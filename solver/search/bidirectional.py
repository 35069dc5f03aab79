"""Breadth-first search from both ends at once."""

from collections import deque

from solver.puzzle import Puzzle, State
from solver.search.expansion import (
    BACKWARD,
    FORWARD,
    MEETS,
    NEW,
    SEEN,
    CameFrom,
    Edge,
    Expansion,
    Expansions,
    route_to,
)


def bidirectional(puzzle: Puzzle[State]) -> Expansions[State]:
    """Grow the smaller side by one whole layer, until the two sides touch."""
    ahead: CameFrom[State] = {puzzle.start: None}
    behind: CameFrom[State] = dict.fromkeys(puzzle.goals())
    if puzzle.is_goal(puzzle.start):
        yield Expansion(puzzle.start, [], ahead)
        return []
    queues = deque(ahead), deque(behind)
    sides = (puzzle.moves, ahead, behind), (puzzle.moves_into, behind, ahead)
    while all(queues):
        side = FORWARD if len(queues[FORWARD]) <= len(queues[BACKWARD]) else BACKWARD
        queue, (moves, seen, other) = queues[side], sides[side]
        # Only whole layers make the first meeting a shortest route.
        for _ in range(len(queue)):
            state = queue.popleft()
            edges: list[Edge[State]] = []
            for move, child, cost in moves(state):
                if child in seen:
                    edges.append((move, child, cost, SEEN))
                    continue
                seen[child] = state, move
                if child in other:
                    yield Expansion(state, [*edges, (move, child, cost, MEETS)], seen, side)
                    return route_to(child, ahead) + route_to(child, behind)[::-1]
                queue.append(child)
                edges.append((move, child, cost, NEW))
            yield Expansion(state, edges, seen, side)
    return None
