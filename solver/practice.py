"""Small searches to do by hand, in which not every child is simply kept."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from solver.levels import pack_of
from solver.puzzle import Puzzle
from solver.puzzles import build
from solver.search import Search, offered
from solver.sharing import shared
from solver.survey import Survey
from solver.trace import VERDICTS, trace

_LEVELS, _POSITIONS = 4, 300  # How far to look, where no level will do as it stands.


def _candidates(name: str, algorithm: str) -> Iterator[Puzzle[Any]]:
    levels = [build(name, level.parameters) for level in pack_of(name).levels]
    levels = [level for level in levels if algorithm in offered(level)]
    yield from levels
    for level in levels[:_LEVELS]:
        for state, _, _ in islice(Survey(level), 1, _POSITIONS):
            yield level.starting_from(level.spell(state))


@shared({})
def small_search(name: str, algorithm: str, convention: str = "", ties: str = "") -> Puzzle[Any] | None:
    """The first level, or failing that position, that fits a worksheet and shows the most kinds of child."""
    best, most = None, -1
    for puzzle in _candidates(name, algorithm):
        search = Search(puzzle, algorithm, convention=convention, ties=ties)
        if (traced := trace(search)) and traced.rows:
            wanted = {VERDICTS[verdict] for verdict in search.loop.judges}
            shown = len(traced.verdicts & wanted)
            if shown > most:
                best, most = puzzle, shown
            if shown == len(wanted):
                break
    return best
