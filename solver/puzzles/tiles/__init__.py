"""Sliding tiles: the 8-puzzle and its kin. A state is the board, and a move is the tile that slides."""

from collections.abc import Sequence

from solver.fields import Field, Parameters, items, whole_number
from solver.mixins.abilities import CoachEstimate, StatesInRows
from solver.mixins.estimates import Estimate
from solver.puzzle import Clue, Cost, Proved, Puzzle, Step, Traits, WorksheetNotes
from solver.puzzles.tiles import distances
from solver.puzzles.tiles.notation import read_board, read_tray, spell
from solver.puzzles.tiles.tray import GAP, SLIDE, Board
from solver.text import BadInput, Text, say, say_n, series

CLASSIC = {"board": "7,2,4,5,0,6,8,3,1", "goal": "0,1,2,3,4,5,6,7,8"}
MOVE = [str(tile) for tile in range(len(SLIDE))]

ESTIMATES = {
    "misplaced": (say("Misplaced tiles"), say("How many tiles are not at home."), distances.misplaced),
    "manhattan": (
        say("Manhattan"),
        say("Each tile's rows and columns from home, added up."),
        distances.manhattan,
    ),
    "conflict": (
        say("Linear conflict"),
        say("Manhattan, plus 2 for each tile that must leave its own row or column to let others by."),
        distances.conflict,
    ),
}


class Tiles(CoachEstimate, StatesInRows, Puzzle[Board]):
    name = "tiles"
    title = say("Sliding tiles")
    idea = say("The better the estimate, the smaller the search.")
    algorithms = ("astar", "bfs", "dfs", "dijkstra", "bidirectional")
    proved = Proved(equal_costs=True, admissible=True, consistent=True)
    traits = Traits(rivals=("astar", "greedy"), obstacle_after=0, usual_estimate="conflict")
    worksheet = WorksheetNotes(
        state=say("The board, with an empty square for the gap."),
        order=say("Slide the tile above the gap, then the one below, to its left, and to its right."),
        backward=say("Every slide can be taken back, so work back with the same moves in the same order."),
    )
    split_moves = staticmethod(items)
    fields = (
        Field("board", say("Board"), say("The tiles row by row, with 0 for the gap. From 2 by 2 to 4 by 4.")),
        Field("goal", say("Goal"), say("In order with the gap last, unless you say."), depends_on=("board",)),
        Field("width", say("Width"), say("2 to 4, if the board is not square."), depends_on=("board",)),
    )

    def __init__(self, given: Parameters) -> None:
        typed = {key: value for key, value in given.items() if value.strip()}
        typed = typed if "board" in typed else CLASSIC | typed
        self.start = read_board("board", typed["board"])
        self.tray = tray = read_tray(typed["board"], typed.get("width", ""))
        self.goal = read_board("goal", typed["goal"]) if "goal" in typed else tray.in_order
        if len(self.goal) != len(self.start):
            raise BadInput(
                "bad-goal",
                "{field} lists {count} numbers, and the board {wanted}. They must be the same size.",
                field="goal",
                count=len(self.goal),
                wanted=len(self.start),
            )
        self._beside = tray.beside
        self._conflict = distances.conflict(tray, self.goal)
        self.parameters = {"board": spell(self.start)}
        if self.goal != tray.in_order:
            self.parameters["goal"] = spell(self.goal)
        if tray.width != tray.height:
            self.parameters["width"] = str(tray.width)

    def moves(self, state: Board) -> list[Step[Board]]:
        steps: list[Step[Board]] = []
        for place in self._beside[state.index(GAP)]:
            tile = state[place]
            steps.append((MOVE[tile], state.translate(SLIDE[tile]), 1))
        return steps

    def is_goal(self, state: Board) -> bool:
        return state == self.goal

    def estimate(self, state: Board) -> int:
        return self._conflict(state)

    def named_estimates(self) -> list[Estimate]:
        return [
            Estimate(name, title, note, measure(self.tray, self.goal), consistent=True)
            for name, (title, note, measure) in ESTIMATES.items()
        ]

    def coach_estimate(self) -> Estimate | None:
        if len(self.goal) > distances.MOST_TABLED or self.obstacle():
            return None
        note = say("The true cost to go, from a table of every state.")
        return Estimate("exact", say("Exact"), note, distances.exact(self.tray, self.goal), consistent=True)

    def goals(self) -> list[Board]:
        return [self.goal]

    def moves_into(self, state: Board) -> list[Step[Board]]:
        return self.moves(state)  # The same tile slides back.

    def obstacle(self) -> Text | None:
        return self.tray.wrong_parity(self.start, self.goal)

    def spell(self, state: Board) -> str:
        return spell(state)

    def write_state(self, state: Board) -> str:
        """For a figure: its rows, with a dash as wide as a digit for the gap."""
        digits, width = len(str(len(state) - 1)), self.tray.width
        tiles = [str(tile or "–").rjust(digits, "\N{NO-BREAK SPACE}") for tile in state]
        return "\n".join(" ".join(tiles[first : first + width]) for first in range(0, len(tiles), width))

    def name_order(self, state: Board) -> int:
        return int.from_bytes(state, "big")

    def read(self, spelled: str) -> Board | None:
        try:
            board = read_board("from", spelled)
        except BadInput:
            return None
        return board if len(board) == len(self.goal) else None

    def play(self, state: Board, typed: str) -> Step[Board]:
        tile = whole_number(say("The tile"), typed, 1, len(state) - 1)
        steps = self.moves(state)
        if step := next((step for step in steps if step[0] == MOVE[tile]), None):
            return step
        raise BadInput(
            "bad-move",
            "Tile {tile} is not beside the gap. Those that can slide are {tiles}.",
            tile=tile,
            tiles=series([move for move, _, _ in steps]),
        )

    def prompt(self, state: Board) -> Text:
        return say_n(
            "Slide a tile into the gap. {n} tile is not at home yet.",
            "Slide a tile into the gap. {n} tiles are not at home yet.",
            distances.misplaced(self.tray, self.goal)(state),
        )

    def clue(self, state: Board, route: Sequence[Step[Board]]) -> Clue:
        tile, gap = int(route[0][0]), state.index(GAP)
        place, home = state.index(tile), self.goal.index(tile)
        if home == gap:
            return Clue(say("Look at the goal: which tile belongs where the gap is now?"))
        if home == place:
            return Clue(say("A tile that is already at home must step aside, to let the others by."))
        if self.tray.apart(gap, home) < self.tray.apart(place, home):
            return Clue(say("Look for a tile that gets nearer to its home by sliding into the gap."))
        return Clue(say("This time a tile must slide away from its home, to make room for the others."))

    def setup(self) -> dict[str, object]:
        return {"width": self.tray.width, "goal": list(self.goal)}

    def summary(self) -> Text:
        return say("{width} by {height}", width=self.tray.width, height=self.tray.height)

    def rules(self) -> Text:
        return say(
            "A tile beside the gap can slide into it. Make the board look like the Goal card, in as few "
            "slides as you can."
        )

    def amount(self, cost: Cost) -> Text:
        return say_n("{n} slide", "{n} slides", cost)
