"""Sharing one process fairly. Past a budget, the answer is "busy" and the page asks again."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from cachetools import LRUCache
from flask import Flask, current_app, g, request

from solver.runtime.pace import pacing
from webapp.core.network import is_local
from webapp.core.settings import Settings
from webapp.hosting.budgets.claims import Claims
from webapp.hosting.budgets.client import Client, TokenBucket, busy
from webapp.hosting.budgets.memory import break_request_cycle
from webapp.hosting.budgets.turns import Turns
from webapp.hosting.budgets.work import Work

MOST_UNANSWERED = 64  # For each client.


class Budgets:
    def __init__(self, settings: Settings) -> None:
        self.turns = Turns()
        self.claims = Claims(settings.states, settings.runs)
        self.spare_messages = TokenBucket(5 * settings.messages, settings.messages)
        self.visitors: LRUCache[object, Client] = LRUCache(settings.connections)
        self._longest_queue = settings.queue

    def has_time_for(self, client: Client) -> bool:
        """A client that has asked for little lately is always heard."""
        if client.unanswered >= MOST_UNANSWERED:
            return False
        is_room = self.turns.peers_waiting(client) < self._longest_queue
        return is_room or client.local or client.prompt_seconds.left > 0


def init_app(app: Flask) -> None:
    app.extensions["budgets"] = Budgets(app.config["SETTINGS"])
    app.teardown_request(break_request_cycle)


def budgets() -> Budgets:
    return cast(Budgets, current_app.extensions["budgets"])


def visitor() -> Client:
    """Plain HTTP has no connection to charge, so all requests from one address are one client."""
    local = is_local()
    return budgets().visitors.setdefault((request.remote_addr, local), Client(local=local))


def current_work() -> Work:
    return cast(Work, g.work)


@contextmanager
def working_for(client: Client) -> Iterator[None]:
    """Do a request's work within the budgets."""
    shared = budgets()
    if not shared.has_time_for(client):
        raise busy()
    work = g.work = Work(client, shared.turns, shared.claims)
    client.unanswered += 1
    try:
        # Waiting behind the client's other requests keeps them in the order that they were sent.
        if client.prompt_seconds.left <= 0 or shared.turns.has_waiting(client):
            work.wait_for_turn()
        with pacing(work.breathe):
            yield
    finally:
        client.unanswered -= 1
        work.end()
