"""Where a command's answer goes, and what shows how far it has got."""

import io
import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import Any

import click

from solver.runtime.pace import pacing
from solver.text import BadInput, plain_number, say


def progress_bar(work: Sequence[Any], label: str | None = None) -> Any:
    """Only a terminal is shown it."""
    shown_in = sys.stderr if sys.stderr.isatty() else io.StringIO()
    return click.progressbar(work, label=label, show_pos=True, file=shown_in)


def check_writable(output: Path) -> None:
    """Before any work is done."""
    write_file(output, "", "a")


def deliver(answer: str, output: Path | None, as_bytes: bool = False) -> None:
    if output:
        write_file(output, click.unstyle(answer))
    else:
        click.echo(answer.encode(errors="replace") if as_bytes else answer, nl=False)


def write_file(output: Path, text: str, mode: str = "w") -> None:
    try:
        with output.open(mode, encoding="utf-8", errors="replace", newline="") as file:
            file.write(text)
    except OSError as error:
        raise BadInput(
            "no-file", "Cannot write “{path}”: {why}.", path=str(output), why=str(error.strerror)
        ) from None


@contextmanager
def counting_states() -> Iterator[None]:
    """On a terminal, a line that counts states once a search has run long enough to wonder about."""
    due = monotonic() + 0.3
    width = 0

    def show(states: int) -> None:
        nonlocal due, width
        if states and monotonic() > due and sys.stderr.isatty():
            due = monotonic() + 0.1
            line = str(say("Searching: {states} states seen", states=states)).ljust(width)
            width = len(line)
            click.echo(f"\r{line}", nl=False, err=True)

    try:
        with pacing(show):
            yield
    finally:
        if width:
            click.echo("\r" + " " * width + "\r", nl=False, err=True)


def print_json(answer: dict[str, Any]) -> None:
    click.echo(json.dumps(answer, default=plain_number))
