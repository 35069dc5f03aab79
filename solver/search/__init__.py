"""The algorithms, the short generators that they run, and the consumers that they all share."""

from solver.search.algorithm import Algorithm
from solver.search.algorithms import ALGORITHMS, choose, offered
from solver.search.ending import ending
from solver.search.meter import FULL_BUDGET, Budget
from solver.search.run import Outcome, Search, Status, solve, solve_best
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
    "solve_best",
]
