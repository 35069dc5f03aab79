"""Depth-first searches that go about it oddly."""

import copy
import random
import time


def dfs_shuffled(graph, start, goal):
    """Marked as it is pushed, in any order, slowly and aloud."""
    stack, seen = [[start]], {start}
    while stack:
        path = stack.pop()
        print("Visiting", path[-1])
        time.sleep(0.5)
        if path[-1] == goal:
            return tuple(path)
        random.shuffle(graph[path[-1]])
        for there in graph[path[-1]]:
            if there not in seen:
                seen.add(there)
                stack.append(path + [there])
    return False


def dfs_paths(graph, start, goal, path=()):
    """Every route, from sets, with no memory but the route itself."""
    path += (start,)
    if start == goal:
        yield list(path)
    else:
        for there in graph[start] - set(path):
            yield from dfs_paths(graph, there, goal, path)


def dfs_backtracking(graph, start, goal):
    """It looks at a vertex again each time that it backs up, and peeks to put the busiest child first."""
    path, seen = [start], {start}
    while path and path[-1] != goal:
        fresh = [there for there in graph[path[-1]] if there not in seen]
        if fresh:
            path.append(max(fresh, key=lambda there: len(list(graph[there]))))
            seen.add(path[-1])
        else:
            path.pop()
    return path or None


def dfs_on_a_copy(start, goal, graph):
    """It sorts the whole graph first, and then eats it."""
    left = copy.deepcopy({vertex: sorted(graph[vertex]) for vertex in sorted(graph, reverse=True)})
    path, seen = [start], {start}
    while path and path[-1] != goal:
        if not left[path[-1]]:
            path.pop()
        elif (there := left[path[-1]].pop()) not in seen:
            seen.add(there)
            path.append(there)
    return path or "No path"


def dfs_after_asking(graph, start, goal):
    """It makes sure that there is a route, breadth first, before it goes deep."""
    reached = [start]
    for here in reached:
        reached += [there for there in graph[here] if there not in reached]
    return dfs_helper(graph, [start], goal) if goal in reached else None


def dfs_helper(graph, path, goal):
    if path[-1] == goal:
        return path
    onward = (dfs_helper(graph, path + [there], goal) for there in graph[path[-1]] if there not in path)
    return next(filter(None, onward), None)
