"""Drop the handkerchief, from Toshikatsu Masui's book of programming puzzles.

A state is a string with a character for each player: the runner, then the circle read clockwise from
the seat that the runner left. So the rotations of one arrangement are all the same state.
"""

from array import array
from collections import Counter
from collections.abc import Sequence
from functools import cache
from operator import getitem
from sys import byteorder

from solver.fields import Field, Parameters, items, whole_number
from solver.mixins.abilities import FewestMovesNote
from solver.mixins.estimates import Estimate
from solver.puzzle import Choice, Clue, Cost, Proved, Puzzle, Step, Traits, WorksheetNotes
from solver.text import BadInput, Text, Value, say, say_n, series

PLAYERS = "0123456789abcdefghijklmnopqrstu"
NUMBER = {player: number for number, player in enumerate(PLAYERS)}
MOVE = {player: str(number) for player, number in NUMBER.items()}


class Handkerchief(FewestMovesNote, Puzzle[str]):
    name = "handkerchief"
    title = say("Drop the handkerchief")
    idea = say("BFS counts moves, not distance.")
    algorithms = ("astar", "bfs", "dfs", "dijkstra")
    proved = Proved(equal_costs=False, consistent=True)
    traits = Traits(
        refusals={"bidirectional": say("it counts drops, and here each drop runs a different distance")},
        always_solvable=True,
        usual_estimate="cycles",
    )
    worksheet = WorksheetNotes(
        state=say("The runner (in the disc), then the circle, clockwise from the seat that the runner left."),
        order=say(
            "Drop behind each player from the lowest number up, but not the one who has just sat down. "
            "A drop costs the seats passed plus one lap. The seats are a metre apart."
        ),
    )
    split_moves = staticmethod(items)
    fields = (Field("players", say("Players"), say("3 to 30 in the circle.")),)

    def __init__(self, given: Parameters) -> None:
        self.seats = whole_number("players", given.get("players", "8"), 3, len(PLAYERS) - 1)
        self.everyone = PLAYERS[: self.seats + 1]
        self.start = "10" + self.everyone[2:]
        self.opening = (("1", self.start, self.seats),)
        self.parameters = {"players": str(self.seats)}
        reverse = self.everyone[:0:-1]
        self._goals = {"0" + reverse[turn:] + reverse[:turn] for turn in range(self.seats)}

    def moves(self, state: str) -> list[Step[str]]:
        runner, just_sat, circle = state[0], state[1], state[1:]
        steps: list[Step[str]] = []
        for player in self.everyone.replace(runner, "").replace(just_sat, ""):
            passed, _, rest = circle.partition(player)
            steps.append((MOVE[player], f"{player}{runner}{rest}{passed}", len(passed) + self.seats))
        return steps

    def is_goal(self, state: str) -> bool:
        return state in self._goals

    def estimate(self, state: str) -> int:
        """For the best rotation of the goal: a lap for each drop still needed, plus everyone's way home."""
        n, players = self.seats, state.encode()
        # Each misplaced player needs a drop. That is cheap to count for every rotation...
        fares = sum(map(getitem, _fares(n), players))
        floors = array("H", fares.to_bytes(2 * n, byteorder)).tolist()
        # ...and their cycles, which are not, matter only in rotations that could still win.
        least = 3 * n * n
        while (floor := min(floors)) < least:
            turn = floors.index(floor)
            floors[turn] = least = min(least, floor + n * _cycles(players.translate(_homes(n)[turn])))
        return least

    def named_estimates(self) -> list[Estimate]:
        laps = say("One lap for each player in a wrong seat, with the goal turned to fit as well as it can.")
        cycles = say("Those laps, everybody's way home, and a lap more for each separate ring of swaps.")
        return [
            Estimate("laps", say("Laps"), laps, self._laps, consistent=True),
            Estimate("cycles", say("Laps and rings"), cycles, self.estimate),
        ]

    def _laps(self, state: str) -> int:
        """A drop seats one player, and costs more than a lap."""
        seated = ((seat, NUMBER[player]) for seat, player in enumerate(state[1:]) if player != "0")
        turns = Counter((seat + player) % self.seats for seat, player in seated)
        return self.seats * (self.seats - max(turns.values()))

    @property
    def origin(self) -> str:
        return self.everyone if self.opening else self.start

    def play(self, state: str, typed: str) -> Step[str]:
        player = PLAYERS[whole_number(say("The player"), typed, 0, self.seats)]
        if player == state[0]:
            raise BadInput(
                "is-runner", "Player {player} is the runner. Choose a seated player.", player=MOVE[player]
            )
        if player == state[1]:
            raise BadInput(
                "just-sat",
                "Player {player} has just taken the runner's seat. Choose somebody further round.",
                player=MOVE[player],
            )
        return next(step for step in self.moves(state) if step[0] == MOVE[player])

    def choices(self, state: str) -> list[Choice]:
        return [*super().choices(state), Choice(MOVE[state[1]], 0, say("has just sat down"))]

    def prompt(self, state: str) -> Text:
        return say(
            "Player {runner} has the handkerchief. Choose whom to drop it behind.", runner=MOVE[state[0]]
        )

    def clue(self, state: str, route: Sequence[Step[str]]) -> Clue:
        runner, (move, _, _) = MOVE[state[0]], route[0]
        seated = [MOVE[player] for player in state[2:]]
        size = 3 if len(seated) > 4 else 2
        first = min(seated.index(move) // size * size, len(seated) - size)
        stretch = tuple(seated[first : first + size])
        values: dict[str, Value] = {"runner": runner, "players": series(stretch)}
        if any(later == runner for later, _, _ in route):
            text = say(
                "Player {runner} only borrows a seat this time, to get somebody else moving. "
                "Look at players {players}.",
                **values,
            )
        else:
            text = say(
                "Player {runner} can sit down for good. Look at players {players}: whose seat should be "
                "{runner}'s, if the numbers are to count down clockwise?",
                **values,
            )
        return Clue(text, stretch)

    def read(self, spelled: str) -> str | None:
        return spelled if sorted(spelled) == list(self.everyone) else None

    def setup(self) -> dict[str, object]:
        return {"players": self.seats}

    def summary(self) -> Text:
        return say("{players} players", players=self.seats)

    def rules(self) -> Text:
        return say(
            "The runner goes clockwise, drops the handkerchief behind a seated player, runs one more lap "
            "and takes that seat; that player runs next. Seat everyone in the order of the Goal card, "
            "with 0 outside again. Run as little as you can."
        )

    def amount(self, cost: Cost) -> Text:
        return say_n("{n} metre", "{n} metres", cost)

    def count_moves(self, moves: int) -> Text:
        return say_n("{n} drop", "{n} drops", moves)

    def fewest_only(self, moves: Text, cost: Text) -> Text:
        return say(
            "Found a route with the fewest drops: {moves}, {cost}. This search counts drops "
            "and not distance, so a shorter run may exist.",
            moves=moves,
            cost=cost,
        )


@cache
def _homes(n: int) -> list[bytes]:
    """For each rotation, a table from a player to the place in a state where they belong.

    In rotation `turn`, player p belongs in seat (turn - p) mod n, and player 0 is the runner.
    """
    everyone = PLAYERS[: n + 1].encode()
    places = ([0, *(1 + (turn - player) % n for player in range(1, n + 1))] for turn in range(n))
    return [bytes.maketrans(everyone, bytes(homes)) for homes in places]


@cache
def _fares(n: int) -> list[dict[int, int]]:
    """For each place in a state and each player there: a lap and the way home, unless they are home.

    The fares of all n rotations lie side by side in one long number, so that one sum adds them all up.
    """

    def fares(place: int, player: int) -> int:
        seat = max(place - 1, 0)  # The runner starts from seat 0.
        homes = (table[player] for table in _homes(n))
        each = [0 if home in (0, place) else n + (home - 1 - seat) % n for home in homes]
        return int.from_bytes(array("H", each), byteorder)

    return [{player: fares(place, player) for player in PLAYERS[: n + 1].encode()} for place in range(n + 1)]


def _cycles(homes: bytes) -> int:
    """Cycles of misplaced players that the runner's own chain does not reach. Each costs one more drop."""
    onward, cycles = list(homes), 0
    for first, place in enumerate(onward):
        if place != first:
            cycles += first > 0
            while place != first:
                onward[place], place = place, onward[place]
    return cycles
