"""A robot on a grid of walls and mud. A state is the cell that it stands on."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice

from solver.explain.figures import BoardFigure
from solver.fields import Field, Parameters, items, plain
from solver.files.store import LONGEST_IN_LINK
from solver.mixins.estimates import ZERO, Estimate
from solver.puzzle import Clue, Cost, Proved, Puzzle, Step, Traits, WorksheetNotes
from solver.puzzles.grid.figure import figure
from solver.puzzles.grid.gardens import GARDENS
from solver.puzzles.grid.ground import BLOCKED, GOAL, START, Cell
from solver.puzzles.grid.sources import UPLOAD, find_ground
from solver.puzzles.grid.steps import (
    DIAGONAL,
    DISTANCES,
    HEADINGS,
    SOUND,
    Way,
    moves_of,
    read_directions,
    read_move,
    read_steps,
    spell_directions,
    ways_by_exits,
)
from solver.text import BadInput, Text, excerpt, say, say_n, series

MOST_GOALS = 300
CLASSIC = "..........x/...xxxx..../......x..../.S....x.55G/......x.555/..xxxxx..5./.....99...."
MARKS = say("In the figure, S is the start, G a flower, and black a wall.")


def goals_named(given: Parameters) -> list[str]:
    """Those that `goal` lists, or else those that the grid marks."""
    if typed := given.get("goal", "").strip():
        return list(dict.fromkeys(goal.strip() for goal in typed.split("/") if goal.strip()))
    ground, _ = find_ground(given.get("grid", CLASSIC))
    marks = islice(re.finditer(GOAL, ground.text), MOST_GOALS + 1)
    return ["{},{}".format(*ground.place(mark.start())) for mark in marks]


class OneGoal(BoardFigure, Puzzle[Cell]):
    name = "grid"
    title = say("The robot's garden")
    idea = say("A good estimate sends the search straight for the goal.")
    algorithms = ("astar", "bfs", "dfs", "dijkstra", "bidirectional")
    traits = Traits(rivals=("astar", "dijkstra"))
    worksheet = WorksheetNotes(
        state=say(
            "{note} {marks}",
            note=say("The robot's cell, as x,y: across, then down, from 0,0 at the top left."),
            marks=MARKS,
        ),
        backward=say("To work back, try the same moves in the same order: which cell does each come from?"),
    )
    figure = figure
    split_moves = staticmethod(items)
    fields = (
        Field(
            "grid",
            say("Grid"),
            say("Rows such as S.9.G/.#..., where # is a wall and a digit is mud; or maze:39x25:7."),
            UPLOAD,
        ),
        Field("start", say("Start"), say("A cell, as x,y. The top left is 0,0."), depends_on=("grid",)),
        Field(
            "goal",
            say("Goal"),
            say(
                "A cell, unless the grid marks it. With several, such as 1,1/6,1, every one must be visited."
            ),
            depends_on=("grid",),
        ),
        Field("steps", say("Steps"), say("4, 8, or king for diagonals that cost no more.")),
        Field("directions", say("Order of moves"), say("UDLR, unless you say.")),
    )

    def __init__(self, given: Parameters) -> None:
        typed = {key: value.strip() for key, value in given.items() if value.strip()}
        ground, self._name = find_ground(given.get("grid", CLASSIC))
        self.ground = ground
        self.tolls = ground.tolls
        self.start = self._read_end("start", typed.get("start"), START, 0)
        self.goal = self._read_end("goal", typed.get("goal"), GOAL, len(ground.text) - 1)
        self.targets = [self.goal]
        self.steps = read_steps(typed.get("steps", ground.steps or "4"))
        self.directions = read_directions(typed.get("directions", ground.directions or "UDLR"), self.steps)
        order = say("Try the moves in this order: {moves}.", moves=series(self.directions))
        self.worksheet = replace(self.worksheet, order=order)
        arrival_ties = self.directions == [*"UDRL"]  # A Pacman layout's order, which its link keeps.
        self._ways = tuple(map(self._way, self.directions))
        self._exits = ground.king_exits if self.steps == "king" else ground.exits
        self._ways_out = ways_by_exits(self._ways)

        self._sound = [] if 0 in self.tolls else SOUND[self.steps]  # A free cell can beat any distance.
        usual = self._sound[-1] if self._sound else ZERO.name
        self.traits = replace(self.traits, arrival_ties=arrival_ties, usual_estimate=usual)
        self._usual = self._measure(usual) if self._sound else ZERO.of
        self._table = ground.manhattan_to(self.goal) if usual == "manhattan" else None
        self.parameters = self._spell_parameters()

    def _read_end(self, field: str, typed: str | None, mark: str, corner: Cell) -> Cell:
        text = self.ground.text
        if typed:
            cell = self._cell(typed)
        elif text.count(mark) > 1:
            raise BadInput(
                "bad-ends",
                "{field}: this grid marks {count} of them. Say which one, such as {example}.",
                field=field,
                count=text.count(mark),
                example=self._spell_cell(text.index(mark)),
            )
        else:
            cell = text.index(mark) if mark in text else corner
        if cell is None:
            raise BadInput(
                "bad-ends",
                "{field} must be a cell from 0,0 to {last}, not “{typed}”.",
                field=field,
                last=self._spell_cell(len(text) - 1),
                typed=excerpt(typed),
            )
        if self.tolls[cell] == BLOCKED:
            raise BadInput(
                "bad-ends",
                "{field}: {cell} is a wall. Choose another cell.",
                field=field,
                cell=self._spell_cell(cell),
            )
        return cell

    def _spell_parameters(self) -> dict[str, str]:
        """Only what differs from the ground's own. Rows in a link are marked where the ends now are."""
        ground = self.ground if self._name else self.ground.marked(self.start, *self.targets)
        parameters = {"grid": self._name or ground.text}
        for key, cells, mark in ("start", [self.start], START), ("goal", self.targets, GOAL):
            if any(ground.text[cell] != mark for cell in cells) or ground.text.count(mark) > len(cells):
                parameters[key] = "/".join(map(self._spell_cell, cells))
        for key, value, usual in (
            ("steps", self.steps, ground.steps or "4"),
            ("directions", spell_directions(self.directions), ground.directions or "UDLR"),
        ):
            if value != usual:
                parameters[key] = value
        return parameters

    def _way(self, move: str) -> Way:
        x, y = HEADINGS[move]
        return move, x + y * self.ground.stride, bool(x and y) and self.steps == "8"

    def _measure(self, name: str) -> Callable[[Cell], Cost]:
        distance = DISTANCES[name].of
        stride, (goal_x, goal_y) = self.ground.stride, self.ground.place(self.goal)
        across = [abs(x - goal_x) for x in range(stride)]
        down = [abs(y - goal_y) for y in range(self.ground.height)]
        return lambda cell: distance(across[cell % stride], down[cell // stride])

    def moves(self, state: Cell) -> list[Step[Cell]]:
        tolls, steps = self.tolls, []
        for move, step, is_long in self._ways_out[self._exits[state]]:
            child = state + step
            steps.append((move, child, tolls[child] * DIAGONAL if is_long else tolls[child]))
        return steps

    def is_goal(self, state: Cell) -> bool:
        return state == self.goal

    def estimate(self, state: Cell) -> Cost:
        return self._usual(state) if self._table is None else self._table[state]

    def named_estimates(self) -> list[Estimate]:
        """One that is too large for these steps may yet suit these walls, so it is left to the audit."""
        return [
            Estimate(name, title, note, self._measure(name), name in self._sound or None)
            for name, (title, note, _) in DISTANCES.items()
        ]

    def goals(self) -> list[Cell]:
        return self.targets

    def moves_into(self, state: Cell) -> list[Step[Cell]]:
        neighbours = {child for _, child, _ in self.moves(state)}  # Every step can be taken back.
        return [
            (move, state - step, self.tolls[state] * (DIAGONAL if is_long else 1))
            for move, step, is_long in self._ways
            if state - step in neighbours
        ]

    @property
    def proved(self) -> Proved:
        slants = self.steps == "8" and self.ground.has_square
        return Proved(self.ground.is_level and not slants, admissible=True, consistent=True)

    def cell_of(self, state: int) -> Cell:
        return state

    def spell(self, state: Cell) -> str:
        return "{},{}".format(*self.ground.place(state))

    _spell_cell = spell

    def name_order(self, state: Cell) -> int:
        x, y = self.ground.place(state)
        return x * self.ground.height + y

    def _cell(self, typed: str) -> Cell | None:
        place = re.fullmatch(r"[(\[]?\s*([0-9]{1,9})[\s,;]+([0-9]{1,9})\s*[)\]]?", plain(typed))
        return self.ground.cell_at(int(place[1]), int(place[2])) if place else None

    def read(self, spelled: str) -> Cell | None:
        cell = self._cell(spelled)
        return None if cell is None or self.tolls[cell] == BLOCKED else cell

    def play(self, state: Cell, typed: str) -> Step[Cell]:
        move = read_move(typed)
        if step := next((step for step in self.moves(state) if step[0] == move), None):
            return step
        if move not in self.directions:
            raise BadInput(
                "bad-move",
                "“{typed}” is not a move from here. {legal}",
                typed=excerpt(typed),
                legal=say("The moves are {moves}.", moves=series(moves_of(self.steps))),
            )
        (x, y), (across, down) = self.ground.place(state), HEADINGS[move]
        cell = self.ground.cell_at(x + across, y + down)
        if cell is None:
            raise BadInput("bad-move", "That way leads off the edge of the grid.")
        if self.tolls[cell] == BLOCKED:
            raise BadInput("bad-move", "There is a wall at {cell}.", cell=self.spell(cell))
        raise BadInput("bad-move", "A diagonal step may not cut the corner of a wall.")

    def prompt(self, state: Cell) -> Text:
        if not self.moves(state):
            return say("The robot is walled in at {cell}.", cell=self.spell(state))
        return say(
            "The robot is at {cell}. Lead it to the flower at {goal}.",
            cell=self.spell(state),
            goal=self.spell(self.goal),
        )

    def clue(self, state: Cell, route: Sequence[Step[Cell]]) -> Clue:
        if len(self.moves(state)) == 1:
            return Clue(say("There is only one way to go from here."))
        if len(route) == 1:
            return Clue(say("The flower is one step away."))
        _, wanted, _ = route[0]
        crow = self._measure(SOUND[self.steps][-1])
        if crow(wanted) >= crow(state):
            return Clue(say("The best step from here gets no nearer to the flower. Look for a way round."))
        if self.tolls[wanted] > 1:
            return Clue(say("Mud is not always worth going round. Add up both ways."))
        _, ahead, _ = route[:4][-1]
        return Clue(say("Aim for {cell}: a cheapest route passes through it.", cell=self.spell(ahead)))

    def setup(self) -> dict[str, object]:
        ground = self.ground
        return {
            "cells": ground.bare,
            "ends": [self.cell_of(self.start), *self.targets],
            "stepping": self.steps,
            "longestInLink": LONGEST_IN_LINK,
            "gardens": [vars(garden) for garden in GARDENS],
        }

    def summary(self) -> Text:
        return say("{width} by {height}", width=self.ground.width, height=self.ground.height)

    def rules(self) -> Text:
        stepping = {
            "4": say("It steps up, down, left or right."),
            "8": say("A diagonal step costs 1.414 times as much, and may not cut a wall's corner."),
            "king": say("It steps like a king in chess: a diagonal costs no more."),
        }[self.steps]
        return self._task(stepping)

    def _task(self, stepping: Text) -> Text:
        if self.ground.is_level:
            return say("Lead the robot to the flower by the shortest route. {stepping}", stepping=stepping)
        return say(
            "Lead the robot to the flower as cheaply as you can. A step onto grass costs 1, and into mud "
            "the number shown. {stepping}",
            stepping=stepping,
        )

    def amount(self, cost: Cost) -> Text:
        return (
            self.count_moves(int(cost))
            if self.proved.equal_costs and 1 in self.tolls
            else super().amount(cost)
        )

    def count_moves(self, moves: int) -> Text:
        return say_n("{n} step", "{n} steps", moves)
