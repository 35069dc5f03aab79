"""Different problems of like difficulty, so that each student in a class can trace their own."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from solver.analysis.survey import Survey
from solver.coach import best
from solver.coach.attempt import replay
from solver.explain.trace import MOST_STEPS, Trace, trace
from solver.fields import Parameters
from solver.instances.seeds import DIFFICULTIES, LARGEST_SEED, generate
from solver.levels.pack import Dice
from solver.puzzle import Puzzle
from solver.puzzles import build, pack_of
from solver.runtime.pace import breathe
from solver.search import Search
from solver.text import BadInput

MOST_SHEETS = 300
_SMALL_SET = 40  # Up to here, a set is drawn from the seeds' puzzles. Too few of those fit on paper for more.
_TRIES, _REDRAWS = 10_000, 8  # For a larger one.
_LONGEST_ROUTE = 10
_SEEDS = 400  # For each batch. It bounds the work, and keeps the batches apart.
LAST_BATCH = LARGEST_SEED // _SEEDS - 1
_FEWEST_STEPS = 4


def _families(model: Puzzle[Any], steps: int, batch: int) -> Iterator[list[Puzzle[Any]]]:
    """A seeded puzzle, and its later positions, which are smaller. Only one of a family is ever set."""
    pack = pack_of(model.name)
    if not pack.recipes:
        for state, _, _ in islice(Survey(model), _SEEDS):
            yield [model.starting_from(model.spell(state))]
        return
    for seed in range(batch * _SEEDS, (batch + 1) * _SEEDS):
        if pack.for_paper:
            if made := pack.for_paper(Dice(seed), steps):
                yield [build(model.name, made)]
            continue
        for difficulty in list(DIFFICULTIES)[:2]:
            puzzle = build(model.name, generate(model.name, seed, difficulty))
            later = replay(puzzle, best(puzzle).moves).states[len(puzzle.opening) + 1 : -1]
            yield [puzzle, *(puzzle.starting_from(puzzle.spell(state)) for state in later)]


def _variations(model: Puzzle[Any], steps: int, moves: int, batch: int) -> Iterator[list[Puzzle[Any]]]:
    """Puzzles like the model and then, in case those are few, like the levels. Each is a family of one."""
    pack = pack_of(model.name)
    dice, levels = Dice(batch), [build(model.name, level.parameters) for level in pack.levels]

    def attempt(pattern: Puzzle[Any]) -> Parameters | None:
        if make := pack.for_large_set or pack.for_paper:
            return make(dice, steps)
        wanted = dice.pick((moves, dice.roll(2, min(steps, _LONGEST_ROUTE))))
        return pack.vary(dice, pattern, wanted) if pack.vary else None

    for tried in range(_TRIES):
        pattern = model if tried < _TRIES // 4 else dice.pick(levels)
        with suppress(BadInput):
            # To come up empty is common, and costs little beside a search.
            made = next(filter(None, (attempt(pattern) for _ in range(_REDRAWS))), None)
            yield [build(model.name, made)] if made else []


def _leeway(steps: int) -> int:
    """How much longer or shorter a trace may be, and still be like one of so many steps."""
    return max(1, steps // 6)


def _most_alike(lengths: list[int], steps: int, count: int) -> int:
    """The length to centre a large set on. To be like each other matters more than to be like the model."""

    def unevenness(centre: int) -> tuple[int, int]:
        furthest = sorted(abs(length - centre) for length in lengths)[count - 1]
        return max(0, furthest - _leeway(centre)), abs(centre - steps)

    return min(range(_FEWEST_STEPS, MOST_STEPS + 1), key=unevenness)


def class_set(
    model: Puzzle[Any], search_of: Callable[[Puzzle[Any]], Search[Any]], traced: Trace, count: int, batch: int
) -> list[Puzzle[Any]]:
    """So many, whose traces are as near as can be to the model's in length. A batch is always the same."""
    steps = max(len(traced.rows), _FEWEST_STEPS)
    is_large = count > _SMALL_SET
    if varies := is_large and pack_of(model.name).vary is not None:
        families = _variations(model, steps, max(2, len(traced.moves) - len(model.opening)), batch)
    else:
        families = _families(model, steps, batch)
    found: dict[Any, tuple[int, Puzzle[Any]]] = {}
    alike = 0
    for family in families:
        breathe()
        traces = ((trace(search_of(puzzle)), puzzle) for puzzle in family if puzzle.key not in found)
        # Nothing has yet made sure that a variation can be solved.
        fits = [
            (len(it.rows), puzzle) for it, puzzle in traces if it and it.rows and (it.route or not varies)
        ]
        if fits:
            length, puzzle = min(fits, key=lambda fit: abs(fit[0] - steps))
            found[puzzle.key] = length, puzzle
            alike += abs(length - steps) <= _leeway(steps)
        if alike == count:
            break
    if len(found) < count:
        raise BadInput(
            "too-few",
            "Frontier found only {found} different searches of this kind that fit on a worksheet. Ask for "
            "fewer, or choose another algorithm.",
            found=len(found),
        )
    centre = _most_alike([length for length, _ in found.values()], steps, count) if is_large else steps
    nearest = set(sorted(found, key=lambda key: abs(found[key][0] - centre))[:count])
    return [puzzle for key, (_, puzzle) in found.items() if key in nearest]
