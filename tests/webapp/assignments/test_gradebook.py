import json

import pytest
import tomli

from tests.webapp.assignments.week import WEEK, code_of
from webapp.assignments import gradebook


def post(client, path, message):
    return client.post(path, data=json.dumps(message), content_type="application/octet-stream").json


@pytest.fixture
def lesson():
    return tomli.loads(WEEK)


def entry(code, ran=()):
    return {"found": {"source": "a.txt", "code": code, "problem": ""}, "ran": list(ran)}


def test_the_server_runs_no_code_and_takes_a_verdict_only_for_code(client, lesson, tmp_path):
    sign = tmp_path / "ran"
    code = code_of("Ada", program=f"open({str(sign)!r}, 'w')")
    verdicts = [{"task": task, "share": share, "mistakes": []} for task, share in ((0, 0), (1, 1), (9, 1))]
    before, after = (
        post(client, "/mark/rows", {"lesson": lesson, "entries": [entry(code, ran)]})["rows"][0]
        for ran in ([], verdicts)
    )
    assert [cell["marks"] for cell in before["cells"]] == [4, None] and not sign.exists()
    assert [cell["marks"] for cell in after["cells"]] == [4, 2]


def test_a_slow_batch_gives_back_what_is_done(client, lesson, monkeypatch):
    monkeypatch.setattr(gradebook, "BATCH_SECONDS", -1)
    entries = [entry(code_of(name)) for name in ("Ada", "Bo")]
    assert [
        row["name"] for row in post(client, "/mark/rows", {"lesson": lesson, "entries": entries})["rows"]
    ] == ["Ada"]


def test_new_marks_keep_the_table_and_have_it_marked_again(client, lesson):
    before = post(client, "/mark/assignment", {"lesson": lesson})
    lesson["slides"][0]["marks"] = 5
    after = post(client, "/mark/assignment", {"lesson": lesson})
    assert after["id"] == before["id"] and after["stamp"] != before["stamp"]


@pytest.mark.parametrize(
    ("path", "message", "code"),
    [
        ("/mark/assignment", {"lesson": "rabbit"}, "no-tasks"),
        ("/mark/assignment", {"lesson": ["school"]}, "no-lesson"),
        ("/mark/rows", {"lesson": "school", "entries": [{"found": 1}]}, "bad-message"),
        ("/mark/table", {"lesson": "school", "rows": [{"name": "Ada"}]}, "bad-message"),
        ("/mark/csv", [], "bad-message"),
    ],
)
def test_bad_input_is_refused(client, path, message, code):
    assert post(client, path, message)["error"]["code"] == code
