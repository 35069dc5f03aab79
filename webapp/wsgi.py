"""For gunicorn, whose gevent worker patches the standard library: see docs/deploy.md."""

from solver import BadInput
from webapp import create_app
from webapp.core.network import allow_sockets
from webapp.hosting.budgets.memory import tune_memory

try:
    app = create_app()
except BadInput as error:
    raise RuntimeError(str(error)) from None
allow_sockets(app.config["SETTINGS"].connections)
tune_memory()
