"""For gunicorn, whose gevent worker patches the standard library: see docs/deploy.md."""

import gc

from solver import BadInput
from webapp import create_app
from webapp.network import allow_sockets

try:
    app = create_app()
except BadInput as error:
    raise RuntimeError(str(error)) from None
allow_sockets(app.config["SETTINGS"].connections)
gc.freeze()
