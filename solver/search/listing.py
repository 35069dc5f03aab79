"""A search as a class is shown it: in plain words, and as Python that can be copied and run."""

from string import Template
from textwrap import indent
from typing import Any

from solver.search.run import Search
from solver.text import Text

_EXAMPLE = '''\
class Trip:
    """An example. Any object like this can be searched."""

    start = "S"
    roads = {"S": {"A": 1, "B": 4}, "A": {"B": 2, "G": 6}, "B": {"G": 1}, "G": {}}

    def moves(self, town):
        return [("to " + other, other, cost) for other, cost in self.roads[town].items()]

    def is_goal(self, town):
        return town == "G"
'''
# For each optional part of a problem, what the example needs if the function asks for it.
_EXTRAS = {
    "problem.estimate": """
def estimate(self, town):
    return {"S": 3, "A": 2, "B": 1, "G": 0}[town]
""",
    "problem.moves_into": """
def goals(self):
    return ["G"]

def moves_into(self, town):
    return [("to " + town, other, out[town]) for other, out in self.roads.items() if town in out]
""",
}


def plain_words(search: Search[Any]) -> list[tuple[str, int, Text]]:
    """Each line's phase, indent and sentence."""
    words = search.words
    return [
        (phase, depth, line if isinstance(line, Text) else words[line])
        for phase, depth, line in search.loop.plain
    ]


def python(search: Search[Any]) -> list[tuple[str, str]]:
    """Each line's phase and text. The function takes a problem, and returns its moves or None."""
    if search.algorithm.recorded:
        return [("", line) for line in search.loop.code.splitlines()]
    parts = {"cost": "", **search.frontier.code}
    lines = [("", line) for line in parts["imports"].splitlines()]
    lines += [("", "")] * bool(lines) + [("", f"def {search.algorithm.name}(problem):")]
    for line in search.loop.code.strip("\n").rstrip().splitlines():
        phase, _, code = line.partition("|")
        margin = code.removesuffix(code.lstrip())
        lines += [
            (phase.strip(), margin + text) for text in Template(code.lstrip()).substitute(parts).splitlines()
        ]
    return lines


def example(search: Search[Any]) -> str:
    """What follows the function, to make a whole program of it."""
    if search.algorithm.recorded:
        return ""
    code = "\n".join(text for _, text in python(search))
    extras = "".join(indent(extra, "    ") for name, extra in _EXTRAS.items() if name in code)
    return f"{_EXAMPLE}{extras}\n\nprint({search.algorithm.name}(Trip()))\n"
