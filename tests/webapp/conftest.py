import pytest

from webapp import create_app


class Page:
    """Asks questions over the socket, as a page does."""

    def __init__(self, app, query=None):
        self.socket = app.extensions["socketio"].test_client(app, query_string=query)

    def ask(self, event, **message):
        return self.socket.emit(event, message, callback=True)


@pytest.fixture
def app():
    return create_app({"TESTING": True})


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def connect(app):
    return lambda query=None: Page(app, query)


@pytest.fixture
def page(connect):
    return connect()
