"""scripts/environment.sh, with stand-ins for Pythons of several ages."""

import shutil
import subprocess
import sys

import pytest

from tests.server import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The scripts need bash.")

PYTHON = """#!/bin/sh
case "$1 $2" in
  -c*) exec {real} -Sc "import sys; sys.version_info = (3, {minor}); $2" ;;
  "-m venv") [ "$3" = --clear ] && rm -rf "$4"; mkdir -p "$4/bin"; cp "$0" "$4/bin/python"; : >"$4/bin/pip" ;;
  "-m pip") echo "installed by 3.{minor}" ;;
esac
"""


def add_python(path, minor):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(PYTHON.format(real=sys.executable, minor=minor))
    path.chmod(0o755)


@pytest.fixture
def prepare(tmp_path):
    for name in ("scripts", "webapp", "static/vendor", "programs"):
        (tmp_path / name).mkdir(parents=True)
    for name in ("pyproject.toml", "requirements.txt", "package-lock.json", "scripts/build_hook.py"):
        (tmp_path / name).touch()
    shutil.copy(ROOT / "scripts/environment.sh", tmp_path / "scripts")
    for tool in ("bash", "cat", "cksum", "cp", "dirname", "find", "mkdir", "rm", "sort"):
        (tmp_path / "programs" / tool).symlink_to(shutil.which(tool))
    add_python(tmp_path / "programs/python3", 9)

    def run(**variables):
        script = "set -euo pipefail; source scripts/environment.sh; use_environment .venv"
        environment = {"PATH": str(tmp_path / "programs"), **variables}
        done = subprocess.run(["bash", "-c", script], cwd=tmp_path, env=environment, capture_output=True)
        return done.returncode, done.stderr.decode().splitlines()[-1:]

    return run


def test_an_old_python_is_named_before_anything_is_made(prepare, tmp_path):
    said = "Frontier needs Python 3.10 or later, which python3 is not. Install one, or name it in PYTHON."
    assert prepare() == (1, [said])
    assert not (tmp_path / ".venv").exists()
    add_python(tmp_path / "some where/python", 10)
    assert prepare(PYTHON=str(tmp_path / "some where/python")) == (0, ["installed by 3.10"])


def test_an_old_environment_is_made_again_once_by_a_newer_python(prepare, tmp_path):
    add_python(tmp_path / ".venv/bin/python", 9)
    (tmp_path / ".venv/bin/pip").touch()
    add_python(tmp_path / "programs/python3.12", 12)
    assert prepare() == (0, ["installed by 3.12"])
    assert prepare() == (0, [])
