from io import BytesIO
from zipfile import ZipFile

import pytest

from solver.files.zips import Zip


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_members_of_one_name_are_all_unpacked(tmp_path):
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, text in ("bo/bfs.py", "one"), ("bo/bfs.py", "two"), ("bo/BFS.py", "three"):
            archive.writestr(name, text)
    assert Zip(file, 100, None, "cp437").extract(tmp_path) == {}
    found = {path.name: path.read_text() for path in (tmp_path / "bo").iterdir()}
    assert found == {"bfs.py": "one", "bfs (2).py": "two", "BFS (3).py": "three"}
