"""Courses disagree on the details of a search. These are the details, by course."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from solver.mixins.search import SearchMixin
from solver.problem import State
from solver.text import Text, not_one_of, say

Named = TypeVar("Named")


@dataclass(frozen=True)
class Ties:
    """Which of two equal priorities goes first. After this, the older."""

    name: str
    title: Text
    short: Text
    rule: Text


@dataclass(frozen=True)
class Convention:
    name: str
    title: Text
    short: Text
    summary: Text
    ties: Ties
    first_child: bool = True
    """Whether a stack gives out a state's children first to last."""
    counts_goal: bool = False
    """Whether taking the goal counts as an expansion."""


DEEPEST = Ties(
    "deepest",
    say("Deepest first"),
    say("deepest first"),
    say(
        "If two tie, take the one with the greater cost so far. "
        "If that is equal too, take the one that joined first."
    ),
)
NAME = Ties(
    "name",
    say("By name"),
    say("by name"),
    say(
        "If two tie, take them in order of name: A before B. "
        "Of two with the same name, take the one that joined first."
    ),
)
OLDEST = Ties(
    "oldest", say("Oldest first"), say("oldest first"), say("If two tie, take the one that joined first.")
)

STANDARD = Convention(
    "standard",
    say("Standard (Frontier's own)"),
    say("Standard"),
    say("A state counts as seen as soon as it joins the queue. DFS tries the last child first."),
    DEEPEST,
    first_child=False,
    counts_goal=True,
)
CS188 = Convention(
    "cs188",
    say("Berkeley CS188"),
    say("CS188"),
    say("Every child joins the queue, but no state is expanded twice. DFS tries the first child first."),
    NAME,
)
AIMA = Convention(
    "aima",
    say("Russell and Norvig (AIMA)"),
    say("AIMA"),
    say(
        "Only new or cheaper children join the queue. "
        "BFS stops as soon as it sees the goal, and DFS avoids only its own route."
    ),
    NAME,
)
TREE = Convention(
    "tree",
    say("Tree search"),
    say("Tree search"),
    say("Nothing is remembered, so a state can be expanded again and again."),
    NAME,
)
SCHOOL = Convention(
    "school",
    say("School exams, and CLRS"),
    say("School"),
    say("The queue never holds a state twice, and DFS is the recursive one."),
    NAME,
    counts_goal=True,
)
PATHS = Convention(
    "paths",
    say("MIT 6.034, Poole and Mackworth"),
    say("MIT 6.034"),
    say("A child joins the queue unless it is on its own route, so a state can be expanded again."),
    NAME,
)

TIES = {ties.name: ties for ties in (DEEPEST, NAME, OLDEST)}
CONVENTIONS = {convention.name: convention for convention in (STANDARD, SCHOOL, CS188, AIMA, PATHS, TREE)}


@dataclass(frozen=True)
class Rules:
    convention: Convention = STANDARD
    ties: Ties = DEEPEST


def named(field: str, name: str, known: Mapping[str, Named]) -> Named:
    if name not in known:
        raise not_one_of("unknown-rules", field, name, known)
    return known[name]


def rules_for(problem: SearchMixin[State], convention: str | None = None, ties: str | None = None) -> Rules:
    """Left unsaid, the convention is the problem's, and the ties are the convention's."""
    course = named("convention", convention or problem.traits.convention, CONVENTIONS)
    usual = OLDEST if course is CS188 and problem.traits.arrival_ties else course.ties
    return Rules(course, named("ties", ties, TIES) if ties else usual)
