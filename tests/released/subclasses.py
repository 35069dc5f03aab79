"""Puzzles as a user of the release wrote them, from its guide. Never bring them up to date."""

from collections.abc import Iterator

from solver.fields import Field, Parameters, whole_number
from solver.puzzle import Choice, Clue, Entry, Puzzle, Step
from solver.text import BadInput, Text, say, say_n


class Doubling(Puzzle[int]):
    name = "doubling"
    title = say("Doubling")
    idea = say("The greedy move is not always the best.")
    algorithms = ("bfs", "dfs")
    fields = (Field("goal", say("Goal"), say("2 to 999.")),)

    def __init__(self, given: Parameters) -> None:
        self.goal = whole_number("goal", given.get("goal", "10"), 2, 999)
        self.start = 1
        self.parameters = {"goal": str(self.goal)}

    def moves(self, state: int) -> Iterator[Step[int]]:
        for move, number in ("add", state + 1), ("double", state * 2):
            if number <= self.goal:
                yield move, number, 1

    def is_goal(self, state: int) -> bool:
        return state == self.goal

    def play(self, state: int, typed: str) -> Step[int]:
        for step in self.moves(state):
            if step[0] == typed:
                return step
        raise BadInput("bad-move", "Add or double, without passing {goal}.", goal=self.goal)

    def read(self, spelled: str) -> int:
        return whole_number("from", spelled, 1, self.goal)

    def setup(self) -> dict[str, object]:
        return {"goal": self.goal}

    def summary(self) -> Text:
        return say("up to {goal}", goal=self.goal)

    def rules(self) -> Text:
        return say("Get from 1 to {goal} by adding one and doubling.", goal=self.goal)

    def amount(self, cost: int) -> Text:
        return say_n("{n} move", "{n} moves", cost)


class Weighted(Doubling):
    """Doubling costs more than the adding that it saves."""

    algorithms = ("dijkstra", "bfs", "dfs")
    equal_costs = False

    def moves(self, state: int) -> Iterator[Step[int]]:
        for move, number, cost in super().moves(state):
            yield move, number, state + 2 if move == "double" else cost

    def amount(self, cost: int) -> Text:
        return say_n("{n} coin", "{n} coins", cost)


class Estimated(Doubling):
    algorithms = ("astar", "bfs")

    def estimate(self, state: int) -> int:
        return ((self.goal - 1) // state).bit_length()


class Reversible(Doubling):
    algorithms = ("bidirectional", "bfs")
    keeps_backward_search = True

    def goals(self) -> list[int]:
        return [self.goal]

    def moves_into(self, state: int) -> Iterator[Step[int]]:
        if state > 1:
            yield "add", state - 1, 1
        if state % 2 == 0:
            yield "double", state // 2, 1

    def clue(self, state, route) -> Clue:
        return Clue(say("Halve the goal."), marked=(route[0][0],))

    def choices(self, state: int) -> list[Choice]:
        return [Choice("add"), Choice("double", 1, say("too far") if state * 2 > self.goal else None)]

    def plan_entry(self) -> Entry:
        return Entry(say("Plan"), say("All of it."), offers=("add", "double"))
