"""One short generator for each algorithm, and the consumers that they all share."""

from solver.search.algorithms import ALGORITHMS, Algorithm, choose, offered
from solver.search.ending import ending
from solver.search.run import FULL_BUDGET, Budget, Outcome, Search, Status, solve
from solver.search.shortest import shortest_routes

__all__ = [
    "ALGORITHMS",
    "FULL_BUDGET",
    "Algorithm",
    "Budget",
    "Outcome",
    "Search",
    "Status",
    "choose",
    "ending",
    "offered",
    "shortest_routes",
    "solve",
]
