"""A search inside a Jupyter notebook: `show("rabbit", holes=5)`."""

from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from types import ModuleType
from typing import Any

from solver import PUZZLES, BadInput, Puzzle
from solver.usercode.host import Ask
from solver.usercode.runner import explore
from webapp import create_app
from webapp.core.settings import Settings
from webapp.export.address import read_address
from webapp.export.page import saved_page
from webapp.language import choose_language, in_language
from webapp.usercode.problem import OpenProblem, OpenPuzzle


@dataclass(frozen=True)
class Inline:
    """The whole page is in the cell's output, so it still works when the kernel has gone."""

    page: str = field(repr=False)
    height: int

    def _repr_html_(self) -> str:
        frame = (
            f'title="Frontier" sandbox="allow-scripts" width="100%" height="{self.height}" style="border: 0"'
        )
        return f'<iframe {frame} srcdoc="{escape(self.page)}"></iframe>'


class _InNotebook:
    """A problem that is an object here, in the place of a problem file and its child process."""

    def __init__(self, problem: object) -> None:
        self.path = Path(type(problem).__name__)
        self._module = ModuleType(self.path.name, type(problem).__doc__)
        vars(self._module).update(problem=problem, __file__=self.path.name)

    def child(self, job: str) -> "_InNotebook":
        return self

    def call(self, function: str, *arguments: Any, seconds: float = 0, on_ask: Ask | None = None) -> Any:
        return getattr(explore, function)(self._module, *arguments)

    def report(self, trouble: BadInput) -> None:
        """It is raised in the cell."""

    def close(self) -> None:
        explore.unload(self._module)


def show(puzzle: object, *, height: int = 600, **keys: object) -> Inline:
    """Watch a search, or with `versus` compare two. Raises BadInput.

    `puzzle` is a name, an address, what `solver.build` returns, or a problem of your own.
    `keys` are those of an address, such as `algorithm`, `step` and `lang`.
    """
    with ExitStack() as stack:
        if isinstance(puzzle, str):
            address = read_address(puzzle)
        elif isinstance(puzzle, Puzzle) and type(puzzle) is PUZZLES.get(getattr(puzzle, "name", "")):
            address = {"puzzle": puzzle.name, **puzzle.parameters}
        else:
            stack.enter_context(closing(OpenProblem(_InNotebook(puzzle)))).show()
            address = {"puzzle": OpenPuzzle.name}
        address |= {key: str(value) for key, value in keys.items()}
        address.setdefault("mode", "compare" if "versus" in address else "watch")
        # Nothing is served or signed, so the server's settings and its key are left alone.
        app = create_app({"SETTINGS": Settings(secret_key="unused")})
        with app.test_request_context(), in_language(choose_language(address.get("lang", "")) or "en"):
            return Inline(saved_page(address), height)
