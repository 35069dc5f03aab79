"""The graph in a test case of Berkeley's search project. Its lines are: from, action, to, cost."""

import re

from solver.puzzles.graph.draft import Draft
from solver.puzzles.graph.formats.lines import numbered
from solver.text import BadInput, excerpt

_BLOCK = re.compile(r'(\w+)\s*:\s*"""')


def fits(text: str) -> bool:
    return "start_state:" in text and bool(re.search(r'^(graph *: *"""|start_state:)', text, re.MULTILINE))


def read(text: str, draft: Draft) -> None:
    block = "" if '"""' in text else "graph"  # The graph may have been pasted by itself.
    for number, line in numbered(text):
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
