"""Best-first searches that are nearly right."""

from heapq import heappop, heappush


def dijkstra_early(graph, start, goal):
    heap, done = [(0, [start])], set()
    if start == goal:
        return [start]
    while heap:
        cost, path = heappop(heap)
        if path[-1] not in done:
            done.add(path[-1])
            for there, step in graph[path[-1]].items():
                if there == goal:
                    return path + [there]
                heappush(heap, (cost + step, path + [there]))


def ucs_first_way(problem):
    heap, seen = [(0, problem.getStartState(), [])], {problem.getStartState()}
    while heap:
        cost, state, actions = heappop(heap)
        if problem.isGoalState(state):
            return actions
        for child, action, step in problem.getSuccessors(state):
            if child not in seen:
                seen.add(child)
                heappush(heap, (cost + step, child, actions + [action]))
    return []


def astar_piling_up(graph, start, goal, h):
    heap, done = [(0, [start])], set()
    while heap:
        f, path = heappop(heap)
        if path[-1] == goal:
            return path
        if path[-1] not in done:
            done.add(path[-1])
            for there, step in graph[path[-1]].items():
                heappush(heap, (f + step + h(there), path + [there]))


def best_first(problem, priority):
    heap, done = [(0, 0, problem.start, [])], set()
    while heap:
        _, g, state, moves = heappop(heap)
        if problem.is_goal(state):
            return moves
        if state not in done:
            done.add(state)
            for move, child, cost in problem.moves(state):
                heappush(heap, (priority(g, cost, child), g + cost, child, moves + [move]))


def astar_blind(problem, heuristic):
    return best_first(problem, lambda g, cost, child: g + cost)


def astar_hasty(problem):
    return best_first(problem, lambda g, cost, child: problem.estimate(child))


def astar_doubled(problem):
    return best_first(problem, lambda g, cost, child: g + cost + 2 * problem.estimate(child))


def ucs_last_edge(problem):
    return best_first(problem, lambda g, cost, child: cost)


def greedy(problem):
    return best_first(problem, lambda g, cost, child: g + cost + problem.estimate(child))


class Node:
    def __init__(self, state, parent):
        self.state, self.parent = state, parent


def ucs_tied(problem):
    heap, done = [(0, Node(problem.start, None))], set()
    while heap:
        g, node = heappop(heap)
        if problem.is_goal(node.state):
            return node
        if node.state not in done:
            done.add(node.state)
            for move, child, cost in problem.moves(node.state):
                heappush(heap, (g + cost, Node(child, node)))


def dijkstra_stale_parent(graph, start, goal):
    heap, best, parent = [(0, start)], {start: 0}, {}
    while heap:
        cost, here = heappop(heap)
        if here == goal:
            path = [goal]
            while path[0] != start:
                path.insert(0, parent[path[0]])
            return cost, path
        for there, step in graph[here].items():
            if cost + step < best.get(there, 1e9):
                best[there] = cost + step
                parent.setdefault(there, here)
                heappush(heap, (cost + step, there))


def astar_unmoved(problem):
    """It reads the estimate, to no purpose."""
    return best_first(problem, lambda g, cost, child: g + cost + 0 * problem.estimate(child))


def astar_in_private(graph, start, goal, h):
    """Bellman and Ford's algorithm, which has no use for an estimate."""
    best = {start: 0}
    for _ in graph:
        for here in graph:
            for there, step in graph[here].items():
                best[there] = min(best.get(there, 1e9), best.get(here, 1e9) + step)
    return best.get(goal)
