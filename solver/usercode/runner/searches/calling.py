"""One call of a search."""

import inspect
import random
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from math import inf
from types import ModuleType
from typing import Any

from .. import wire
from ..faults import Fault, fault_of
from ..limits import Endless, LineLimit, Stuck, clock
from ..printing import captured
from . import outputs
from .answers import READERS, shown
from .forms import FORMS
from .graphs import EdgeCosts, Estimates, TooLarge
from .scripts import assign_again, failure_behind, reload, scripts
from .world import Edges, World

Call = dict[str, Any]
"""A `function`'s name, the fields of a `solver.usercode.checker.shapes.Shape`, and limits."""

_STOPS = {Endless: "endless", Stuck: "stuck", RecursionError: "recursion", TooLarge: "too-large"}
_MOST_WANTED = 256
_MOST_SHOWN = 600


def _table(world: World, value: Any) -> Any:
    if isinstance(world.start, int):
        return [value] * (len(world.names) + (world.style == "from-one"))
    return {world.vertex(name): value for name in world.names}


_VALUES: dict[str, Callable[[World], Any]] = {
    "start": lambda world: world.start,
    "goal": lambda world: world.goal,
    "goals": lambda world: [world.goal],
    "goal test": lambda world: lambda state, *rest: world.must_name(state) == world.name_of(world.goal),
    "estimate": Estimates,
    "costs": EdgeCosts,
    "size": lambda world: world.size[0] or len(world.names),
    "width": lambda world: world.size[0],
    "height": lambda world: world.size[1],
    "vertices": lambda world: [world.vertex(name) for name in world.names],
    "limit": lambda world: len(world.names) + 1 if not world.fetch else outputs.LONGEST,
}
"""What is given for each role but that of the graph itself."""
SCRATCH: dict[str, Callable[[World], Any]] = {
    "zero": lambda world: 0,
    "nothing": lambda world: None,
    "set": lambda world: set(),
    "list": lambda world: [],
    "dict": lambda world: {},
    "deque": lambda world: deque(),
    "route so far": lambda world: [world.start],
    "flags": lambda world: _table(world, False),
    "infinities": lambda world: _table(world, inf),
}
"""And for those that a search uses for its own notes."""


def _world(call: Call, start: str, goal: str, edges: Edges, estimates: Any, size: Any) -> World:
    has_start = any(role == "start" for _, _, role in call["roles"])
    world = World(start, goal, edges, estimates, call["style"], has_start)
    world.size = size
    if not edges:
        world.fetch = _fetcher(world)
    return world


def _given(module: ModuleType, call: Call, world: World) -> dict[str, dict[str, Any]]:
    """By the way that each is passed, and then by name."""

    def value(role: str) -> Any:
        if make := _VALUES.get(role) or SCRATCH.get(role):
            return make(world)
        made = FORMS[call["form"]].make(world, module)
        return (
            (lambda state, *rest: made[world.vertex(world.must_name(state))])
            if role == "successors"
            else made
        )

    given: dict[str, dict[str, Any]] = {via: {} for via in ("argument", "constructor", "attribute", "global")}
    for via, name, role in call["roles"]:
        if via in given:
            given[via][name] = value(role)
        elif role == "successors":
            world.rows = FORMS[call["form"]].make(world, module)
    return given


def _bind(function: Any, named: dict[str, Any], is_positional: set[str]) -> tuple[list[Any], dict[str, Any]]:
    in_order = [value for name, value in named.items() if name in is_positional]
    with suppress(TypeError, ValueError):
        for name, parameter in inspect.signature(function).parameters.items():
            if parameter.kind is parameter.KEYWORD_ONLY and name in is_positional:
                return [], named
    return in_order, {name: value for name, value in named.items() if name not in is_positional}


def _invoke(module: ModuleType, call: Call, world: World, left: dict[str, Any]) -> Any:
    """`left` gets the variables in which it may have left an answer."""
    given = _given(module, call, world)
    for each in scripts:  # A helper in another file reads that file's variables.
        vars(each).update({k: v for k, v in given["global"].items() if each is module or k in vars(each)})
    assign_again(module, call["variables"], given["global"])
    owner, _, name = call["function"].rpartition(".")
    holder: Any = module
    if owner:
        holder = getattr(module, owner)(**given["constructor"])
        if any(role == "builder" for _, _, role in call["roles"]):
            FORMS[call["form"]].make(world, holder)
        for attribute, value in given["attribute"].items():
            setattr(holder, attribute, value)
    function = getattr(holder, name)
    in_order, named = _bind(function, given["argument"], call["required"])
    returned = outputs.drained(function(*in_order, **named))
    left |= {name: vars(module).get(name) for name in call["variables"]}
    left |= getattr(holder, "__dict__", {}) if owner else {}
    left |= given["argument"]
    for _, name, role in call["roles"]:
        if role not in SCRATCH:
            left.pop(name, None)
    return returned


def run(module: ModuleType, call: Call, *graph: Any) -> dict[str, Any]:
    """The fields of a `solver.usercode.checker.student.Run`. With no edges, it asks for them as it goes."""
    began, world = clock.seconds(), _world(call, *graph)
    if not call["readings"]:
        reload(module)
    random.seed(0)  # A search may shuffle, and its failure must still repeat.
    limit, fault, left = LineLimit(call["lines"], call["seconds"]), None, dict[str, Any]()
    readings, value = {}, ""
    try:
        with captured() as screen, limit:
            returned = _invoke(module, call, world, left)
            value = shown(returned)
        readings = _read(call["readings"], world, returned, screen.getvalue(), left)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        fault = _fault(error)
    return {
        "readings": readings,
        "returned": value,
        "fault": fault,
        "looks": world.looks,
        "has_estimated": world.has_estimated,
        "is_berkeley": world.is_berkeley,
        "misuses": world.misuses,
        "printed": screen.getvalue()[:_MOST_SHOWN],
        "lines": limit.lines,
        "seconds": clock.seconds() - began,
    }


def _fault(error: BaseException) -> Fault:
    if isinstance(error, NameError) and (behind := failure_behind(error.name)):
        return behind | {"code": behind["code"] if behind["code"] != "error" else "not-loaded"}
    fault = fault_of(error)
    return fault | {"code": _STOPS.get(type(error), fault["code"])}


def _read(wanted: Any, world: World, returned: Any, printed: str, left: dict[str, Any]) -> dict[Any, Any]:
    """What each (source, place, reader) makes of it. With none wanted, all that make anything of it."""
    sources = {"returned": outputs.returned(returned), "left": left}
    if not wanted or any(source == "printed" for source, _, _ in wanted):
        sources["printed"] = outputs.printed(printed, world)
    every = ((source, place, reader) for source in sources for place in sources[source] for reader in READERS)
    found = {}
    for source, place, reader in wanted or every:
        value = sources[source].get(place)
        with suppress(Exception):  # It may be anything at all.
            read = READERS[reader].read(value, world)
            if not read and wanted and source == "returned" and world.start == world.goal:
                read = READERS[reader].read(returned, world)  # An early return often has another form.
            if read:
                found[source, place, reader] = read
    return found


def spell_call(module: ModuleType, call: Call, *graph: Any) -> str:
    """That same call, as Python."""
    function = call["function"]
    given = _given(module, call, _world(call, *graph))["argument"]
    in_order, named = _bind(getattr(module, function), given, call["required"])
    arguments = [*map(repr, in_order), *(f"{keyword}={value!r}" for keyword, value in named.items())]
    return f"{function}({', '.join(arguments)})"


def _fetcher(world: World) -> Callable[[str], None]:
    waiting: dict[str, None] = {}
    noted = 0

    def fetch(name: str) -> None:
        nonlocal noted
        # What it has seen and not yet asked for is asked for now too, which saves most of the journeys.
        for looked in world.looks[noted:]:
            waiting.update(dict.fromkeys(world.edges.get(looked, ())))
        noted = max(len(world.looks) - 1, 0)
        wants = {name: None}
        while waiting and len(wants) < _MOST_WANTED:
            del waiting[oldest := next(iter(waiting))]
            if oldest not in world.edges:
                wants[oldest] = None
        edges, estimates = wire.ask_caller(list(wants))
        if not edges:
            raise Endless
        world.edges |= edges
        world.estimates |= estimates

    return fetch
