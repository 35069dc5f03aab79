import pytest

from solver.words import LARGEST_FILE

LONG = "\n".join(f"w{number:04}" for number in range(2000))


def upload(client, data, content_type="application/octet-stream", **headers):
    return client.post("/lists", data=data, content_type=content_type, headers=headers)


def test_a_short_list_is_counted_and_goes_in_the_link(client):
    reply = upload(client, '["Hot","dot","hot"]'.encode("utf-16"), Origin="http://localhost")
    assert reply.json == {"words": 2, "reference": "dot,hot", "fitsInLink": True}


def test_a_long_list_is_found_by_its_reference(client, page):
    reply = upload(client, LONG).json
    assert (reply["words"], reply["fitsInLink"]) == (2000, False)
    parameters = {"begin": "w0000", "end": "w1999", "words": reply["reference"]}
    assert page.ask("open", puzzle="ladder", parameters=parameters)["setup"]["size"] == 2000


@pytest.mark.parametrize(
    ("data", "status", "code"),
    [
        (b"a" * (LARGEST_FILE + 1), 413, "list-too-large"),
        (b"caf\xe9", 400, "bad-encoding"),
        (b"", 400, "empty-list"),
    ],
    ids=["large", "latin-1", "empty"],
)
def test_refusals(client, data, status, code):
    reply = upload(client, data)
    assert (reply.status_code, reply.json["error"]["code"]) == (status, code)


@pytest.mark.parametrize(
    "how",
    [
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:81"},
        {"Origin": "null"},
        {"content_type": "text/plain"},
    ],
)
def test_another_site_cannot_upload(client, how):
    reply = upload(client, LONG, **how)
    assert (reply.status_code, reply.json["error"]["code"]) == (403, "foreign")
    assert "Access-Control-Allow-Origin" not in client.options("/lists").headers
