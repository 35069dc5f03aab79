"""Missionaries and cannibals

Take three missionaries (M 😇) and three cannibals (C 😈) over the river, in a boat for
one or two. Cannibals must never outnumber missionaries on a bank.
"""

EACH = 3
LOADS = ["M", "MM", "MC", "C", "CC"]

start = (EACH, EACH, 1)  # The missionaries, cannibals and boats on the left bank.


def is_safe(missionaries, cannibals):
    return cannibals >= 0 and (missionaries == 0 or missionaries >= cannibals)


def moves(state):
    missionaries, cannibals, boats = state
    way = -1 if boats else 1
    for load in LOADS:
        m = missionaries + way * load.count("M")
        c = cannibals + way * load.count("C")
        if is_safe(m, c) and is_safe(EACH - m, EACH - c):
            yield load, (m, c, 1 - boats)


def is_goal(state):
    return state == (0, 0, 0)


def show(state):
    """Optional: a few lines of text make a board. An emoji is as wide as two spaces."""
    missionaries, cannibals, boats = state
    rows = []
    for row in range(EACH):
        left = ("😇" if row < missionaries else "  ") + ("😈" if row < cannibals else "  ")
        right = ("  " if row < cannibals else "😈") + ("  " if row < missionaries else "😇")
        river = "🟦🟦" if row != EACH // 2 else "⛵🟦" if boats else "🟦⛵"
        rows.append(left + river + right)
    return "\n".join(rows)
