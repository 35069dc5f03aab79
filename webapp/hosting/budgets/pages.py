"""Plain HTTP works within the budgets too: a page may generate a level, and an upload is a long read."""

from flask import Flask, Response, make_response, request
from flask.typing import ResponseReturnValue

from solver import BadInput
from webapp.events.group import refusal
from webapp.hosting.budgets import visitor, working_for
from webapp.language import translate

_FREE = {"static", "health.health"}


class BudgetedFlask(Flask):
    def dispatch_request(self) -> ResponseReturnValue:
        if request.endpoint in _FREE:
            return super().dispatch_request()
        try:
            with working_for(visitor()):
                return super().dispatch_request()
        except BadInput as error:
            if error.code != "busy":
                raise
            if request.method == "GET":
                return Response(translate(error.text), 503, {"Refresh": "2"}, mimetype="text/plain")
            return make_response(refusal(error.code, error.text), 503, {"Retry-After": "2"})
