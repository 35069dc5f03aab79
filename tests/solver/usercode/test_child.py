"""Whatever a user's code does, the parent gets an answer or a message with the user's own line."""

import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from solver import BadInput
from solver.usercode.child import Child
from solver.usercode.errors import UserCodeError
from tests.solver.usercode import plain_job

ACCIDENTS = """\
import os, sys
from helper import divide
def fine(): return "fine"
def fails(): return divide(1, 0)
def asks():
    while True:
        try: return int(input("How many? "))
        except Exception: pass
def exits(): sys.exit(3)
def spins():
    while True: pass
def hoards(kept=[]):
    while True: kept.append(bytearray(b"x") * 10**6)
def gulps(): return len([0] * 10**10)
def dies(): os._exit(1)
def shouts():
    while True: print("again")
def recurs(): return recurs()
"""


@pytest.fixture(autouse=True)
def with_plain_job(monkeypatch):
    monkeypatch.setattr("solver.usercode.child._START", plain_job.__file__)


def child_of(folder, text, **options):
    path = folder / "mine.py"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return Child(path, "plain", **options)


def test_each_accident_is_named_with_its_line_and_the_next_call_works(tmp_path):
    (tmp_path / "helper.py").write_text("def divide(a, b):\n    return a / b\n")
    printed = []
    with child_of(tmp_path, ACCIDENTS, on_print=printed.append, memory=60 * 2**20) as child:
        child.load()
        (tmp_path / "helper.py").write_text("broken since (")
        told = {}
        for function, code, beginning in [
            ("fails", "error", "helper.py, line 2: ZeroDivisionError: division by zero"),
            ("asks", "input", "mine.py, line 7: It waits for typing"),
            ("exits", "exit", "mine.py, line 9: It ends the program"),
            ("spins", "time", "mine.py, line 11: It was still running"),
            ("hoards", "memory", "mine.py, line 13: It ran out of memory"),
            ("dies", "crash", "mine.py: Python itself stopped"),
            ("shouts", "time", "mine.py, line 17: It was still running"),
            ("recurs", "error", "mine.py, line 18: RecursionError"),
            *[("gulps", "memory", "mine.py, line 14: It ran out")] * (sys.platform == "linux"),
        ]:
            with pytest.raises(UserCodeError) as caught:
                child.call("call", function, seconds=0.05 if code == "time" else 5)
            assert (caught.value.code, str(caught.value)[: len(beginning)]) == (code, beginning)
            assert child.call("call", "fine") == "fine"
            told[function] = caught.value.in_full().splitlines()
    assert told["fails"][1:] == [
        "    return a / b",
        "  called from mine.py, line 4: def fails(): return divide(1, 0)",
    ]
    assert len(told["recurs"]) == 2
    assert len("".join(printed)) < 5000
    assert printed[-1] == "\nmine.py prints a great deal. The rest is not shown.\n"


@pytest.mark.parametrize(
    "saved",
    [
        "def word():\r\n\treturn 'é'".encode("utf-8-sig"),
        "# coding: latin-1\ndef word(): return 'é'\nif __name__ == '__main__': input()".encode("latin-1"),
    ],
)
def test_a_file_is_read_as_it_was_saved(tmp_path, saved):
    with child_of(tmp_path, saved) as child:
        assert child.call("call", "word") == "é"


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        ("x = 1\nif x\n", "mine.py, line 2: SyntaxError: expected ':'"),
        (b"x = '\xe9'", "mine.py: .* as UTF-8"),
        ("x = 1".encode("utf-16"), "mine.py: .* as UTF-8"),  # Python refuses it too.
        (b"x = 1\0", "null bytes"),
    ],
)
def test_a_file_that_cannot_be_loaded_says_why(tmp_path, saved, message):
    with pytest.raises(BadInput, match=message):
        child_of(tmp_path, saved).load()


def test_their_modules_come_before_ours_and_the_child_stays_light(tmp_path):
    for name in "solver", "signal", "wire":
        (tmp_path / f"{name}.py").write_text(f"name = 'my {name}'")
    text = (
        "import solver, signal, wire, sys\nf = lambda: (solver.name, signal.name, wire.name, [*sys.modules])"
    )
    with child_of(tmp_path, text) as child:
        *names, modules = child.call("call", "f")
    assert names == ["my solver", "my signal", "my wire"]
    assert not {"click", "flask", "gevent", "solver.text"} & {*modules}


def test_under_gevent_others_carry_on_and_a_busy_child_ends_with_its_parent(tmp_path):
    (tmp_path / "mine.py").write_text("from os import getpid\ndef spins():\n    while True: pass")
    parent = f"""
from gevent import monkey; monkey.patch_all()
import gevent, os, pathlib
import solver.usercode.child as parent
parent._START = {plain_job.__file__!r}
child = parent.Child(pathlib.Path({str(tmp_path / "mine.py")!r}), "plain")
print(child.call("call", "getpid"), flush=True)
spinning = gevent.spawn(child.call, "call", "spins", seconds=600)
gevent.sleep(0.05)
os._exit(spinning.dead)
"""
    pid = int(subprocess.run([sys.executable, "-c", parent], capture_output=True, check=True).stdout)
    try:
        orphan = psutil.Process(pid)
        assert any(psutil.wait_procs([orphan], 0.1)[0] or orphan.status() == "zombie" for _ in range(200))
    except psutil.NoSuchProcess:
        pass


def test_what_a_child_starts_ends_with_it(tmp_path):
    text = (
        "import subprocess, sys\n"
        "start = lambda: subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)']).pid"
    )
    with child_of(tmp_path, text) as child:
        started = psutil.Process(child.call("call", "start"))
    with suppress(psutil.NoSuchProcess):
        assert any(psutil.wait_procs([started], 0.1)[0] or started.status() == "zombie" for _ in range(200))
