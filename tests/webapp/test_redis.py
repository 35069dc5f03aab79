"""Two gunicorn processes and a real Redis, started as docs/deploy.md says."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from urllib.error import HTTPError

import pytest

from tests.caller import MAZE, Caller, health, until
from tests.server import ROOT

pytestmark = pytest.mark.skipif(
    not shutil.which("redis-server") and not os.environ.get("CI"),
    reason="redis-server is not installed, and scripts/test could not install it.",
)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def gunicorn(redis_url, log):
    options = "--worker-class gevent --workers 1 --no-control-socket --graceful-timeout 1 --timeout 0"
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        running(
            *[sys.executable, "-m", "gunicorn", *options.split()],
            *["--bind", f"fd://{listener.fileno()}", "webapp.wsgi:app"],
            cwd=ROOT,
            env=os.environ | {"FRONTIER_REDIS_URL": redis_url},
            pass_fds=[listener.fileno()],
            stderr=log,
        ),
    ):
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"


def is_well(url):
    with suppress(HTTPError):
        return health(url)["status"] == "ok"


def test_a_room_spans_two_processes(tmp_path):
    import redis

    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    redis_url, log_path = f"redis://127.0.0.1:{port}", tmp_path / "gunicorn.log"
    with ExitStack() as stack:
        log = stack.enter_context(log_path.open("w"))
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
        queue = stack.enter_context(running(*command, cwd=tmp_path, stdout=subprocess.DEVNULL))
        urls = [stack.enter_context(gunicorn(redis_url, log)) for _ in range(2)]
        until(lambda: all(map(is_well, urls)))
        teacher, student = (stack.enter_context(Caller(url)) for url in urls)
        with redis.Redis.from_url(redis_url) as watcher:
            until(lambda: watcher.pubsub_numsub("frontier")[0][1] == 2)
        assert [health(url)["connections"] for url in urls] == [1, 1]

        room = teacher.ask("room_open")
        teacher.ask("room_lead", token=room["token"])
        joined = student.ask("room_join", code=room["code"])
        student.ask("room_send", **joined, serial=1, round="1", option="hot")
        note = teacher.hear("room_note")
        assert (note["round"], note["option"]) == ("1", "hot")
        teacher.ask("room_tell", token=room["token"], state="step 1", receipts={note["student"]: "1"})
        assert (student.hear("room_state"), student.hear("room_receipt")) == ("step 1", "1")

        student.vanish()
        until(lambda: health(urls[1])["connections"] == 0)
        assert "Traceback" not in log_path.read_text()

        queue.terminate()
        queue.wait()
        with pytest.raises(HTTPError, match="503"):
            health(urls[0])
        assert teacher.ask("pull", **MAZE, slot=0, run=1, have=0, want=1)["expansions"] == 1
