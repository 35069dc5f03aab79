"""Small searches to do by hand, in which not every child is simply kept."""

from collections.abc import Iterator, Sequence
from itertools import islice
from operator import itemgetter
from typing import Any

from cachetools import LRUCache

from solver.analysis.survey import Survey
from solver.explain.trace import VERDICTS, trace
from solver.puzzle import Puzzle
from solver.puzzles import build, pack_of
from solver.runtime.cache import shared
from solver.search import Search, offered

_LEVELS, _POSITIONS = 4, 300  # How far to look, where no level will do as it stands.


def _candidates(name: str, algorithm: str) -> Iterator[Puzzle[Any]]:
    levels = [build(name, level.parameters) for level in pack_of(name).levels]
    levels = [level for level in levels if algorithm in offered(level)]
    yield from levels
    for level in levels[:_LEVELS]:
        for state, _, _ in islice(Survey(level), 1, _POSITIONS):
            yield level.starting_from(level.spell(state))


@shared(LRUCache(512), key=lambda name, *search: (build(name).key, *search))  # An open file can change.
def _best_of(name: str, algorithm: str, convention: str, ties: str) -> tuple[int, Puzzle[Any] | None]:
    """The first level, or else position, that fits a worksheet and lacks the fewest kinds of child."""
    least, best = len(VERDICTS), None
    for puzzle in _candidates(name, algorithm):
        search = Search(puzzle, algorithm, convention=convention, ties=ties)
        if (traced := trace(search)) and traced.rows:
            lacking = len({VERDICTS[verdict] for verdict in search.loop.judges} - traced.verdicts)
            if lacking < least:
                least, best = lacking, puzzle
            if not lacking:
                break
    return least, best


def small_search(
    names: Sequence[str], algorithm: str, convention: str = "", ties: str = ""
) -> Puzzle[Any] | None:
    """From the first of these puzzles that has as good a one as any. Some never meet a state twice."""
    found = []
    for name in names:
        found.append(_best_of(name, algorithm, convention, ties))
        if not found[-1][0]:
            break
    return min(found, key=itemgetter(0))[1]
