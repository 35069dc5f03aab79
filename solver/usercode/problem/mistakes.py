"""The mistakes that `runner.explore` finds in a problem, in words."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from solver.text import say
from solver.usercode.errors import UserCodeError, places_in

_WORDS = {
    "no-problem": say(
        "It has no {part}. A problem file defines start, moves(state) and is_goal(state), or else problem."
    ),
    "missing-part": say("The problem has no {part}."),
    "not-a-function": say("{part} must be a function."),
    "bad-parameters": say("{function} must take one argument, the state."),
    "problem-class": say("problem is the class itself. Make one of it: problem = {kind}(…)."),
    "list-state": say(
        "A state cannot be or hold a list, as {state} does: a list can change, so no seen set can keep it. "
        "Use a tuple."
    ),
    "set-state": say(
        "A state cannot be or hold a set, as {state} does: a set can change, so no seen set can keep it. "
        "Use a frozenset."
    ),
    "dict-state": say(
        "A state cannot be or hold a dict, as {state} does: a dict can change, so no seen set can keep it. "
        "Use a tuple or a frozen dataclass."
    ),
    "unfrozen-state": say("A state must never change, so {kind} needs @dataclass(frozen=True)."),
    "unhashable-state": say("No seen set can keep a {kind}. Use a tuple, or give its class a __hash__."),
    "no-equality": say(
        "Two {kind} states that are alike count as different, so a search never knows one again. "
        "Use a frozen dataclass, or give the class __eq__ and __hash__."
    ),
    "changed-state": say(
        "{function} changes the state that it is given, which the search still needs. Change a copy instead."
    ),
    "no-moves": say(
        "{function} returns nothing for {state}. Is a return missing? Where there is no move, return []."
    ),
    "returns-nothing": say("{function} returns nothing for {state}. Is a return missing?"),
    "not-a-list": say("{function} must return a list of moves, or yield them. For {state} it gives {given}."),
    "endless-moves": say("{function} gives more than {most} moves from {state}. Does it ever stop?"),
    "moves-differ": say(
        "{function} gave different moves when it was asked twice about {state}. It must depend on the state "
        "alone, not on chance or on earlier calls. The search keeps the seen set for you."
    ),
    "bad-move": say("A move must be (name, child) or (name, child, cost), not {given}."),
    "bad-successor": say("A successor must be (child, action, cost), not {offer}."),
    "negative-cost": say(
        "The move “{move}” from {state} has a negative cost, {given}. A cost must be zero or more, or a "
        "longer route could always turn out cheaper."
    ),
    "bad-cost": say("The cost of “{move}” from {state} must be a number from 0 to 10¹⁵, not {given}."),
    "cost-not-added": say("path_cost must return the cost so far, which it is given, plus that of one move."),
    "bad-estimate": say("{function} must return a number, zero or more. For {state} it gives {given}."),
    "estimate-name": say(
        "Each of the estimates needs a name of its own, other than zero. {name} will not do."
    ),
    "bad-picture": say("{function} must return text, not print it. For {state} it gives {given}."),
}


def trouble_of(mistake: dict[str, Any], path: Path) -> UserCodeError:
    what = replace(_WORDS[mistake["code"]], values=mistake["values"])
    return UserCodeError(mistake["code"], what, path, places_in(mistake, path))
