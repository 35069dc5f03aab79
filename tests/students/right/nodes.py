"""In the style of Russell and Norvig: a node comes back, and for no route a node that means failure."""

import itertools
import math


class Node:
    def __init__(self, state, parent=None, action=None, path_cost=0):
        self.state, self.parent, self.action, self.path_cost = state, parent, action, path_cost

    def __len__(self):
        return len(self.parent) + 1 if self.parent is not None else 0


failure = Node("failure", path_cost=math.inf)


def children(problem, node):
    for action in problem.actions(node.state):
        state = problem.result(node.state, action)
        yield Node(state, node, action, problem.path_cost(node.path_cost, node.state, action, state))


def repeats(node):
    above = node.parent
    while above is not None and above.state != node.state:
        above = above.parent
    return above is not None


def breadth_first_search(problem):
    """It tests each child as it is made."""
    if problem.goal_test(problem.initial):
        return Node(problem.initial)
    layer, reached = [Node(problem.initial)], {problem.initial}
    for node in layer:
        for child in children(problem, node):
            if problem.goal_test(child.state):
                return child
            if child.state not in reached:
                reached.add(child.state)
                layer.append(child)
    return failure


def best_first_search(problem, f):
    frontier = [Node(problem.initial)]
    reached = {problem.initial: 0}
    while frontier:
        frontier.sort(key=lambda node: (f(node), node.state))
        node = frontier.pop(0)
        if problem.is_goal(node.state):
            return node
        for child in children(problem, node):
            if child.path_cost < reached.get(child.state, math.inf):
                reached[child.state] = child.path_cost
                frontier.append(child)
    return failure


def greedy_bfs(problem, h=None):
    return best_first_search(problem, h or problem.h)


def astar_search(problem):
    return best_first_search(problem, lambda node: node.path_cost + problem.h(node))


def iterative_deepening_search(problem):
    for limit in itertools.count():
        stack, was_cut = [Node(problem.initial)], False
        while stack:
            node = stack.pop()
            if problem.is_goal(node.state):
                return node
            if len(node) == limit:
                was_cut = True
            else:
                stack += [child for child in children(problem, node) if not repeats(child)]
        if not was_cut:
            return None


def breadth_first_tree_search(problem):
    queue = [Node(problem.initial)]
    for node in queue:
        if problem.is_goal(node.state):
            return node
        queue += children(problem, node)
