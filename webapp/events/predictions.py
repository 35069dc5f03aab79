"""The right answers to a lesson's predictions."""

from solver.coach import best
from solver.search.facts import TAKEN
from webapp.events.group import EventGroup, Reply
from webapp.events.message import Message
from webapp.events.watch import describe_ending, search_in

events = EventGroup()


@events.on("least-cost")
def least_cost(message: Message) -> Reply:
    return {"cost": best(message.puzzle()).cost}


@events.on("ending")
def ending(message: Message) -> Reply:
    search = search_in(message)
    steps = sum(event >= TAKEN for event, _, _ in search.records())
    return {"steps": steps, **describe_ending(search, midway=False)}
