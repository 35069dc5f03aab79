"""The right answers to a lesson's predictions."""

from typing import Any

from solver import Search
from solver.coach import best
from solver.search.facts import TAKEN
from solver.text import say
from webapp.describe.courses import describe_rules
from webapp.events.group import EventGroup, Reply
from webapp.events.message import Message
from webapp.events.watch import describe_ending, search_in
from webapp.language import translate

events = EventGroup()


@events.on("least-cost")
def least_cost(message: Message) -> Reply:
    return {"cost": best(message.puzzle()).cost}


def _tell_rules(search: Search[Any]) -> str:
    """Courses count differently, so a question must say whose rules it means."""
    if not (rules := describe_rules(search)):
        return ""
    name = rules["inFull" if search.frontier.order == "least" else "name"]
    return translate(say("Rules: {name}. {summary}", name=str(name), summary=str(rules["summary"])))


@events.on("ending")
def ending(message: Message) -> Reply:
    search = search_in(message)
    steps, last = 0, None
    for event, node, _ in search.records():
        if event >= TAKEN:
            steps, last = steps + 1, node
    ended = describe_ending(search, midway=False)
    reply = {"steps": steps, "rules": _tell_rules(search), **ended}
    if search.goal:
        is_counted = search.goal.entry is last and ended["expanded"] == steps
        reply["goalRule"] = translate(
            say("Count the goal too.") if is_counted else say("Do not count the goal.")
        )
    return reply
