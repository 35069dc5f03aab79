"""Seeds, levels, worksheets and lessons. The views' addresses are in tests/browser/test_released.py."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from solver.instances.seeds import spell_out
from solver.puzzles import pack_of
from tests.classics import CLASSICS
from tests.released import DATA, assert_as_released
from tests.server import ROOT
from webapp import create_app


@pytest.fixture(scope="module")
def client():
    return create_app({"TESTING": True}).test_client()


@pytest.mark.parametrize("name", CLASSICS[:3])
@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_a_seed_makes_the_same_puzzle(name, difficulty):
    for seed in "0", "7", "2026", "999999999":
        made = spell_out(name, {"seed": seed, "difficulty": difficulty})
        assert_as_released("seeds", f"{name} {difficulty} {seed}", made)


@pytest.mark.parametrize("name", CLASSICS)
def test_the_levels_that_progress_is_kept_for_are_still_there(name):
    levels = {json.dumps(dict(level.parameters), sort_keys=True): True for level in pack_of(name).levels}
    assert_as_released("seeds", f"{name} levels", levels)


@pytest.mark.parametrize(
    "address",
    [
        "rabbit",
        "rabbit?shape=ring:3&algorithm=dfs",
        "ladder?algorithm=bidirectional",
        "ladder?begin=bot&end=cab&words=but,cab,cot,cut,hab,hob,hug,hut&algorithm=astar",
        "maze?start=4&target=6&algorithm=forgetful",
        "handkerchief?players=3&algorithm=dijkstra",
    ],
)
def test_a_worksheet_has_the_same_key(client, address):
    key = client.get(f"/worksheet/{address}").text.split("<tbody")[-1].split("</tbody>")[0]
    marks = r'(?<=data-state=")[^"]+|(?<=[>(])[A-Z]{1,2}(?=[<)])'  # The states, and their letters.
    rows = [" ".join(re.findall(marks, row)) for row in key.split("<tr")[1:]]
    assert len(rows) > 1
    assert_as_released("pages", f"/worksheet/{address}", rows)


@pytest.mark.parametrize("name", ["rabbit", "maze", "handkerchief"])  # The ladder's follows its word list.
def test_a_slide_number_names_the_same_place(client, name):
    for number, slide in enumerate(client.get(f"/lessons/{name}/slides").json["slides"], 1):
        places = {press: frame["address"] for press, frame in enumerate(slide["frames"])}
        assert_as_released("slides", f"{name} {number}", places)


def test_every_page_is_still_there(client):
    pages = [f"{folder}/{name}" for folder in ("", "/lessons") for name in CLASSICS]
    for page in "/", "/join", "/health", "/?lang=zh-Hans", "/maze?lang=zh-Hant", *pages:
        assert client.get(page).status_code == 200, page


def test_a_version_1_lesson_opens_whole(tmp_path):
    for folder in "solver", "webapp":
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for folder in "static", "templates":
        (tmp_path / folder).symlink_to(ROOT / folder)
    shutil.copy(DATA / "lesson.toml", tmp_path / "webapp/lessons/data/longer.toml")
    script = """if True:
        import json, webapp
        get = webapp.create_app({"TESTING": True}).test_client().get
        slides = get("/lessons/longer/slides").json["slides"]
        print(json.dumps([get("/").text, get("/lessons/longer").text, slides]))"""
    home, notes, slides = json.loads(subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path))
    assert "A longer row" in home
    assert "What to say to this wrong answer." in notes
    for number, slide in enumerate(slides, 1):
        slide["beats"] = dict(enumerate(slide.pop("frames")))
        assert_as_released("pages", f"slide {number}", slide)
    assert len(slides) == 4
