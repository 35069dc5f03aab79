"""What static/js/code/marker.js calls. It runs a student's code here, so only the sandbox imports it."""

from solver.tasks import Task
from solver.tasks.code import mark_source
from solver.usercode.checker.check import check_source
from solver.usercode.runner.limits import clock
from webapp.browser.worker import session
from webapp.code.worker import fetch_libraries
from webapp.events.group import Reply
from webapp.language import in_language, translate


def mark(source: str, address: dict[str, str]) -> Reply:
    clock.counts_lines = True  # This Python marks one program, and is then ended.
    fetch_libraries(source)
    marked = mark_source(Task("search", address), source, check_source)
    if not marked.mistakes:
        return {"share": marked.share}
    mistake = marked.mistakes[0]
    with in_language(session.language):
        told = {"code": mistake.code, "kind": translate(mistake.kind), "says": translate(mistake.says)}
    has_graph = mistake.address.get("mode") == "watch" and mistake.address["puzzle"] == "graph"
    return {"share": marked.share, "mistake": told | {"graph": mistake.address if has_graph else None}}
