"""Putting the app together."""

import os
from collections.abc import Mapping

from flask import Flask
from flask_babel import Babel

from webapp import routes
from webapp.browser import archives
from webapp.code import pages as code
from webapp.core.paths import STATIC, TEMPLATES
from webapp.core.settings import Settings
from webapp.hosting import budgets, guards, health, sockets
from webapp.hosting.budgets.pages import BudgetedFlask
from webapp.language import current_language
from webapp.pages import language
from webapp.rooms import pages as rooms
from webapp.usercode import pages as usercode
from webapp.usercode.checker import pages as checker


def assemble(config: Mapping[str, object]) -> Flask:
    app = BudgetedFlask("webapp", static_folder=STATIC, template_folder=TEMPLATES)
    app.config.from_mapping(config)
    settings = app.config.setdefault("SETTINGS", Settings.read(os.environ))
    app.secret_key = app.secret_key or settings.secret_key or None
    routes.init_app(app)
    budgets.init_app(app)
    app.register_blueprint(health.blueprint)
    app.register_blueprint(usercode.blueprint)
    app.register_blueprint(checker.blueprint)
    app.register_blueprint(code.blueprint)
    app.register_blueprint(archives.blueprint)
    rooms.init_app(app)
    sockets.init_app(app)
    guards.init_app(app)
    Babel(app, locale_selector=lambda: current_language().replace("-", "_"))
    language.init_app(app)
    return app
