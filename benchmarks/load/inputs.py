"""A whole class brings one large input at once, and somebody brings one that is at a limit or past it."""

import json
from collections.abc import Callable
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from random import Random

import gevent

from benchmarks import Row
from benchmarks.load.coach import CLASS
from benchmarks.load.stage import Page, Reply, Stage, together
from solver.puzzles.grid.ground import LONGEST_SIDE
from solver.puzzles.ladder.wordlists import MOST_WORDS
from solver.uploads import LARGEST_FILE

EDGES = 100_000
_LETTERS = str.maketrans("0123456789", "abcdefghij")
_CYRILLIC = str.maketrans("0123456789", "абвгдежзик")


def _upload(stage: Stage, slot: str, data: bytes) -> Reply:
    """Sends it again after "busy", as static/js/core/files/uploads.js does."""
    while True:
        with closing(HTTPConnection("127.0.0.1", int(stage.server.port))) as connection:
            connection.request("POST", f"/uploads/{slot}", data, {"Content-Type": "application/octet-stream"})
            reply: Reply = json.load(connection.getresponse())
        if reply.get("error", {}).get("code") != "busy":
            return reply
        gevent.sleep(2)


def _class_against_one(stage: Stage, work: str, student: Callable[[Page], object]) -> list[Row]:
    waits = []
    for students in 1, CLASS:
        stage.restart()
        waits.append(together([partial(student, stage.page()) for _ in range(students)]))
    alone, wait = waits
    measured = f"{wait / alone:.2f}× ({wait:.1f} s against {alone:.1f} s)"
    return [(f"{CLASS} {work}", "all answered in 1.5× one student's wait", measured, wait <= 1.5 * alone)]


def one_graph(stage: Stage) -> list[Row]:
    dice, vertices = Random(0), EDGES // 4
    pairs = ((at, (at + step) % vertices) for at in range(vertices) for step in (1, 7, 150, 1100))
    data = "".join(f"v{tail} v{head} {dice.randint(1, 99)}\n" for tail, head in pairs).encode()

    def student(page: Page) -> None:
        edges = _upload(stage, "graph/edges", data)["reference"]
        subject: Reply = {"puzzle": "graph", "parameters": {"edges": edges, "start": "v0", "goal": "v12345"}}
        for event in "open", "play", "coach":
            page.ask(event, **subject, have=0)

    return _class_against_one(stage, f"load and open one file of {EDGES:,} edges", student)


def laboratory(stage: Stage) -> list[Row]:
    subject: Reply = {"puzzle": "tiles", "parameters": {"board": "7,2,4,5,0,6,8,3,1"}}

    def student(page: Page) -> None:
        """As static/js/views/lab/view.js asks."""
        estimates = page.ask("open", **subject)["estimates"]
        for event in "prepare", "trial", "audit":
            page.ask(event, **subject)
        for estimate in estimates:
            page.ask("trial", **subject, estimate=estimate["name"])
        page.ask("estimates", **subject)

    return _class_against_one(stage, "open the laboratory on the same tiles", student)


def _words(count: int, line: str = "{}\n", letters: dict[int, int] = _LETTERS) -> str:
    return "".join(line.format(f"{number:06}".translate(letters)) for number in range(count))


def _files(more: int) -> dict[str, tuple[str, str]]:
    """Each at its limit, and so many more."""
    words, side = MOST_WORDS + more, LONGEST_SIDE
    rows = [[0] * side] * (side + more)
    return {
        "words": ("ladder/words", _words(words)),
        "words with counts": ("ladder/words", _words(words, "{} 12\n")),
        "words with notes": ("ladder/words", _words(words, "{}. A b.\n")),
        "Cyrillic words": ("ladder/words", _words(words, letters=_CYRILLIC)),
        "words in JSON": ("ladder/words", json.dumps(_words(words).split())),
        "one word, 10 MB of times": ("ladder/words", "a\n" * (LARGEST_FILE // 2) + "a" * more),
        "a packed grid": ("grid/grid", ("." * side + "\n") * len(rows)),
        "a grid as CSV": ("grid/grid", ("0.0," * (side - 1) + "0.0\n") * len(rows)),
        "a grid in JSON": ("grid/grid", json.dumps(rows, indent=1)),
    }


def limits(stage: Stage) -> list[Row]:
    pieces = {"a": "ladder/words"} | dict.fromkeys(["[", "0", "0\n", "./"], "grid/grid")
    junk = {f"all {piece!r}": (slot, piece * (LARGEST_FILE // len(piece))) for piece, slot in pieces.items()}
    rows: list[Row] = []
    for is_past, files in (False, _files(0)), (True, _files(1) | junk):
        seconds, delays, growth = {}, {}, {}
        for name, (slot, text) in files.items():
            stage.restart()
            before = stage.megabytes()
            with stage.bystander() as (moves, memory):
                sending = stage.start(_upload, stage, slot, text.encode())
                seconds[name] = together([sending.join])
            if ("error" in sending.get()) != is_past:
                raise OSError(f"{name}: {sending.get()}")
            delays[name], growth[name] = max(moves), max(memory) - before
        slowest, longest, largest = (max(each, key=each.__getitem__) for each in (seconds, delays, growth))
        if is_past:
            measured = f"{seconds[slowest]:.1f} s ({slowest}); {growth[largest]:.0f} MB ({largest})"
            work, is_met = f"{len(files)} grids and lists past a limit", seconds[slowest] <= 2
            rows.append((work, "refused in 2 s and 300 MB", measured, is_met and growth[largest] <= 300))
        work = f"a bystander plays beside {len(files)} grids and lists {'past' if is_past else 'at'} a limit"
        measured = f"{1000 * delays[longest]:.0f} ms for the slowest ({longest})"
        rows.append((work, "every move in 250 ms", measured, delays[longest] < 0.25))
    return rows
