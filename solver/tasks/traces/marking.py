"""Marking a trace by the fewest mistakes that explain it.

A wrong row can often be read in several ways: a state taken too soon, or the one before it left out. Each
reading is followed, from where it leaves the student, and the kindest is the one that counts.
"""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from solver.runtime.pace import breathe
from solver.search.facts import CHEAPER, NEW, NUMBER, SEEN, STATE, Entry, G, route_of
from solver.search.loops import EARLY_GOAL
from solver.tasks.task import Answer, Mark, Mistake, Task
from solver.tasks.traces import diagnosis
from solver.tasks.traces.answers import MOST_ROWS, Row, read_cost, read_rows, spell_rows
from solver.tasks.traces.diagnosis import KINDS, RowMistake
from solver.tasks.traces.progress import Child, Progress, Referee
from solver.tasks.traces.rules import asks_costs, insist_on_traceable, states_ties
from solver.text import excerpt, say, say_n

_MOST_READINGS = 8  # That have a mistake. Those with none are all followed.
_MOST_SINGLE = 60  # The same, in looking for one mistake that explains everything.
_MOST_LEFT_OUT = 3  # In a row.


class _Reading(NamedTuple):
    progress: Progress
    mistakes: tuple[RowMistake, ...] = ()
    lost: int = 0
    unwritten: int = 0
    """Steps that the student left out. They are among the `lost`."""
    has_goal: bool = False
    """Whether the goal has been written, before its turn."""
    owed: str | None = None
    """The state of the last step that was left out. To write it later is no second mistake."""

    def then(self, progress: Progress, *made: RowMistake) -> "_Reading":
        """One more row. However many mistakes it has, it is one step."""
        return self._replace(progress=progress, mistakes=self.mistakes + made, lost=self.lost + bool(made))

    def leaving_out(self, progress: Progress, mistake: RowMistake) -> "_Reading":
        lost, unwritten = self.lost + mistake.steps, self.unwritten + mistake.steps
        return self._replace(
            progress=progress, mistakes=(*self.mistakes, mistake), lost=lost, unwritten=unwritten
        )


class _Marker:
    def __init__(self, task: Task, rows: list[Row]) -> None:
        self.search, self.rows, self.asks_costs = task.search(), rows, asks_costs(task)
        insist_on_traceable(self.search)
        self.referee, self.puzzle = Referee(self.search, states_ties(task)), self.search.puzzle
        self._is_thorough = False
        self.steps = sum(1 for _ in islice(self.search, MOST_ROWS))

    def kindest(self) -> _Reading:
        """The likely readings are enough, unless one mistake that did not show at once explains several."""
        likely = min(self._read(), key=self._rank)
        if likely.lost < 2:
            return likely
        self._is_thorough = True
        return min([likely, *self._read()], key=self._rank)

    def _read(self) -> Iterator[_Reading]:
        readings = [_Reading(self.referee.start)]
        for number in range(len(self.rows)):
            breathe()
            readings = self._fewest(self._readings_of_row(readings, number))
        return map(self._finished, readings)

    def _rank(self, reading: _Reading) -> tuple[int, int]:
        return reading.lost, reading.unwritten

    def _fewest(self, readings: Iterable[_Reading]) -> list[_Reading]:
        distinct: dict[Hashable, _Reading] = {}
        ranked = sorted(readings, key=self._rank)
        for reading in ranked:
            most_lost, room = (1, _MOST_SINGLE) if self._is_thorough else (ranked[0].lost + 1, _MOST_READINGS)
            if reading.lost > most_lost or (reading.lost and len(distinct) >= room):
                break
            distinct.setdefault(self._outlook(reading) if len(ranked) > 1 else None, reading)
        return list(distinct.values())

    def _outlook(self, reading: _Reading) -> Hashable:
        """Equal for readings that would mark the rest alike."""
        progress = reading.progress
        waiting = tuple(
            (*(node[STATE] for node in route_of(entry)), entry[G], entry[NUMBER] in progress.doubtful)
            for entry in progress.waiting
        )
        is_unordered = self.search.frontier.order == "least"
        return (
            frozenset(waiting) if is_unordered else waiting,
            len(progress.steps),
            reading.has_goal,
            reading.owed,
        )

    def _readings_of_row(self, readings: list[_Reading], number: int) -> Iterator[_Reading]:
        """With no step left out before it, then with one, and so on."""
        name = self.rows[number].taken
        for left_out in range(_MOST_LEFT_OUT + 1):
            astray: list[_Reading] = []
            for reading in readings:
                if reading.progress.is_over:
                    yield self._after_the_end(reading, number)
                    continue
                if name == reading.owed and not left_out:
                    yield reading._replace(owed=None, unwritten=reading.unwritten - 1)
                due = self.referee.due(reading.progress)
                in_turn = list(self._in_turn(reading.progress, due, name))
                for progress, entry in in_turn:
                    yield from self._expanding(reading._replace(progress=progress), entry, number)
                if (not reading.lost) if self._is_thorough else (not in_turn):
                    yield from self._out_of_turn(reading, number) if not left_out else ()
                    astray += self._passing_over(reading, due, number, left_out)
            readings = self._fewest(astray)

    def _named(self, entries: Iterable[Entry], name: str) -> list[Entry]:
        return [entry for entry in entries if self.puzzle.spell(entry[STATE]) == name]

    def _met(self, progress: Progress, name: str) -> list[Entry]:
        children = (child.entry for step in progress.steps for child in step.children)
        return self._named([self.referee.root, *children], name)

    def _in_turn(self, progress: Progress, due: list[Entry], name: str) -> Iterator[tuple[Progress, Entry]]:
        for entry in self._named(due, name):
            yield progress, entry
        for entry in self._named((it for it in progress.waiting if it[NUMBER] in progress.doubtful), name):
            yield progress, entry
            # A student who overlooked it may have come to it again, by a way that the loop skips.
            for step in progress.steps:
                for child in step.children:
                    if child.verdict == SEEN and child.entry[STATE] == entry[STATE]:
                        yield progress.without(entry), child.entry

    def _out_of_turn(self, reading: _Reading, number: int) -> Iterator[_Reading]:
        progress, name = reading.progress, self.rows[number].taken
        ways = self._named(self.referee.live(progress), name)
        if self._is_thorough or not ways:
            due = {entry[NUMBER] for entry in self.referee.due(progress)}
            ways = [entry for entry in self._met(progress, name) if entry[NUMBER] not in due]
        if not ways:
            yield reading.then(
                progress, diagnosis.wrong_state(self.referee, progress, None, excerpt(name), number)
            )
        for entry in ways:
            mistake = diagnosis.wrong_state(self.referee, progress, entry, self._name(entry), number)
            if not self.puzzle.is_goal(entry[STATE]):
                yield from self._expanding(reading, entry, number, mistake)
            elif number + 1 < len(self.rows):
                yield reading.then(progress, mistake)._replace(has_goal=True)
            else:  # What it loses is the steps that were still to come.
                yield reading._replace(has_goal=True)

    def _passing_over(
        self, reading: _Reading, due: list[Entry], number: int, before: int
    ) -> Iterator[_Reading]:
        """The student did the step and did not write it, or overlooked the entry."""
        progress, name = reading.progress, self.rows[number].taken
        is_goal = any(self.puzzle.is_goal(entry[STATE]) for entry in self._met(progress, name))
        for entry in due[:_MOST_LEFT_OUT]:
            code = "goal-queued" if is_goal else "left-out"
            mistake = RowMistake(code, say("{state} was to be taken first.", state=self._name(entry)), number)
            if not (done := self.referee.take(progress, entry)).is_over:
                yield reading.leaving_out(done, mistake)._replace(owed=self.puzzle.spell(entry[STATE]))
            if not (is_goal and before):  # Or a jump to the goal would be cheap.
                yield reading.leaving_out(progress.doubting([entry]), mistake)

    def _after_the_end(self, reading: _Reading, number: int) -> _Reading:
        """Going on is one mistake, however far. A goal that was never taken may be written all the same."""
        name, progress = self.rows[number].taken, reading.progress
        last = progress.steps[-1].taken[STATE]
        if self.search.loop is EARLY_GOAL and not reading.has_goal:
            goals = (child for _, child, _ in self.puzzle.moves(last) if self.puzzle.is_goal(child))
            if name in map(self.puzzle.spell, goals):
                return reading._replace(has_goal=True)
        if any(mistake.code == "past-goal" for mistake in reading.mistakes):
            return reading._replace(unwritten=reading.unwritten - 1)
        says = say("The search was over at {state}.", state=self.puzzle.name_state(last))
        return reading.then(progress, RowMistake("past-goal", says, number))

    def _expanding(
        self, reading: _Reading, entry: Entry, number: int, *made: RowMistake
    ) -> Iterator[_Reading]:
        progress, children = self.referee.expanded(reading.progress, entry)
        if self.rows[number].joining is None or self.puzzle.is_goal(entry[STATE]):
            yield reading.then(progress.after(entry, children), *made)
            return
        # A wrong sum is either carried forward, or was only written down wrongly.
        for is_carried in True, False:
            after, found = self._as_written(progress, entry, children, number, is_carried)
            yield reading.then(after, *made, *found)
            if not found or not self.asks_costs:
                return

    def _as_written(
        self, progress: Progress, taken: Entry, children: list[Child], number: int, is_carried: bool
    ) -> tuple[Progress, list[RowMistake]]:
        """A row of a table. Where two moves lead to one state, the cheaper is the one that is marked."""
        typed: dict[str, list[Any]] = {}
        for name, cost in self.rows[number].joining or ():
            typed.setdefault(name, []).append(read_cost(cost))
        children, found, touched, dropped = list(children), list[RowMistake](), set(), set[int]()
        for state in dict.fromkeys(child.entry[STATE] for child in children):
            places = [place for place, child in enumerate(children) if child.entry[STATE] == state]
            place = min(places, key=lambda place: (children[place].verdict == SEEN, children[place].cost))
            child, costs = children[place], typed.pop(self.puzzle.spell(state), [])
            is_wrong = self.asks_costs and not any(diagnosis.is_near(cost, child.entry[G]) for cost in costs)
            if not costs and child.verdict != SEEN:
                found.append(diagnosis.dropped(self.referee, child, number))
                dropped |= {children[each].entry[NUMBER] for each in places}
            elif costs and is_wrong:
                found.append(diagnosis.wrong_sum(self.referee, child, costs, number))
                if is_carried and costs[0] is not None:
                    children[place] = child = self.referee.costing(child, costs[0])
                    # It is now the best that they know of, even if it came out dearer than those before.
                    dropped |= progress.untaken_ways(state) if child.verdict == CHEAPER else set()
                if child.verdict == NEW and len(places) == 1:
                    continue
            elif costs and child.verdict == SEEN:
                says = say("{state} has been met before, so it is skipped.", state=self._name(child.entry))
                found.append(RowMistake("kept-seen", says, number))
            else:
                continue
            touched.add(state)
            children[place] = child._replace(verdict=NEW)
        # A search that stops at a child never comes to the later ones, so either answer will do for those.
        others = (
            {self.puzzle.spell(child) for _, child, _ in self.puzzle.moves(taken[STATE])} if typed else ()
        )
        for name in [name for name in typed if name not in others]:
            says = say("No move leads from {near} to {far}.", near=self._name(taken), far=excerpt(name))
            found.append(RowMistake("not-a-child", says, number))
        after = replace(progress.after(taken, children), dropped=progress.dropped | dropped)
        return after.doubting([entry for entry in after.waiting if entry[STATE] in touched]), found

    def _finished(self, reading: _Reading) -> _Reading:
        """Each step that the search would still have taken is lost."""
        progress, missing = reading.progress, list[Entry]()
        while len(missing) < self.steps and (due := self.referee.due(progress)):
            goals = [entry for entry in due if self.puzzle.is_goal(entry[STATE])]
            if goals and reading.has_goal:
                break
            missing.append((goals or due)[0])
            progress = self.referee.take(progress, missing[-1])
        if not missing:
            return reading
        is_queued = any(self.puzzle.is_goal(entry[STATE]) for entry in reading.progress.waiting)
        says = say_n(
            "{n} more step was to come, with {state}.",
            "{n} more steps were to come, beginning with {state}.",
            len(missing),
            state=self._name(missing[0]),
        )
        row = len(self.rows) - reading.has_goal
        mistake = RowMistake("goal-queued" if is_queued else "unfinished", says, row, len(missing))
        return reading.leaving_out(progress, mistake)

    def _name(self, entry: Entry) -> str:
        return self.puzzle.name_state(entry[STATE])


def mark_trace(task: Task, answer: Answer) -> Mark:
    rows = read_rows(task.kind, answer)
    marker = _Marker(task, rows)
    reading = marker.kindest()
    if not reading.mistakes:
        return Mark(1)
    given = task.kind == "order"  # An order's first state earns nothing: it is the start.
    steps = max(marker.steps - given, 1)
    own = min(len(rows) + reading.unwritten - given, steps)
    # A mistake may shorten the search. The steps that it saves are forgiven once, and only up to a half.
    is_forgiven = reading.lost == 1 and own > max(1, steps / 2)
    share = max((steps if is_forgiven else own) - reading.lost, 0) / steps
    mistakes = (
        Mistake(code, KINDS[code], says, task.address | spell_rows(task.kind, rows[: row + 1]), row)
        for code, says, row, _ in reading.mistakes
    )
    return Mark(share, tuple(mistakes))
