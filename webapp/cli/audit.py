"""`frontier audit`."""

from typing import Any

import click

from solver.analysis.audit import Audit, audit
from solver.analysis.state_space import state_space_of
from solver.laboratory.findings import admissibility, consistency, tell_drop, tell_overestimate
from solver.laboratory.trials import trial, wrong_turn
from solver.puzzle import Puzzle
from solver.search.conventions import rules_for
from solver.search.guidance import guided, insist_on_estimate, title_of
from solver.text import say
from webapp.cli.output import counting_states, print_json
from webapp.cli.puzzle_options import build_from_flags, takes_a_puzzle, takes_an_estimate, takes_rules


@click.command("audit", help=str(say("Check whether an estimate is admissible and consistent.")))
@takes_a_puzzle
@takes_rules
@takes_an_estimate
def audit_command(
    name: str,
    convention: str | None,
    ties: str | None,
    estimate: str | None,
    weight: str | None,
    as_json: bool,
    **flags: str | None,
) -> None:
    puzzle = build_from_flags(name, flags)
    insist_on_estimate(puzzle, "audit")
    puzzle, rules = guided(puzzle, estimate, weight), rules_for(puzzle, convention, ties)
    with counting_states():
        # The goal may lie past the states that were surveyed, and a route is then the only witness.
        found = audit(puzzle, trial(puzzle, rules).goal, state_space_of(puzzle))
        _, wrong = wrong_turn(puzzle, rules) or (0, None)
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
    if wrong:
        click.echo(say("A* returns a route that is not the cheapest. {why}", why=wrong))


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
