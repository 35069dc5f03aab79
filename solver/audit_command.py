"""`frontier audit`."""

from typing import Any

import click

from solver.cli import build_from_flags, print_json, progress, takes_a_puzzle, takes_an_estimate
from solver.laboratory.findings import admissibility, consistency, tell_drop, tell_overestimate
from solver.puzzle import Puzzle
from solver.search import Budget, Search
from solver.search.algorithms.astar import ASTAR
from solver.search.atlas import atlas_of
from solver.search.audit import Audit, audit
from solver.search.guidance import guided, insist_on_estimate, title_of
from solver.text import say

_QUICK_TRY = Budget(states=100_000, moves=500_000)


@click.command("audit", help=str(say("Check whether an estimate is admissible and consistent.")))
@takes_a_puzzle
@takes_an_estimate
def audit_command(
    name: str, estimate: str | None, weight: str | None, as_json: bool, **flags: str | None
) -> None:
    puzzle = build_from_flags(name, flags)
    insist_on_estimate(puzzle, "audit")
    puzzle = guided(puzzle, estimate, weight)
    with progress():
        atlas, search = atlas_of(puzzle), Search(puzzle, ASTAR, _QUICK_TRY)
        if not atlas.complete:  # The goal may lie past its edge, and a route is then the only witness.
            search.finish()
        found = audit(puzzle, search.goal, atlas)
    if as_json:
        print_json(_as_json(puzzle, found))
        return
    click.echo(f"{puzzle.title}: {puzzle.summary()}\n{say('Estimate: {title}', title=title_of(puzzle))}")
    click.echo(admissibility(puzzle, found))
    for over in found.overestimates:
        click.echo(f"  {tell_overestimate(puzzle, over, found.complete)}")
    click.echo(consistency(puzzle, found))
    for drop in found.drops:
        click.echo(f"  {tell_drop(puzzle, drop)}")


def _as_json(puzzle: Puzzle[Any], found: Audit) -> dict[str, Any]:
    spell = puzzle.name_state
    return {
        "admissible": found.admissible,
        "consistent": found.consistent,
        "overestimates": [
            {"state": spell(over.state), "estimate": over.estimate, "true": over.true}
            for over in found.overestimates
        ],
        "drops": [{"from": spell(drop.state), "to": spell(drop.child)} for drop in found.drops],
        "states": found.states,
        "complete": found.complete,
    }
