"""A table of a problem, with what a puzzle needs around it."""

from collections.abc import Hashable, Sequence
from functools import partial
from pathlib import Path

from solver.analysis.survey import Survey
from solver.mixins.estimates import Estimate
from solver.problem import no_estimate
from solver.puzzle import Cost, Puzzle, Step, Traits
from solver.text import Text, say_n
from solver.usercode.problem.table import Table

_LONGEST_TITLE, _LONGEST_RULES = 40, 300


def as_written(words: str) -> Text:
    """A user's own words, which no catalogue or format may touch."""
    return Text("{words}", {"words": words})


def title_and_rules(doc: str) -> tuple[str, str]:
    """A docstring's first paragraph is a title if it is short, and the next the rules. Either may be ""."""
    first, second, *_ = (" ".join(paragraph.split()) for paragraph in [*doc.split("\n\n"), ""])
    title, rules = (first.rstrip(".。"), second) if len(first) <= _LONGEST_TITLE else ("", first)
    return title, rules[:_LONGEST_RULES] + "…" * (len(rules) > _LONGEST_RULES)


class UserPuzzle(Puzzle[int]):
    """A puzzle that was written as a problem file."""

    start = 0

    def __init__(self, table: Table, path: Path) -> None:
        self._table, self._path = table, path
        self.parameters = {"problem": path.stem}
        title, self._rules = title_and_rules(table.doc)
        vars(self)["title"] = self._worded(title or path.stem)
        if table.usual_estimate:
            self.traits = Traits(usual_estimate=table.usual_estimate)
        if not table.has_estimate:
            self.estimate = no_estimate  # type: ignore[method-assign]

    def _worded(self, words: str) -> Text:
        return as_written(words)

    def moves(self, state: int) -> list[Step[int]]:
        return self._table.moves(state)

    def is_goal(self, state: int) -> bool:
        return bool(self._table.fact("goal", state))

    def estimate(self, state: int) -> Cost:
        guess: Cost = self._table.fact("estimate", state)
        return guess

    def named_estimates(self) -> Sequence[Estimate]:
        return [
            Estimate(
                name,
                as_written(name),
                as_written(doc.partition("\n\n")[0][:_LONGEST_RULES] or name),
                partial(self._table.fact, f"estimate {name}"),
            )
            for name, doc in self._table.estimates.items()
        ] or super().named_estimates()

    @property
    def key(self) -> Hashable:
        return self._table.serial, self.start

    def name_state(self, state: int) -> str:
        return str(self._table.fact("name", state))

    def spell(self, state: int) -> str:
        """Its name, and then its picture if it has one. A picture alone might not tell two states apart."""
        return "\n".join(filter(None, (self.name_state(state), self._table.fact("picture", state))))

    def read(self, spelled: str) -> int | None:
        name = spelled.partition("\n")[0]
        return next((state for state, _, _ in Survey(self) if self.name_state(state) == name), None)

    def setup(self) -> dict[str, object]:
        return {"named": True, "start": self.spell(0)}

    def summary(self) -> Text:
        return as_written(self._path.name)

    def rules(self) -> Text:
        return self._worded(self._rules) if self._rules else super().rules()

    def amount(self, cost: Cost) -> Text:
        return self.count_moves(int(cost)) if self._table.costs <= {1} else super().amount(cost)

    def count_moves(self, moves: int) -> Text:
        return say_n("{n} move", "{n} moves", moves)
