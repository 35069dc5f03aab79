"""What a finished search has proved, in words. It never claims more than the algorithm guarantees."""

from typing import Any

from solver.puzzle import Puzzle
from solver.search.algorithms import Algorithm
from solver.search.run import Outcome
from solver.text import Text, say


def ending(puzzle: Puzzle[Any], algorithm: Algorithm, outcome: Outcome) -> Text:
    if outcome.cost is not None:
        return _found(puzzle, algorithm, puzzle.amount(outcome.cost), puzzle.count_moves(len(outcome.moves)))
    if outcome.status == "unsolvable":
        if obstacle := puzzle.obstacle():
            return obstacle
        return say("Impossible: the search ran out of states to try, so no route exists.")
    if not algorithm.complete:
        return say("No route found, which proves nothing: this search skips states that it has never seen.")
    if outcome.ruled_out:
        return say(
            "The search reached its limit. There is no route of {moves} or fewer; a longer one may exist.",
            moves=puzzle.count_moves(outcome.ruled_out),
        )
    return say("The search reached its limit without an answer. A route may still exist.")


def _found(puzzle: Puzzle[Any], algorithm: Algorithm, cost: Text, moves: Text) -> Text:
    if not algorithm.complete:
        return say(
            "Found a route of {cost}, but the seen set forgot part of each state, "
            "so shorter routes may have been skipped.",
            cost=cost,
        )
    if algorithm.finds == "any":
        return say("Found a route: {cost}. It is only the first one met; a better one may exist.", cost=cost)
    if not algorithm.is_optimal_on(puzzle):
        return puzzle.fewest_only(moves, cost)
    reasons = {
        "bidirectional": say(
            "The two sides grew in whole layers, so any shorter route would have met sooner."
        ),
        "dijkstra": say("Every cheaper state was expanded first, so no route can beat it."),
        "astar": say("The estimate never overshoots, so nothing left in the queue can beat it."),
    }
    why = reasons.get(algorithm.name, say("Every shorter route was tried first, so none can beat it."))
    return say("Optimal: {cost}. {why}", cost=cost, why=why)
