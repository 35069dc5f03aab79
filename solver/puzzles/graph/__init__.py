"""Any graph. A state is a vertex, and a move is the next one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from cachetools import LRUCache

from solver.analysis.audit import audit
from solver.explain.figures import BoardFigure
from solver.fields import Field, Parameters, items, plain
from solver.files.store import hash_of
from solver.mixins.abilities import Exportable, ListedStates
from solver.puzzle import Choice, Clue, Cost, Entry, Proved, Puzzle, Step, Traits, WorksheetNotes
from solver.puzzles.graph import romania
from solver.puzzles.graph.draft import add_estimate
from solver.puzzles.graph.exports import dot, edge_list
from solver.puzzles.graph.figure import figure
from solver.puzzles.graph.notation import (
    Place,
    read_estimate,
    read_pairs,
    read_place,
    spell_name,
    spell_number,
    spell_place,
)
from solver.puzzles.graph.picture import is_drawn_whole, picture
from solver.puzzles.graph.sources import DIRECTED, UPLOAD, find_source, read_directed
from solver.runtime.cache import shared
from solver.text import BadInput, Text, excerpt, not_one_of, say, say_n, series

Value = TypeVar("Value")

NONE = "none"
MOST_CHOICES = 24  # From a vertex with more, the rest are typed.
_NAMED = 6  # Vertices that a sentence lists.


class Graph(BoardFigure, Exportable, ListedStates, Puzzle[str]):
    name = "graph"
    title = say("Roads and routes")
    idea = say("Every search is a search of a graph, and the order decides what it finds.")
    figure = figure
    traits = Traits(convention="cs188", has_names=True)
    worksheet = WorksheetNotes(
        state=say("The vertex that you have reached."),
        backward=say("Working back, try the vertices that have an edge into this one, in order of name."),
    )
    fields = (
        Field(
            "edges", say("Graph"), say("romania, or edges such as S-A:2,A>G:4, where > is one-way."), UPLOAD
        ),
        Field("start", say("Start"), say("A vertex."), depends_on=("edges",)),
        Field(
            "goal",
            say("Goal"),
            say("A vertex, several, or none for a whole traversal."),
            depends_on=("edges",),
        ),
        Field(
            "estimates",
            say("Estimates"),
            say("Such as A:2,C:1, or none. One that is left out is 0."),
            depends_on=("edges",),
        ),
        Field("children", say("Order of children"), say("name, or listed for the order of the edges.")),
        Field("directed", say("One-way"), DIRECTED, switch=True),
        Field(
            "places",
            say("Places"),
            say("Where vertices are drawn, such as S:0x50,G:100x50. Optional."),
            depends_on=("edges",),
        ),
    )

    def __init__(self, given: Parameters) -> None:
        typed = {field.name: given.get(field.name, "").strip() for field in self.fields}
        source = find_source(given.get("edges", ""), read_directed(typed["directed"]))
        self.network = network = source.network
        self.is_romania = source.reference == romania.NAME
        setting = network.setting

        if typed["start"]:
            self.start = network.must_find("start", typed["start"])
        else:
            self.start = setting.start or self._usual(("start", "S"), network.first)
        usual_goals = [self._usual(("goal", "G"), network.last)] if setting.goals is None else setting.goals
        self.targets = dict.fromkeys(self._read_goals(typed["goal"]) if typed["goal"] else usual_goals)
        self.traversal = not self.targets
        # Estimates that came with a goal say nothing about any other.
        is_for_these = setting.goals is None or self.targets.keys() == set(setting.goals)
        usual_estimates = setting.estimates if is_for_these else {}
        self.estimates = self._read_estimates(typed["estimates"]) if typed["estimates"] else usual_estimates
        self.places = self._read_places(typed["places"]) if typed["places"] else setting.places
        is_listed = self._read_children(typed["children"]) if typed["children"] else setting.listed
        self._moves = network.listed if is_listed else network.by_name
        self._audited = self

        order = (
            say("Try the edges in the order in which they were listed.")
            if is_listed
            else say("Try the neighbours in order of name.")
        )
        self.worksheet = replace(self.worksheet, order=order)
        self.traits = replace(
            self.traits,
            natural_order=None if self.network.are_numbers else Graph.name_order,
            traversal=self.traversal,
            always_solvable=self.traversal,
            refusals={"bidirectional": say("a traversal has no goal to work back from")}
            if self.traversal
            else {},
            arrival_ties=setting.listed,
            rivals=("bfs", "dfs") if self.traversal else ("dijkstra", "astar" if self.estimates else "bfs"),
        )

        self.parameters = {
            "edges": source.reference,
            "start": network.move_to(self.start),
            "goal": ",".join(map(self._spell_goal, self.targets)) or NONE,
        }
        if self.estimates != (usual_estimates if source.holds_setting else {}):
            self.parameters["estimates"] = self._spell_pairs(self.estimates, spell_number) or NONE
        if is_listed or setting.listed:
            self.parameters["children"] = "listed" if is_listed else "name"
        if self.places != (setting.places if source.holds_setting else {}):
            self.parameters["places"] = self._spell_pairs(self.places, spell_place)

    def _usual(self, names: Sequence[str], otherwise: str) -> str:
        """“S” is the start of a graph that has one, but not if the vertices are simply A to Z."""
        word, letter = names
        in_a_row = {chr(ord(letter) - 1), chr(ord(letter) + 1)} <= self.network.rank.keys()
        return self.network.find(word) or (
            letter if letter in self.network.rank and not in_a_row else otherwise
        )

    def _read_goals(self, typed: str) -> list[str]:
        if typed == NONE or (typed.lower() == NONE and typed not in self.network.rank):
            return []
        return [self.network.must_find("goal", name) for name in self.split_moves(typed) or [typed]]

    def _spell_goal(self, name: str) -> str:
        return spell_name(name) if name == NONE else self.network.move_to(name)

    def _read_estimates(self, typed: str) -> dict[str, Cost]:
        estimates: dict[str, Cost] = {}
        if typed.lower() != NONE:
            for name, number in read_pairs("estimates", typed, "A:2,C:1"):
                add_estimate(estimates, self.network.must_find("estimate", name), number)
        return estimates

    def _read_places(self, typed: str) -> dict[str, Place]:
        pairs = read_pairs("places", typed, "S:0x50,G:100x50")
        return {self.network.must_find("place", name): read_place(excerpt(name), at) for name, at in pairs}

    def _read_children(self, typed: str) -> bool:
        if (order := plain(typed).lower()) not in ("name", "listed"):
            raise not_one_of("bad-children", "children", typed, ("name", "listed"))
        return order == "listed"

    def _spell_pairs(self, values: Mapping[str, Value], spell: Callable[[Value], str]) -> str:
        return ",".join(
            f"{spell_name(name)}:{spell(values[name])}" for name in sorted(values, key=self.name_order)
        )

    def moves(self, state: str) -> Sequence[Step[str]]:
        return self._moves[state]

    def is_goal(self, state: str) -> bool:
        return state in self.targets

    def estimate(self, state: str) -> Cost:
        return self.estimates.get(state, 0)

    def goals(self) -> Sequence[str]:
        return list(self.targets)

    def moves_into(self, state: str) -> Sequence[Step[str]]:
        return self.network.into[state]

    def name_order(self, state: str) -> int:
        return self.network.rank[state]

    @property
    def proved(self) -> Proved:
        """What holds from the start holds from wherever it leads, so a coach's copies share one audit."""
        admissible, consistent = _soundness(self._audited) if self.estimates else (True, True)
        return Proved(self.network.equal_costs, admissible, consistent)

    @property
    def fingerprint(self) -> str:
        """Its key, short enough to keep when the graph itself has been forgotten."""
        return hash_of(repr(self.key))

    def export(self, extension: str) -> str | None:
        write = {"csv": edge_list, "dot": dot}.get(extension)
        return write(self) if write else None

    def all_states(self) -> Sequence[str]:
        return self.network.names

    def editable_states(self) -> Sequence[str]:
        return self.network.names if is_drawn_whole(self.network) else ()

    def with_estimates(self, typed: Mapping[str, str]) -> Parameters:
        estimates = {
            name: read_estimate(name, typed[name].strip() or "0") if name in typed else self.estimate(name)
            for name in self.editable_states()
        }
        return {**self.parameters, "estimates": self._spell_pairs(estimates, spell_number)}

    def starting_from(self, spelled: str) -> "Graph":
        moved = super().starting_from(spelled)
        moved._audited = moved
        return moved

    def read(self, spelled: str) -> str | None:
        return spelled if spelled in self.network.rank else self.network.find(spelled)

    def split_moves(self, typed: str) -> list[str]:
        """Spaces will do in place of commas, where that makes vertices of what otherwise is none."""
        names, find = self.network.split(typed), self.network.find
        return items(typed) if not all(map(find, names)) and all(map(find, items(typed))) else names

    def play(self, state: str, typed: str) -> Step[str]:
        vertex = self.network.find(typed)
        if step := next((step for step in self.moves(state) if step[1] == vertex), None):
            return step
        if vertex is None:
            raise BadInput("bad-move", "There is no vertex “{typed}”.", typed=excerpt(typed))
        if self._is_against(state, vertex):
            raise BadInput(
                "bad-move", "That edge is one-way: it goes from “{far}” to “{near}”.", far=vertex, near=state
            )
        raise BadInput("bad-move", "No edge leads from “{near}” to “{far}”.", near=state, far=vertex)

    def _is_against(self, state: str, vertex: str) -> bool:
        return any(before == vertex for _, before, _ in self.moves_into(state))

    def choices(self, state: str) -> list[Choice]:
        return [Choice(move, cost) for move, _, cost in self.moves(state)[:MOST_CHOICES]]

    def move_entry(self) -> Entry | None:
        if is_drawn_whole(self.network):
            return None
        return Entry(say("Next vertex"), say("Type it, then press Enter."))

    def prompt(self, state: str) -> Text:
        if not self.moves(state):
            return say("No edge leads out of {here}. Undo to go back.", here=state)
        if self.traversal:
            return say("You are at {here}. There is no goal: wander where you like.", here=state)
        return say(
            "You are at {here}. Choose where to go next, on the way to {goal}.", here=state, goal=self._goal()
        )

    def clue(self, state: str, route: Sequence[Step[str]]) -> Clue:
        _, wanted, paid = route[0]
        if len(self.moves(state)) == 1:
            return Clue(say("Only one edge leads out of {here}.", here=state))
        if len(route) == 1:
            return Clue(say("No way round is cheaper than going straight to the goal."))
        if paid > min(cost for _, _, cost in self.moves(state)):
            return Clue(say("Look past the cheapest edge from here, and add up whole routes."))
        if self.estimate(wanted) > min(self.estimate(child) for _, child, _ in self.moves(state)):
            return Clue(say("Look past the neighbour that seems nearest, and add up whole routes."))
        return Clue(
            say(
                "Work backward: a cheapest route comes to {goal} from {before}.",
                goal=route[-1][1],
                before=route[-2][1],
            )
            if len(route) > 2
            else say("Two more edges will do. Add up each pair that reaches the goal.")
        )

    def setup(self) -> dict[str, object]:
        return picture(self)

    def _goal(self) -> Text:
        *others, last = [*self.targets][:_NAMED] + ["…"] * (len(self.targets) > _NAMED)
        return say("{others} or {last}", others=series(others), last=last) if others else series([last])

    def summary(self) -> Text:
        if self.traversal:
            return say("Everywhere from {start}", start=self.start)
        return say("{start} to {target}", start=self.start, target=self._goal())

    def rules(self) -> Text:
        if self.traversal:
            return say(
                "This is a traversal: a search starts at {start}, and takes every vertex that it can reach. "
                "There is nothing to win by hand, so watch the order in which each search goes.",
                start=self.start,
            )
        rules = say(
            "Go from {start} to {goal} as cheaply as you can. Each edge costs what its sign says, "
            "and an arrow is one-way.",
            start=self.start,
            goal=self._goal(),
        )
        if self.is_romania:
            rules = say(
                "Drive from {start} to {goal} by the shortest route, on Russell and Norvig's map of Romania.",
                start=self.start,
                goal=self._goal(),
            )
        return (
            say(
                "{rules} When you play, any number under a name is an estimate of the cost to go, "
                "also called a heuristic.",
                rules=rules,
            )
            if self.estimates
            else rules
        )

    def amount(self, cost: Cost) -> Text:
        return say("{n} km", n=cost) if self.is_romania else super().amount(cost)

    def count_moves(self, moves: int) -> Text:
        return say_n("{n} edge", "{n} edges", moves)


@shared(LRUCache(1024), key=lambda graph: graph.fingerprint)
def _soundness(graph: Graph) -> tuple[bool | None, bool | None]:
    found = audit(graph)
    return found.admissible, found.consistent
