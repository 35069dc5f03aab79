import shutil
import subprocess

import pytest
from playwright.sync_api import Page, expect, sync_playwright

from tests.browser.profiles import Profiles
from tests.browser.visitor import PATIENCE, Visitor, launch
from tests.server import ROOT

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(autouse=True)
def no_waiting_by_eval(monkeypatch):
    """It passes if its first look succeeds, and so fails only now and then. This makes it fail always."""
    monkeypatch.setattr(Page, "wait_for_function", lambda *_, **__: pytest.fail("Use Visitor.finds."))


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def profiles(browser, server):
    return Profiles(browser, server.url)


@pytest.fixture
def arrive(profiles, server, monkeypatch):
    """Makes visitors, each with a browser profile of their own. Any console error fails the test."""
    visitors = []
    profiles.notice_alterations(monkeypatch)

    def arrive(at=server, **options):
        visitors.append(Visitor(profiles, at.url, **options))
        return visitors[-1]

    yield arrive
    profiles.take_back()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture
def visitor(arrive):
    return arrive()


@pytest.fixture
def source(tmp_path):
    """A copy of the project's files as they are now, without anything that was built from them."""
    copy = tmp_path / "source"
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    return copy
