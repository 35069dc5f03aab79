"""Searches for the least cost that go about it oddly."""

import heapq
import math


def dijkstra_pairs(graph, source, target):
    """Lists of pairs, checked first; it settles every vertex, and returns only the cost."""
    assert all(cost >= 0 for pairs in graph.values() for _, cost in pairs)
    settled, heap = {}, [(0, source)]
    while heap:
        cost, here = heapq.heappop(heap)
        if here not in settled:
            settled[here] = cost
            for there, step in graph[here]:
                heapq.heappush(heap, (cost + step, there))
    return settled.get(target, math.inf)


def dijkstra_buckets(graph, start, goal):
    """No heap: a bucket for each cost. It returns a dict."""
    buckets, done = {0: [[start]]}, set()
    while buckets:
        cost = min(buckets)
        for path in buckets.pop(cost):
            if path[-1] == goal:
                return {"path": path, "cost": cost}
            if path[-1] not in done:
                done.add(path[-1])
                for there, step in graph[path[-1]].items():
                    buckets.setdefault(cost + step, []).append(path + [there])
    return {"path": None, "cost": None}


def astar_reduced(graph, start, goal, heuristic):
    """Dijkstra on costs that have the estimate folded in. The newest wins a tie."""
    heap, done, count = [(0, 0, [start])], set(), 0
    while heap:
        rank, _, path = heapq.heappop(heap)
        if (here := path[-1]) == goal:
            return path, rank + heuristic(start, goal)
        if here not in done:
            done.add(here)
            for there, step in graph[here].items():
                count -= 1
                reduced = step + heuristic(there, goal) - heuristic(here, goal)
                heapq.heappush(heap, (rank + reduced, count, path + [there]))
    return None, math.inf


def astar_with_a_bound(problem):
    """It notes the goal as it is queued, and stops once nothing waiting can beat that. It returns states."""
    best, route = (0, [problem.start]) if problem.is_goal(problem.start) else (math.inf, None)
    heap, g = [(problem.estimate(problem.start), 0, [problem.start])], {problem.start: 0}
    while heap and heap[0][0] < best:
        _, cost, path = heapq.heappop(heap)
        for _, child, step in problem.moves(path[-1]):
            if cost + step < g.get(child, math.inf):
                g[child] = cost + step
                if problem.is_goal(child):
                    best, route = cost + step, path + [child]
                heapq.heappush(heap, (cost + step + problem.estimate(child), cost + step, path + [child]))
    return route


def ida_star(problem):
    def visit(states, moves, g, bound):
        if (f := g + problem.estimate(states[-1])) > bound:
            return f, None
        if problem.is_goal(states[-1]):
            return f, moves
        least = math.inf
        for move, child, cost in problem.moves(states[-1]):
            if child not in states:
                f, found = visit(states + [child], moves + [move], g + cost, bound)
                if found is not None:
                    return f, found
                least = min(least, f)
        return least, None

    bound, found = 0, None
    while found is None and bound < math.inf:
        bound, found = visit([problem.start], [], 0, bound)
    return found


def timed(search):
    def wrapper(*arguments):
        return search(*arguments)

    return wrapper


@timed
def astar_glancing(problem, guess):
    """It looks at each child's own moves, to leave out the dead ends."""
    waiting, done = [(0, problem.start, [])], set()
    while waiting:
        waiting.sort(key=lambda entry: entry[0] + guess(entry[1]), reverse=True)
        g, state, moves = waiting.pop()
        if problem.is_goal(state):
            return moves
        if state not in done:
            done.add(state)
            for move, child, cost in problem.moves(state):
                if problem.is_goal(child) or problem.moves(child):
                    waiting.append((g + cost, child, moves + [move]))


def astar_on_copies(graph, start, goal, h):
    graph, h = {vertex: dict(graph[vertex]) for vertex in graph}, h.copy()
    waiting = [(h[start], 0, [start])]
    while waiting:
        _, g, path = heapq.heappop(waiting)
        if path[-1] == goal:
            return path
        for there, step in graph.pop(path[-1], {}).items():
            heapq.heappush(waiting, (g + step + h[there], g + step, path + [there]))
