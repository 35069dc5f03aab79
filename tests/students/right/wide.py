"""Searches for the fewest moves that go about it oddly."""

from queue import Queue


def BFS(problem):
    """Marked when taken, from the last child to the first, with no use for costs."""
    queue, done = Queue(), set()
    queue.put((problem.start, ()))
    while not queue.empty():
        state, moves = queue.get()
        if problem.is_goal(state):
            return moves
        if state not in done:
            done.add(state)
            for move, child in reversed(problem.moves(state)):
                queue.put((child, moves + (move,)))


def bfs_by_layers(graph, start, goal):
    """Recursive, a whole layer at a time."""

    def onward(routes, seen):
        if goal in routes or not routes:
            return routes.get(goal)
        layer = {b: route + [b] for a, route in routes.items() for b in graph.get(a, []) if b not in seen}
        return onward(layer, seen | set(layer))

    return onward({start: [start]}, {start})


def bfs_numbered(adj, s, t):
    before = [None] * len(adj)
    before[s], queue = s, [s]
    for u in queue:
        for v in adj[u]:
            if before[v] is None:
                before[v] = u
                queue.append(v)
    if before[t] is None:
        return -1
    path = [t]
    while path[-1] != s:
        path.append(before[path[-1]])
    return reversed(path)


def bidirectional_bfs(graph, start, goal):
    sides = [{start: [start]}, {goal: [goal]}]
    layers, turn = [[start], [goal]], 0
    while not (met := sides[0].keys() & sides[1].keys()):
        mine, old, layers[turn] = sides[turn], layers[turn], []
        if not old:
            return None
        for here in old:
            for there in graph[here]:
                if there not in mine:
                    mine[there] = mine[here] + [there]
                    layers[turn].append(there)
        turn = 1 - turn
    return min((sides[0][at] + sides[1][at][-2::-1] for at in met), key=len)


def iddfs(graph, start, goal, max_depth=40):
    """It never notices that a round cut nothing off, so it is slow to give up."""

    def limited(path, left):
        if path[-1] == goal:
            return path
        for there in graph[path[-1]] if left else ():
            if there not in path and (found := limited(path + [there], left - 1)):
                return found

    return next(filter(None, (limited([start], depth) for depth in range(max_depth))), None)
