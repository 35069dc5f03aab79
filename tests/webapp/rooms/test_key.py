import stat
import sys
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from webapp import create_app
from webapp.rooms import key


@pytest.fixture
def data_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("FRONTIER_SECRET_KEY")
    monkeypatch.setattr(key, "user_data_path", lambda *_, **__: tmp_path / "frontier")
    return tmp_path / "frontier"


def test_the_key_is_made_once_and_is_private(data_folder):
    assert create_app().secret_key == create_app().secret_key == (data_folder / "secret-key").read_text()
    assert sys.platform == "win32" or stat.S_IMODE((data_folder / "secret-key").stat().st_mode) == 0o600


def test_servers_that_start_together_share_a_key(data_folder):
    with ThreadPoolExecutor(8) as pool:
        [made] = set(pool.map(key.kept_key, [data_folder / "secret-key"] * 8))
    assert len(made) == 64
    assert [path.name for path in data_folder.iterdir()] == ["secret-key"]


def test_a_key_from_the_environment_is_not_written(data_folder, monkeypatch):
    monkeypatch.setenv("FRONTIER_SECRET_KEY", "a key that the school's own administrator chose")
    assert create_app().secret_key == "a key that the school's own administrator chose"
    assert not data_folder.exists()


def test_without_a_key_only_rooms_are_refused(data_folder):
    data_folder.write_text("A file is in the folder's way.")
    app = create_app()
    socket = app.extensions["socketio"].test_client(app)
    assert "FRONTIER_SECRET_KEY" in socket.emit("room_open", {}, callback=True)["error"]["text"]
    assert app.test_client().get("/rabbit").status_code == 200


@pytest.mark.parametrize("saved", [b"", b"\r\n", b"\xef\xbb\xbf", "\r\n".encode("utf-16")])
def test_an_empty_key_file_is_given_one_private_key(tmp_path, saved):
    path = tmp_path / "secret-key"
    path.write_bytes(saved)
    with ThreadPoolExecutor(8) as pool:
        [made] = set(pool.map(key.kept_key, [path] * 8))
    assert (len(made), path.read_text()) == (64, made)
    assert sys.platform == "win32" or stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_key_of_ones_own_is_kept_as_it_is(tmp_path):
    (path := tmp_path / "secret-key").write_bytes(b"two\nlines\n")
    assert (key.kept_key(path), path.read_bytes()) == ("two\nlines", b"two\nlines\n")


def test_a_key_that_is_being_written_is_read_only_when_whole(tmp_path):
    fcntl = pytest.importorskip("fcntl")
    path = tmp_path / "secret-key"
    with ThreadPoolExecutor() as pool, path.open("wb", buffering=0) as other_server:
        fcntl.flock(other_server, fcntl.LOCK_EX)
        other_server.write(b"one half, ")
        reading = pool.submit(key.kept_key, path)
        wait([reading], timeout=0.2)
        other_server.write(b"and the other")
    assert reading.result() == "one half, and the other"
