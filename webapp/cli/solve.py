"""`frontier solve` and `frontier check`."""

from typing import Any

import click

from solver.coach.attempt import replay
from solver.explain.ending import ending
from solver.fields import whole_number
from solver.mixins.abilities import HiddenOpponent
from solver.puzzle import Puzzle
from solver.search import (
    ALGORITHMS,
    FULL_BUDGET,
    Algorithm,
    Budget,
    Outcome,
    Search,
    choose,
    shortest_routes,
    solve_best,
)
from solver.search.algorithms import PARAMETERS
from solver.text import BadInput, say, say_n
from webapp.cli.exam_table import table_as_json, table_as_text, table_of
from webapp.cli.output import counting_states, print_json
from webapp.cli.puzzle_options import (
    Command,
    build_from_flags,
    one_of,
    takes_a_puzzle,
    takes_an_estimate,
    takes_rules,
)


def _takes_parameters(command: Command) -> Command:
    for name, parameter in reversed(PARAMETERS.items()):
        command = click.option(f"--{name}", help=str(parameter.help))(command)
    return command


def _refuse_strays(algorithm: Algorithm, parameters: dict[str, str | None]) -> None:
    for name, value in parameters.items():
        if value is not None and name not in algorithm.arguments:
            raise BadInput(
                "stray-flag",
                "--{flag} is for --algorithm {allowed}.",
                flag=name,
                allowed=", ".join(key for key, other in ALGORITHMS.items() if name in other.arguments),
            )


def _count_routes(puzzle: Puzzle[Any], outcome: Outcome) -> int | None:
    if outcome.status != "solved":
        return 0 if outcome.status == "unsolvable" else None
    routes = shortest_routes(puzzle)
    return routes.count if routes else None


@click.command("solve", help=str(say("Search for a solution. With no parameters, a puzzle is its classic.")))
@takes_a_puzzle
@click.option("--algorithm", help=one_of(name for name in ALGORITHMS if ALGORITHMS[name].genuine))
@_takes_parameters
@takes_rules
@takes_an_estimate
@click.option("--order", "tell_order", is_flag=True, help=str(say("List the states as they are taken.")))
@click.option("--table", "tell_table", is_flag=True, help=str(say("Print the table that exams ask for.")))
@click.option("--max-states", default=str(FULL_BUDGET.states), help=str(say("Stop after seeing this many.")))
def solve_command(
    name: str,
    algorithm: str | None,
    convention: str | None,
    ties: str | None,
    estimate: str | None,
    weight: str | None,
    tell_order: bool,
    tell_table: bool,
    max_states: str,
    as_json: bool,
    **flags: str | None,
) -> None:
    budget = Budget(states=whole_number("max-states", max_states, 1, FULL_BUDGET.states))
    parameters = {key: flags.pop(key) for key in PARAMETERS}
    puzzle = build_from_flags(name, flags)
    search = Search(puzzle, algorithm, budget, convention, ties, estimate, weight, **parameters)
    _refuse_strays(search.algorithm, parameters)
    table = table_of(search) if tell_table else None
    chosen, taken = search.algorithm, list[Any]()
    with counting_states():
        outcome = search.finish(taken if tell_order else None)
        routes = _count_routes(puzzle, outcome) if puzzle.traits.routes_key else None
    message = ending(search.puzzle, chosen, outcome)
    order = list(map(puzzle.name_state, taken))

    if as_json:
        keys = "status", "cost", "moves", "optimal", "expanded", "seconds"
        answer = {key: getattr(outcome, key) for key in keys} | {"message": str(message)}
        answer |= {} if outcome.at_least is None else {"at_least": outcome.at_least}
        answer |= {"order": order} if tell_order else {}
        answer |= {"table": table_as_json(puzzle, table)} if table else {}
        print_json(answer | ({puzzle.traits.routes_key: routes} if puzzle.traits.routes_key else {}))
        return
    click.echo(f"{puzzle.title}: {puzzle.summary()}\n{message}")
    if outcome.moves:
        click.echo(say("Moves: {moves}", moves=",".join(outcome.moves)))
    if tell_order:
        click.echo(say("Order: {states}", states=", ".join(order)))
    if table:
        click.echo(table_as_text(puzzle, table))
    if routes:
        click.echo(say_n("There is {n} shortest route.", "There are {n} shortest routes.", routes))
    click.echo(
        say_n(
            "{algorithm} expanded {n} state in {seconds} s.",
            "{algorithm} expanded {n} states in {seconds} s.",
            outcome.expanded,
            algorithm=chosen.full_title,
            seconds=str(round(outcome.seconds, 4)),
        )
    )


@click.command("check", help=str(say("Replay your moves, and compare them with the best possible.")))
@takes_a_puzzle
@click.option("--moves", required=True, help=str(say("The moves, with commas between them.")))
def check_command(name: str, moves: str, as_json: bool, **flags: str | None) -> None:
    puzzle = build_from_flags(name, flags)
    attempt = replay(puzzle, moves)
    with counting_states():
        best = solve_best(puzzle)
    escape = puzzle.escape(attempt.states, attempt.moves) if isinstance(puzzle, HiddenOpponent) else None

    if as_json:
        answer = {"solved": attempt.solved, "cost": attempt.cost, "best": best.cost}
        print_json(answer | ({"escape": escape[:-1]} if escape else {}))
        return
    cost = puzzle.amount(attempt.cost)
    click.echo(
        say("Solved: {cost}.", cost=cost) if attempt.solved else say("Not solved after {cost}.", cost=cost)
    )
    won = next((at for at, state in enumerate(attempt.states[:-1]) if puzzle.is_goal(state)), None)
    if won is not None:
        early = puzzle.amount(attempt.costs[won])
        click.echo(say("It was already solved after {cost}: the later moves were not needed.", cost=early))
    if escape and attempt.moves:
        click.echo(say("It can escape, day by day: {route}.", route=", ".join(map(str, escape[:-1]))))
    if best.cost is None:
        click.echo(ending(puzzle, choose(puzzle), best))
    else:
        click.echo(say("Best possible: {cost}.", cost=puzzle.amount(best.cost)))
