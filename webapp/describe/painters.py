"""What a page needs from the server to draw a puzzle, and to word its costs without asking again."""

import re
from collections.abc import Callable
from typing import Any

from solver import Puzzle
from solver.text import Text
from webapp.core.paths import STATIC
from webapp.language import translate

_SAMPLES = 987_654, 876_543  # No sentence has these in it by chance.


def painter_setup(puzzle: Puzzle[Any]) -> dict[str, object]:
    """The puzzle's own setup and, under `common`, what static/js/boards/types.js describes."""
    painter = STATIC / "js" / "boards" / f"{puzzle.name}.js"
    common = {
        "plain": not painter.is_file(),
        "mayBeImpossible": not puzzle.traits.always_solvable,
        "amount": _wording(puzzle.amount),
        "countMoves": _wording(puzzle.count_moves),
    }
    return {**puzzle.setup(), "common": common}


def _wording(word: Callable[[int], Text]) -> list[str]:
    """For 0, for 1, and for any other n, with blanks: "{0} steps ({1} words)" has n and n + 1 in it."""
    pattern, check = (_blanked(translate(word(sample)), sample) for sample in _SAMPLES)
    # Hours and minutes, say, cannot be made by filling in blanks. The bare number is at least true.
    return [translate(word(0)), translate(word(1)), pattern if pattern == check else "{0}"]


def _blanked(sentence: str, sample: int) -> str:
    def blank(number: re.Match[str]) -> str:
        more = int(number[0].replace(",", "")) - sample
        return f"{{{more}}}" if abs(more) < 100 else number[0]

    return re.sub(r"[0-9]{3},?[0-9]{3}", blank, sentence)
