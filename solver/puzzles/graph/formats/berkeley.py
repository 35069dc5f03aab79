"""The graph in a test case of Berkeley's search project. Its lines are: from, action, to, cost."""

import re

from solver.files.formats import Fit
from solver.puzzles.graph.draft import Draft
from solver.puzzles.graph.formats.sheet import LONGEST_LINE, Sheet, numbered
from solver.text import BadInput, excerpt, say

_BLOCK = re.compile(r'(\w+)\s*:\s*"""')


def fit(sheet: Sheet) -> Fit:
    is_test = "start_state:" in sheet.text and re.search(r'^(graph *: *"""|start_state:)', sheet.head, re.M)
    return Fit.PLAIN if is_test else Fit.NO


def read(sheet: Sheet, draft: Draft) -> None:
    text = sheet.text
    offers = {"listed": say("Try them as listed"), "by-name": say("Try them in order of name")}
    choice = draft.decide(offers, "listed")  # As Berkeley's own code does.
    draft.setting.listed = choice == "listed"
    if draft.setting.listed:
        draft.offer(say("Children are tried in the order in which they are listed."), choice, offers)
    block = "" if '"""' in text else "graph"  # The graph may have been pasted by itself.
    for number, line in numbered(text, LONGEST_LINE):
        draft.reach(number)
        if opening := _BLOCK.fullmatch(line.strip()):
            block = opening[1]
        elif line.strip() == '"""':
            block = ""
        elif block == "graph":
            _read_line(line, draft)
        elif block == "heuristic":
            name, *estimate = line.split()
            draft.estimate(name, " ".join(estimate))


def _read_line(line: str, draft: Draft) -> None:
    match line.split():
        case ["start_state:", start]:
            draft.start(draft.vertex(start))
        case ["goal_states:", *goals]:
            for goal in goals:
                draft.goal(draft.vertex(goal))  # There, a goal need have no edge.
        case [tail, _, head, *cost] if len(cost) <= 1:
            draft.join(tail, head, "".join(cost), two_way=False)
        case _:
            raise BadInput(
                "bad-edge",
                "“{typed}” is not an edge. In a .test file it is: from, action, to, cost.",
                typed=excerpt(line.strip()),
            )
