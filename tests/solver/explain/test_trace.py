"""A search written out as on paper."""

import pytest

from solver import Search, build, solve
from solver.explain.trace import trace
from tests.solver.trips import example


def letters(entries):
    return "".join(entry.letter for entry in entries)


def test_the_classic_ladder_is_traced_as_in_a_textbook():
    traced = trace(Search(build("ladder"), "bfs"))
    assert [entry.state for entry in traced.states] == ["hit", "hot", "dot", "lot", "dog", "log", "cog"]
    assert letters(row.taken for row in traced.rows) == "ABCDEFG"
    assert [letters(row.waiting[0]) for row in traced.rows] == ["B", "CD", "DE", "EF", "FG", "G", ""]
    assert [(move, verdict) for move, _, verdict in traced.rows[2].children] == [
        ("dog", "new"),
        ("hot", "seen"),
        ("lot", "seen"),
    ]
    assert traced.route == ["hit", "hot", "dot", "dog", "cog"]


@pytest.mark.parametrize(
    ("name", "parameters", "algorithm"),
    [
        ("rabbit", {"holes": "6"}, "bfs"),
        ("rabbit", {"holes": "8"}, "dfs"),
        ("handkerchief", {"players": "4"}, "dijkstra"),
        ("handkerchief", {"players": "6"}, "astar"),
        ("maze", {"start": "4", "target": "38"}, "bidirectional"),
    ],
)
def test_the_printed_rule_gives_every_row_of_the_key(name, parameters, algorithm):
    puzzle = build(name, parameters)
    traced = trace(Search(puzzle, algorithm))
    assert len(traced.rows) == solve(puzzle, algorithm).expanded
    waiting, layer = traced.roots, []
    for row in traced.rows:
        if algorithm == "bidirectional":
            layer = layer or list(min(waiting, key=len))
            expected = layer.pop(0)
        elif algorithm in ("dijkstra", "astar"):
            expected = min(waiting[0], key=lambda entry: (entry.g + entry.h, -entry.g))
        else:
            expected = waiting[0][-1 if algorithm == "dfs" else 0]
        assert row.taken == expected
        waiting = row.waiting


def test_a_key_follows_the_convention_and_crosses_out_what_is_dropped():
    traced = trace(Search(example(), "bfs", convention="cs188"))
    assert [row.taken.state for row in traced.rows] == list("SABCDG")
    assert [letters(row.dropped) for row in traced.rows[:4]] == ["", "", "", "C"]
    deep = trace(Search(example(), "ids"))
    assert [row.bound for row in deep.rows if row.bound is not None] == [0, 1, 2, 3]
    assert letters(deep.rows[1].waiting[0]) == "CB"  # The first child is on top.
