"""The coach: what is still within reach, what each move was worth, and what to try next."""

from solver.coach.advice import Ballot, ballot, completion, last_solvable
from solver.coach.prospects import COACH_BUDGET, Prospect, best, forget, prospect
from solver.coach.verdicts import Verdict, verdicts

__all__ = [
    "COACH_BUDGET",
    "Ballot",
    "Prospect",
    "Verdict",
    "ballot",
    "best",
    "completion",
    "forget",
    "last_solvable",
    "prospect",
    "verdicts",
]
