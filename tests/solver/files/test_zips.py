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


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_names_are_all_read_in_one_encoding(encoding):
    names = ["张三.py", "谢强.py", "郑伟.py"]  # In GBK, the last two are good UTF-8 as well.
    spelled = {
        str(at) * len(name.encode(encoding)): name.encode(encoding) for at, name in enumerate(names, 1)
    }
    with ZipFile(file := BytesIO(), "w") as archive:
        for stand_in in spelled:
            archive.writestr(stand_in, "")
    data = file.getvalue()
    for stand_in, name in spelled.items():
        data = data.replace(stand_in.encode(), name)
    assert [member.filename for member in Zip(BytesIO(data), 100, None, "gb18030").members] == names
