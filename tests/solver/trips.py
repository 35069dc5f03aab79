"""Small weighted graphs as bare problems, and the example that the conventions are known by."""


class Trip:
    def __init__(self, roads, estimates=None, goal="G"):
        self.start, self.goal, self.roads = "S", goal, {}
        for road in roads.split(","):
            a, way, b, cost = road[0], road[1], road[2], float(road[4:] or 1)
            self.roads.setdefault(a, {})[b] = cost
            if way == "-":
                self.roads.setdefault(b, {})[a] = cost
        if estimates:
            self.estimate = lambda town: estimates.get(town, 0)

    def moves(self, town):
        return [(other, other, cost) for other, cost in sorted(self.roads.get(town, {}).items())]

    def is_goal(self, town):
        return town == self.goal


def example():
    """Its estimates are admissible, and inconsistent on S→B, A→B and C→B."""
    roads = "S-A:1,S-B:4,A-B:2,A-C:5,B-C:2,B-D:7,C-D:3,C-G:7,D-G:2"
    return Trip(roads, {"S": 7, "A": 8, "B": 1, "C": 4, "D": 2})
