"""Dijkstra's algorithm and A*: one search, with and without an estimate of what is left."""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count

from solver.puzzle import Puzzle, State
from solver.search.expansion import CHEAPER, NEW, SEEN, CameFrom, Expansion, Expansions, route_to


def dijkstra(puzzle: Puzzle[State]) -> Expansions[State]:
    """Cheapest so far first."""
    return best_first(puzzle, lambda state: 0)


def astar(puzzle: Puzzle[State]) -> Expansions[State]:
    """Cheapest first, counting an estimate of what is left."""
    return best_first(puzzle, puzzle.estimate)


def best_first(puzzle: Puzzle[State], h: Callable[[State], int]) -> Expansions[State]:
    """Least g + h first. Ties go to the greater g, then to the earlier arrival."""
    arrivals = count()
    queue = [(h(puzzle.start), 0, next(arrivals), puzzle.start)]
    seen: CameFrom[State] = {puzzle.start: None}
    g = {puzzle.start: 0}
    while queue:
        _, minus_g, _, state = heappop(queue)
        if -minus_g > g[state]:
            continue  # A cheaper way in has replaced this entry.
        if puzzle.is_goal(state):
            yield Expansion(state, [], seen)
            return route_to(state, seen)
        edges = []
        for move, child, cost in puzzle.moves(state):
            paid = g[state] + cost
            if child in seen and g[child] <= paid:
                edges.append((move, child, cost, SEEN))
            else:
                edges.append((move, child, cost, CHEAPER if child in seen else NEW))
                seen[child], g[child] = (state, move), paid
                heappush(queue, (paid + h(child), -paid, next(arrivals), child))
        yield Expansion(state, edges, seen)
    return None
