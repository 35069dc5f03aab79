"""A stand-in for a course's own module, with the conventions that its problems rely on."""

from math import inf


class Problem:
    """As in the third edition of Russell and Norvig."""

    def __init__(self, initial, goal=None):
        self.initial, self.goal = initial, goal

    def goal_test(self, state):
        return state == self.goal

    def path_cost(self, c, state1, action, state2):
        return c + 1


class Roads(Problem):
    guesses = None

    def actions(self, town):
        return list(self.roads.get(town, ()))

    def result(self, town, action):
        return action

    def path_cost(self, c, town, action, other):
        return c + self.roads[town][other]

    def h(self, node):
        return self.guesses[node.state] if self.guesses else inf


ROADS = {"S": {"A": 1, "B": 4}, "A": {"B": 2, "G": 9}, "B": {"G": 3}}
