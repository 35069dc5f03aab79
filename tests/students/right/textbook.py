"""Searches of a dict, as a first course writes them."""

import heapq
from collections import deque


def bfs(graph, start, goal):
    parent, queue = {start: None}, deque([start])
    while queue:
        here = queue.popleft()
        if here == goal:
            path = []
            while here:
                path.append(here)
                here = parent[here]
            return path[::-1]
        for there in graph[here]:
            if there not in parent:
                parent[there] = here
                queue.append(there)


def dfs(graph, start, goal, visited=None):
    visited = visited or set()
    visited.add(start)
    if start == goal:
        return [goal]
    for there in graph[start]:
        if there not in visited and (rest := dfs(graph, there, goal, visited)):
            return [start] + rest
    return None


def dijkstra(graph, start, goal):
    best = {vertex: float("inf") for vertex in graph}
    best[start] = 0
    heap = [(0, start, [start])]
    while heap:
        cost, here, path = heapq.heappop(heap)
        if here == goal:
            return cost, path
        for there, step in graph[here].items():
            if cost + step < best[there]:
                best[there] = cost + step
                heapq.heappush(heap, (cost + step, there, path + [there]))
    return float("inf"), []


def a_star(graph, start, goal, h):
    waiting, g, came = {start}, {start: 0}, {}
    while waiting:
        here = min(waiting, key=lambda vertex: g[vertex] + h[vertex])
        if here == goal:
            return walk_back(came, goal)
        waiting.remove(here)
        for there in graph[here]:
            if g[here] + graph[here][there] < g.get(there, 10**9):
                g[there], came[there] = g[here] + graph[here][there], here
                waiting.add(there)


def walk_back(came, here):
    return walk_back(came, came[here]) + [here] if here in came else [here]


if __name__ == "__main__":
    print(bfs({"A": ["B"], "B": []}, input("From? "), "B"))
