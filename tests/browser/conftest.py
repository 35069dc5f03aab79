import shutil
import subprocess
from functools import cache, partial

import pytest
from playwright.sync_api import Page, expect, sync_playwright

from tests.browser.profiles import Profiles
from tests.browser.site.server import VIEW_TESTS, Site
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


def pytest_generate_tests(metafunc):
    """Adds a run on the site, whose name ends in "on_site"."""
    is_marked = metafunc.definition.get_closest_marker
    of_a_view = metafunc.definition.path.stem.removeprefix("test_") in VIEW_TESTS
    can = of_a_view and "own_server" not in metafunc.fixturenames and not is_marked("server_only")
    if "host" in metafunc.fixturenames and (is_marked("site") or (can and metafunc.config.option.site)):
        metafunc.parametrize("host", ["server", "site"], indirect=True, ids=["on_server", "on_site"])


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as serving:
        yield serving


@pytest.fixture
def host(request):
    """The server, or the static site."""
    return request.getfixturevalue(getattr(request, "param", "server"))


@pytest.fixture(scope="session")
def profiles_at(browser):
    return cache(partial(Profiles, browser))


@pytest.fixture
def profiles(profiles_at, host):
    return profiles_at(host.url)


@pytest.fixture
def arrive(profiles, host, monkeypatch):
    """Makes visitors, each with a browser profile of their own. Any console error fails the test."""
    visitors = []
    patience = PATIENCE * (5 if isinstance(host, Site) else 1)  # On a site, Python has yet to start.
    expect.set_options(timeout=patience * 1000)
    profiles.notice_alterations(monkeypatch)

    def arrive(at=host, **options):
        visitors.append(Visitor(profiles, at.url, **options))
        visitors[-1].has_patience(patience)
        return visitors[-1]

    yield arrive
    expect.set_options(timeout=PATIENCE * 1000)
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
