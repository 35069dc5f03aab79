"""Carrying rooms' messages between processes, through Redis.

Socket.IO's own RedisManager waits up to a minute before it tries a lost Redis again, and does not say whether
it is listening. So this is a backend of the kind that its PubSubManager invites.
"""

import json
import logging
from collections.abc import Iterator
from contextlib import suppress
from time import sleep

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry
from socketio import PubSubManager

from solver.text import plain_number

_RETRY_AFTER = 0.5  # Seconds.
_SILENCE = 2  # Seconds. After this Redis is pinged, and after as long again it is taken for lost.

_log = logging.getLogger(__name__)


class Relay(PubSubManager):  # type: ignore[misc]
    name = "redis"

    def __init__(self, url: str) -> None:
        super().__init__(channel="frontier")
        self.redis = redis.Redis.from_url(
            url, socket_timeout=_SILENCE, socket_connect_timeout=_SILENCE, retry=Retry(NoBackoff(), 1)
        )
        self._started = False
        self.listening = False
        """Whether Redis has confirmed the subscription, so that rooms work."""

    def initialize(self) -> None:
        """The app calls this as it starts. Socket.IO calls it too, but not until a page connects."""
        if not self._started:
            self._started = True
            super().initialize()

    def _publish(self, data: object) -> None:
        # Nothing waits for a lost Redis: phones send again until they have a receipt.
        if self.listening:
            with suppress(redis.RedisError):
                self.redis.publish(self.channel, json.dumps(data, default=plain_number))

    def _listen(self) -> Iterator[bytes]:
        said = None
        while True:
            try:
                yield from self._subscription()
            except redis.RedisError as error:
                if self.listening or str(error) != said:
                    _log.warning("Rooms are waiting for Redis: %s", said := str(error))
                self.listening = False
                sleep(_RETRY_AFTER)

    def _subscription(self) -> Iterator[bytes]:
        with self.redis.pubsub() as subscription:
            subscription.subscribe(self.channel)
            while True:
                if not (message := subscription.get_message(timeout=_SILENCE)):
                    subscription.ping()
                    if not (message := subscription.get_message(timeout=_SILENCE)):
                        raise redis.TimeoutError("It has stopped answering.")
                self.listening = True
                if message["type"] == "message":
                    yield message["data"]
