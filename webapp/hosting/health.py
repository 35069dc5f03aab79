"""For a monitor or a load balancer: whether this process can serve, and how full it is."""

from flask import Blueprint

from webapp.events.connection import connections
from webapp.hosting.budgets import budgets
from webapp.settings import settings

blueprint = Blueprint("health", __name__)


def _answers(redis_url: str) -> bool:
    import redis  # An extra.

    try:
        with redis.Redis.from_url(redis_url, socket_timeout=1, socket_connect_timeout=1) as client:
            return bool(client.ping())
    except redis.RedisError:
        return False


@blueprint.get("/health")
def health() -> tuple[dict[str, object], int, dict[str, str]]:
    redis_url, claims = settings().redis_url, budgets().claims
    well = not redis_url or _answers(redis_url)
    report: dict[str, object] = {
        "status": "ok" if well else "no-redis",
        "connections": len(connections()),
        "runs": len(claims.runs),
        "states": claims.states,
        "queue": len(budgets().turns),
    }
    return report, 200 if well else 503, {"Cache-Control": "no-store"}
