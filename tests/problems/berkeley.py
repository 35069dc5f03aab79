class Row:
    """A state that can change, but is never changed, and draws itself."""

    def __init__(self, cells):
        self.cells = list(cells)

    def __eq__(self, other):
        return self.cells == other.cells

    def __hash__(self):
        return hash(str(self.cells))

    def __str__(self):
        return "-----\n" + " ".join(map(str, self.cells))


class Pancakes:
    expanded = 0

    def getStartState(self):
        return Row([2, 3, 1])

    def isGoalState(self, state):
        return state.cells == sorted(state.cells)

    def getSuccessors(self, state):
        self.expanded += 1
        return [(Row(state.cells[:n][::-1] + state.cells[n:]), f"flip {n}", n) for n in (2, 3)]


def heuristic(state, problem):
    return 0 if problem.isGoalState(state) else 2


problem = Pancakes()
