"""Pairs of searches that are worth seeing side by side."""

from dataclasses import dataclass

from solver.text import Text, say


@dataclass(frozen=True)
class Comparison:
    title: Text
    question: Text
    puzzle: str
    parameters: dict[str, str]
    algorithm: str
    versus: str


COMPARISONS = [
    Comparison(
        say("BFS against Dijkstra, 5 players"),
        say("Do the fewest drops run the least distance?"),
        "handkerchief",
        {"players": "5"},
        "bfs",
        "dijkstra",
    ),
    Comparison(
        say("Dijkstra against A*, 8 players"),
        say("How much work does a good estimate save?"),
        "handkerchief",
        {"players": "8"},
        "dijkstra",
        "astar",
    ),
    Comparison(
        say("BFS against bidirectional, the 2011 maze"),
        say("Are two half searches smaller than one whole?"),
        "maze",
        {"start": "2011", "target": "2012"},
        "bfs",
        "bidirectional",
    ),
    Comparison(
        say("BFS against DFS, cat to dog"),
        say("How long is the first ladder that each one finds?"),
        "ladder",
        {"begin": "cat", "end": "dog"},
        "bfs",
        "dfs",
    ),
    Comparison(
        say("The classic mistake, the maze from 4 to 11"),
        say("What if the seen set forgets the last road?"),
        "maze",
        {"start": "4", "target": "11"},
        "bfs",
        "forgetful",
    ),
]
