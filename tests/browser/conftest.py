import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import Visitor, launch

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def arrive(browser, server):
    """Makes visitors, each with a browser profile of their own. Any console error fails the test."""
    visitors = []

    def arrive(at=server, **options):
        visitors.append(Visitor(browser, at.url, **options))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture
def visitor(arrive):
    return arrive()
