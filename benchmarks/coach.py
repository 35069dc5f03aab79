"""How long a verdict takes, in positions within ten moves of each classic's start."""

from random import Random
from statistics import quantiles
from time import perf_counter

from benchmarks import Row
from solver import PUZZLES, build, coach, replay
from webapp import create_app

TARGET = 0.1  # Seconds, for 95% of positions.
DEPTH = 10
GAMES = 300


def _waits(name: str) -> list[float]:
    """Random games, judged move by move through the socket, from empty caches.

    Each position counts once, on its first visit, so that no wait is a repeated question.
    """
    coach.forget()
    app = create_app({"TESTING": True})
    page = app.extensions["socketio"].test_client(app)
    puzzle, dice = build(name), Random(0)
    waits = {}
    for _ in range(GAMES):
        attempt = replay(puzzle, "")
        for _ in range(DEPTH + 1):
            if attempt.state not in waits:
                message = {"puzzle": name, "moves": ",".join(attempt.moves), "have": len(attempt.moves)}
                began = perf_counter()
                reply = page.emit("coach", message, callback=True)
                waits[attempt.state] = perf_counter() - began
                assert len(reply["verdicts"]) == 1
            legal = list(puzzle.moves(attempt.state))
            if attempt.solved or not legal:
                break
            attempt.take(dice.choice(legal))
    return list(waits.values())


def measure() -> list[Row]:
    rows = []
    for name in PUZZLES:
        waits = _waits(name)
        most = quantiles(waits, n=20, method="inclusive")[-1]
        rows.append(
            (
                f"Coach's verdict: {name}, {len(waits):,} positions within {DEPTH} moves",
                f"95% in {TARGET * 1000:.0f} ms",
                f"95% in {most * 1000:.1f} ms, slowest {max(waits) * 1000:.0f} ms",
                most <= TARGET,
            )
        )
    return rows
