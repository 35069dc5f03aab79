"""python -m benchmarks.levels prints how hard each level is. docs/levels.md has the method."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import inf
from random import Random
from typing import Any

import click

from solver import PUZZLES, Puzzle, build, replay
from solver.coach import best
from solver.problem import Step, has_estimate
from solver.puzzles import pack_of

GAMES = 400
PATIENCE = 3  # Times the best length.

Player = Callable[[Puzzle[Any], Sequence[Step[Any]]], Sequence[Step[Any]]]
"""The moves that it would choose among."""


def _greedy(puzzle: Puzzle[Any], steps: Sequence[Step[Any]]) -> Sequence[Step[Any]]:
    nearest = min(puzzle.estimate(child) for _, child, _ in steps)
    return [step for step in steps if puzzle.estimate(step[1]) == nearest]


def _wins(puzzle: Puzzle[Any], player: Player, most: int, cost: float = inf) -> float:
    """Neither player goes back to where it has been, if it can help it."""
    dice, won = Random(0), 0
    for _ in range(GAMES):
        state, seen, paid = puzzle.start, {puzzle.start}, replay(puzzle, "").cost
        for _ in range(most):
            if puzzle.is_goal(state) or not (steps := list(puzzle.moves(state))):
                break
            _, state, price = dice.choice(
                player(puzzle, [step for step in steps if step[1] not in seen] or steps)
            )
            seen.add(state)
            paid += price
        won += puzzle.is_goal(state) and paid <= cost
    return won / GAMES


def _measures(name: str) -> dict[str, dict[int, float]]:
    """Each row of a puzzle's table, by the level's number. An impossible level has no figures."""
    rows: dict[str, dict[int, float]] = defaultdict(dict)
    for number, level in enumerate(pack_of(name).levels, 1):
        puzzle = build(name, level.parameters)
        if not (moves := len(replay(puzzle, best(puzzle).moves).moves) - len(puzzle.opening)):
            continue
        most = PATIENCE * moves
        rows["Moves in the best route"][number] = moves
        rows["Random solves it (% of games)"][number] = 100 * _wins(puzzle, lambda puzzle, steps: steps, most)
        if has_estimate(puzzle):
            rows["Greedy gets the best (% of games)"][number] = 100 * _wins(
                puzzle, _greedy, most, best(puzzle).cost or 0
            )
    return rows


def main() -> None:
    for name in PUZZLES:
        numbers = range(1, len(pack_of(name).levels) + 1)
        click.echo(f"| {name.capitalize()}: level | {' | '.join(map(str, numbers))} |")
        click.echo("|---|" + "--:|" * len(numbers))
        for label, row in _measures(name).items():
            click.echo(f"| {label} | {' | '.join(f'{row[n]:.0f}' if n in row else '–' for n in numbers)} |")
        click.echo()


if __name__ == "__main__":
    main()
