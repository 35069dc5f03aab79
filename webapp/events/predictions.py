"""The right answers to a lesson's predictions."""

from collections import deque
from itertools import islice

from solver.coach import best
from solver.search.facts import Node
from webapp.events.family import Family, Reply
from webapp.events.message import Message
from webapp.events.watch import describe_ending, search_in

events = Family()


@events.on("next-taken")
def next_taken(message: Message) -> Reply:
    """The state that is taken after `step`, if one is, and some that a class might expect instead."""
    search, step = search_in(message), message.number("step", 0, 10**7)
    turns = search.turns()
    waiting: dict[int, Node] = {}
    lately: deque[Node] = deque(maxlen=3)
    for number, turn in enumerate(islice(turns, step + 1)):
        waiting |= {child.number: child for child in turn.children}
        if number:
            waiting.pop(turn.node.number, None)
            lately.appendleft(turn.node)
    if not (following := next(turns, None)):
        return {"state": None, "others": []}
    # One that ties with the right answer would be no wrong one.
    rank = getattr(search.frontier, "priority", id)
    queue = [node for node in waiting.values() if rank(node) != rank(following.node)]
    # What a queue, a stack and a hopeful eye would take, and failing those a state that is done with.
    likely = *queue[:1], *queue[-1:], *sorted(queue, key=lambda node: node.h)[:1], *queue[1:9], *lately
    state = search.puzzle.spell(following.node.state)
    others = dict.fromkeys(search.puzzle.spell(node.state) for node in likely)
    return {"state": state, "others": [other for other in others if other != state][:3]}


@events.on("least-cost")
def least_cost(message: Message) -> Reply:
    return {"cost": best(message.puzzle()).cost}


@events.on("ending")
def ending(message: Message) -> Reply:
    search = search_in(message)
    steps = sum(1 for _ in search.turns()) - 1
    return {"steps": steps, **describe_ending(search, midway=False)}
