"""What a puzzle's page asks first, answered beforehand, so that a board is drawn while Python loads."""

from collections.abc import Iterator
from typing import Any

from solver import build
from solver.instances.seeds import SEED_FIELDS, own_keys
from solver.puzzles import SERVED, pack_of
from solver.usercode.examples import EXAMPLES, Example
from webapp.events.group import Reply
from webapp.events.handlers import answer
from webapp.events.session import Session

Question = tuple[str, Reply]


def _questions(name: str, session: Session) -> Iterator[Question]:
    """Play for the classic and each level, and step 0 of each of the classic's searches."""
    yield "levels", {"puzzle": name}
    others = [level.parameters for level in pack_of(name).levels]
    for given in {}, *others, *({"problem": each} for each in EXAMPLES if name == Example.name):
        subject: Reply = {"puzzle": name, "parameters": build(name, given).parameters}
        yield "open", {"puzzle": name, "parameters": dict(given)}
        yield "open", subject
        yield "play", subject
        yield "coach", subject | {"have": 0}
        opened: dict[str, Any] = answer("open", subject, session)
        offered = [algorithm["name"] for algorithm in opened["algorithms"]]
        for algorithm in [opened["usual"]["algorithm"]] if given else offered:
            yield "prepare", subject | {"algorithm": algorithm}
            yield "labels", subject | {"algorithm": algorithm}


def first_answers(name: str, language: str) -> Reply:
    """static/js/site/answers.js gives them out."""
    session = Session(language=language)
    questions = {repr(question): question for question in _questions(name, session)}
    fields = [field.name for field in SERVED[name].fields]
    shorthands = [*(field.name for field in SEED_FIELDS), *own_keys(name)]
    return {
        "keys": [*fields, "from"],
        "shorthands": [key for key in shorthands if key not in (*fields, "from")],
        "answers": [
            (event, content, answer(event, content, session)) for event, content in questions.values()
        ],
    }
