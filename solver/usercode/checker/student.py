"""A student's search, as something to call: in its host, on a graph of our choosing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, Protocol

from solver.problem import Cost
from solver.text import say
from solver.usercode.checker import cases
from solver.usercode.checker.case import Case
from solver.usercode.checker.claims import Claim
from solver.usercode.checker.shapes import Function, Reading, Shape
from solver.usercode.errors import Place, UserCodeError, places_in, trouble_from
from solver.usercode.host import Ask, Host


class Limits(NamedTuple):
    lines: int
    seconds: float


# On these graphs a search runs a few hundred lines.
GENEROUS = Limits(1_500_000, 0.4)
TIGHT = Limits(20_000, 0.4)
_SECONDS_TO_RELOAD = 4

NEVER_ENDS = "endless", "recursion"
_FATAL = "time", "memory", "crash"


@dataclass(frozen=True)
class Answer:
    kind: Literal["nothing", "found", "cost", "vertices", "node", "moves", "order"]
    steps: Sequence[Any]
    """The names of the vertices; or each move's two ends."""
    costs: Sequence[float]
    """The cost that it gave, if it gave one."""
    shown: str


@dataclass(frozen=True)
class Run:
    """It has an answer, or trouble."""

    answer: Answer | None = None
    trouble: UserCodeError | None = None
    looks: Sequence[str] = ()
    """The vertices whose neighbours it went through, in order."""
    readings: Mapping[Reading, tuple[Any, Sequence[Any]]] = field(default_factory=dict)
    """What could be made of all that it returned, printed and left."""
    returned: str = ""
    has_estimated: bool = False
    is_berkeley: bool = False
    misuses: Mapping[str, Place] = field(default_factory=dict)
    printed: str = ""
    lines: int = 0
    seconds: float = 0

    def answer_by(self, shape: Shape) -> Answer:
        reads: list[Any] = [
            self.readings.get(reading, ("nothing", ())) for reading in shape.readings or [("", "", "")]
        ]
        costs = [cost for kind, steps in reads if kind == "cost" for cost in steps]
        kind, steps = reads[0]
        return Answer(kind, () if kind == "cost" else steps, costs, self.returned)

    @property
    def was_fatal(self) -> bool:
        """Whether it cost the child its life, which is too slow to do often."""
        return bool(self.trouble and self.trouble.code in _FATAL)

    @property
    def never_ends(self) -> bool:
        return bool(self.trouble and self.trouble.code in NEVER_ENDS)


class Layout(Protocol):
    """A whole graph."""

    @property
    def start(self) -> str: ...

    @property
    def goal(self) -> str: ...

    @property
    def neighbours(self) -> dict[str, dict[str, Cost]]: ...

    @property
    def estimates(self) -> Mapping[str, Cost]: ...


def _plain(graph: Layout) -> tuple[object, ...]:
    extent = graph.extent if isinstance(graph, Case) else (0, 0)
    return graph.start, graph.goal, graph.neighbours, dict(graph.estimates), extent


class Student:
    shape: Shape
    """How it is called, once that is being found out."""

    def __init__(self, host: Host, function: Function, claim: Claim) -> None:
        self.host, self.function, self.claim = host, function, claim
        self.surveys = 0
        """How often it goes through the whole graph before it searches, to copy it or to check it."""
        self.seconds = 0.0
        """Of the processor's, that its code has used."""

    @property
    def takes_problem(self) -> bool:
        return self.shape.takes("problem")

    def adapted(self, case: Case) -> Case:
        return cases.adapted(case, self.claim, self.shape)

    def is_fair(self, case: Case) -> bool:
        return cases.is_fair(case, self.claim, self.shape)

    def forget(self) -> None:
        """Put the file back as it was when it had just been loaded."""
        try:
            self.host.call("reload", seconds=_SECONDS_TO_RELOAD)
        except UserCodeError:  # Not every file can be run twice.
            self.host.close()

    def run(self, graph: Layout, limits: Limits = GENEROUS, shape: Shape | None = None) -> Run:
        return self._without_surveys(self._attend(_plain(graph), limits, shape or self.shape), graph)

    def run_unbounded(
        self, start: str, goal: str, estimates: Mapping[str, Cost], supply: Ask, limits: Limits
    ) -> Run:
        """`supply` gives some names' edges, and any new estimates. With no edges, the search is stopped."""
        return self._attend((start, goal, {}, estimates, (0, 0)), limits, self.shape, supply)

    def spell_call(self, graph: Layout) -> str | None:
        """As Python, for its author to paste and try, if all that it is given can be so written."""
        is_passed = all(via == "argument" for via, _, _ in self.shape.roles) and "." not in self.function.name
        is_literal = self.shape.written.written[0] in "[{" and not self.shape.takes("estimate", "successors")
        if not is_passed or not is_literal:
            return None
        return str(self.host.call("spell_call", self._call(self.shape), *_plain(graph)))

    def _call(self, shape: Shape) -> dict[str, Any]:
        return {"function": self.function.name, "required": self.function.required, **shape._asdict()}

    def _without_surveys(self, run: Run, graph: Layout) -> Run:
        if not self.surveys:
            return run
        count = len(graph.neighbours)
        if self.surveys > 1 or set(run.looks[:count]) != graph.neighbours.keys():
            return replace(run, looks=())  # There is no telling which looks were the search's.
        looks = list(run.looks[count:])
        # If the survey ended at the start, the search's first look was taken for the same one.
        return replace(run, looks=looks if looks[:1] in ([], [graph.start]) else [graph.start, *looks])

    def _attend(
        self, graph: tuple[object, ...], limits: Limits, shape: Shape, supply: Ask | None = None
    ) -> Run:
        call = self._call(shape) | limits._asdict()
        try:
            report = self.host.call("run", call, *graph, seconds=2 * limits.seconds + 0.4, on_ask=supply)
        except UserCodeError as trouble:
            return Run(trouble=trouble)
        self.seconds += report["seconds"]
        fault, misuses = report.pop("fault"), report.pop("misuses")
        places = {how: places_in(where, self.host.path) for how, where in misuses.items()}
        run = Run(
            trouble=fault and self._trouble(fault),
            misuses={how: where[-1] for how, where in places.items() if where},
            **report,
        )
        return run if fault else replace(run, answer=run.answer_by(shape))

    def _trouble(self, fault: dict[str, Any]) -> UserCodeError:
        what = {
            "endless": say("It was still running here when it was stopped."),
            "recursion": say("It calls itself until Python stops it."),
            "stuck": say("It waits for ever on an empty queue. A queue.Queue is always true: ask empty()."),
            "too-large": say(
                "It goes through the whole graph, and this one is too large for that. Try a smaller puzzle."
            ),
        }.get(fault["code"])
        path = self.host.path
        return (
            UserCodeError(fault["code"], what, path, places_in(fault, path))
            if what
            else trouble_from(fault, path)
        )
