from decimal import Decimal


class Pour:
    initial = (0, 0)

    def actions(self, state):
        return [("Fill", 0), ("Fill", 1), ("Pour", 0, 1)]

    def result(self, state, action):
        if action[0] == "Fill":
            return (2, state[1]) if action[1] == 0 else (state[0], 5)
        poured = min(state[0], 5 - state[1])
        return state[0] - poured, state[1] + poured

    def is_goal(self, state):
        return state[1] == 4

    def action_cost(self, s, a, s1):
        return Decimal("0.1") if a[0] == "Fill" else Decimal("0.2")

    def h(self, node):
        return 0.0


problem = Pour()
