"""The Python that the page shows is run, and must take states in the same order as the stream."""

from itertools import product

import pytest

from solver import ALGORITHMS, Budget, Search, build
from solver.explain import listing
from solver.search import offered
from solver.search.conventions import CONVENTIONS, TIES
from tests.solver.trips import Trip, example

PROBLEMS = [
    Search(example()).puzzle,
    Search(Trip("S>C:1,S>B:2,S>A:1,C>B:1,A>D:2,B>D:1,C>E:2,D>G:1,E>G:1", {"A": 2, "B": 1, "C": 2})).puzzle,
    build("rabbit"),
    build("ladder"),
    build("maze", {"start": "4", "target": "11"}),
    build("handkerchief", {"players": "4"}),
]


def defined(search):
    names = {}
    exec("\n".join(text for _, text in listing.python(search)), names)
    return names[search.algorithm.name]


class Watched:
    """A puzzle as a student would write it, which notes each state that is expanded."""

    def __init__(self, puzzle, by_name):
        self.puzzle, self.expanded, self.states = puzzle, [], {}
        self.by_name = by_name
        self.start = self.named(puzzle.start)

    def named(self, state):
        name = self.puzzle.spell(state) if self.by_name else state
        self.states[name] = state
        return name

    def noted(self, moves, name):
        self.expanded.append(self.states[name])
        return [(move, self.named(child), cost) for move, child, cost in moves(self.states[name])]

    def moves(self, name):
        return self.noted(self.puzzle.moves, name)

    def moves_into(self, name):
        return self.noted(self.puzzle.moves_into, name)

    def goals(self):
        return list(map(self.named, self.puzzle.goals()))

    def is_goal(self, name):
        return self.puzzle.is_goal(self.states[name])

    def estimate(self, name):
        return self.puzzle.estimate(self.states[name])


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_very_text_expands_what_the_stream_does(algorithm):
    compared = 0
    for puzzle, convention, ties in product(PROBLEMS, CONVENTIONS, TIES):
        if algorithm not in offered(puzzle):
            continue
        search = Search(puzzle, algorithm, Budget(states=3000), convention, ties)
        expanded = [expansion.state for expansion in search if expansion.is_tried]
        if search.outcome.status == "limit" and not search.outcome.gave_up:
            continue
        watched = Watched(puzzle, by_name=search.algorithm.genuine)
        route = defined(search)(watched)
        assert watched.expanded == expanded, (puzzle.name, convention, ties)
        assert route == (list(search.outcome.moves[len(puzzle.opening) :]) if search.goal else None)
        compared += 1
    assert compared >= len(CONVENTIONS) * len(TIES)


@pytest.mark.parametrize(("algorithm", "convention"), list(product(ALGORITHMS, CONVENTIONS)))
def test_the_copied_program_runs_as_it_is_and_the_words_light_the_same_lines(algorithm, convention, capsys):
    search = Search(build("maze"), ALGORITHMS[algorithm], convention=convention)
    lines = listing.python(search)
    exec("\n".join(text for _, text in lines) + "\n\n\n" + listing.example(search), {})
    assert capsys.readouterr().out.endswith("'to G']\n")
    assert {phase for phase, _, _ in listing.plain_words(search)} <= {phase for phase, _ in lines}
    assert len(listing.plain_words(search)) <= 7  # What the panel holds on a projector.
    assert not [text for phase, text in lines if phase == "add" and "+ [" in text]  # No copy for each child.
