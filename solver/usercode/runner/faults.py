"""What went wrong in the user's code, and where, as plain data. `solver.usercode.errors` puts it in words."""

import re
from collections.abc import Iterable
from traceback import walk_stack, walk_tb
from types import FrameType
from typing import Any

from .files import Unreadable, sources, text_of

Fault = dict[str, Any]
_MOST_PLACES = 6
_OF_PYTHON_2 = re.compile(
    r"'(xrange|raw_input|unicode|has_key|iter(items|keys|values)|maxint|Queue)'(\.|$| is not)"
)
_PRINTS_AS_2 = re.compile(r"""(?m)^\s*(print +["'\w]|except +\w+ *, *\w+ *:|raise +\w+ *,)""")


class InputRequested(BaseException):
    """The code has asked for typing. It is no Exception, so that a loop that asks again lets it by."""


def fault_of(error: BaseException) -> Fault:
    places = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
    name = type(error).__name__
    if isinstance(error, Unreadable):
        return fault("encoding", (), message=str(error))
    if isinstance(error, SyntaxError) and error.filename in sources:
        code = "python2" if _PRINTS_AS_2.search(text_of(error.filename)) else "error"
        return fault(code, [*places, (error.filename, error.lineno or 1)], name, error.msg)
    for kind, code in (InputRequested, "input"), (SystemExit, "exit"), (MemoryError, "memory"):
        if isinstance(error, kind):
            return fault(code, places)
    try:
        message = str(error)
    except Exception:
        message = ""
    if isinstance(error, NameError | AttributeError | ImportError) and _OF_PYTHON_2.search(message):
        return fault("python2", places, name, message)
    if isinstance(error, ModuleNotFoundError) and error.name:
        return fault("no-module", places, error.name)
    return fault("error", places, name, message)


def fault_at(code: str, frame: FrameType) -> Fault:
    """For code that is still running."""
    places = [(outer.f_code.co_filename, line) for outer, line in walk_stack(frame)]
    return fault(code, places[::-1])


def fault(code: str, places: Iterable[tuple[str, int]], name: str = "", message: str = "") -> Fault:
    """Only places in the user's own files are kept, each once, the innermost last."""
    own = list(dict.fromkeys(place for place in reversed([*places]) if place[0] in sources and place[1]))
    return {
        "code": code,
        "name": name,
        "message": message[:300],
        "places": [(path, line, _written(path, line)) for path, line in own[:_MOST_PLACES][::-1]],
    }


def _written(path: str, line: int) -> str:
    return "".join(text_of(path).split("\n")[line - 1 : line]).strip()[:200]
