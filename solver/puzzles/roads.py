"""The maze's roads: a sum each, however its sign is typed."""

import re
from dataclasses import dataclass

from solver.fields import items, plain, whole_number
from solver.text import BadInput, excerpt, say

# A phone's emoji signs come too, some with a selector after them.
_SPELLINGS = {"+": "➕", "-": "➖", "*": "×xX·⋅∗✕✖", "/": "÷:∕⁄➗", "": "\ufe0f"}
_TYPED_SIGNS = {ord(typed): sign for sign, spellings in _SPELLINGS.items() for typed in spellings}
_PRINTED_SIGNS = str.maketrans("-*/", "−×÷")
_OPPOSITE = dict(zip("+-*/", "-+/*", strict=True))


@dataclass(frozen=True, slots=True)
class Road:
    sign: str
    operand: int

    def __str__(self) -> str:
        return f"{self.sign}{self.operand}"

    @property
    def printed(self) -> str:
        return str(self).translate(_PRINTED_SIGNS)

    def reverse(self) -> "Road":
        return Road(_OPPOSITE[self.sign], self.operand)

    def carry(self, number: int) -> int | None:
        """The number at the far end, or None if it does not divide exactly."""
        match self.sign:
            case "+":
                return number + self.operand
            case "-":
                return number - self.operand
            case "*":
                return number * self.operand
        return None if number % self.operand else number // self.operand


def split_roads(typed: str) -> list[str]:
    text = plain(typed).translate(_TYPED_SIGNS)
    text = re.sub(r"(?<![0-9])1,000(?![0-9])", "1000", text)  # As the error message spells it.
    return items(re.sub(r"([-+*/])\s*", r" \1", text))


def read_road(typed: str) -> Road | None:
    """A bare number adds, because an address turns + into a space."""
    match = re.fullmatch(r"([-+*/]?)([0-9]+)", "".join(split_roads(typed)))
    if not match:
        return None
    return Road(match[1] or "+", whole_number(say("Each number in roads"), match[2], 1, 1000))


def read_roads(typed: str) -> list[Road]:
    parts = split_roads(typed)
    roads = [road for part in parts[:4] if (road := read_road(part))]
    if not len(parts) == len(set(roads)) == 4:
        raise BadInput(
            "bad-roads",
            "roads must be four different sums with + − × or ÷, such as +7,/2,*3,-5, not “{typed}”.",
            typed=excerpt(typed),
        )
    return roads
