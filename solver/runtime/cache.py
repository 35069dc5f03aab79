"""A cache for costly things: however many ask for one at once, it is built once.

cachetools' own `condition` falls short. Applied before gevent patches the standard library, it takes all
greenlets for one thread and lets each build; and whoever waits on it cannot be abandoned.
"""

import threading
from collections.abc import Callable, Hashable, MutableMapping
from contextlib import suppress
from functools import partial, update_wrapper
from typing import Any, Generic, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from cachetools.keys import hashkey

from solver.runtime.pace import breathe

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")

_BETWEEN_BREATHS = 0.25  # Seconds, while waiting for somebody else's build.


class _Build(Generic[Value]):
    """It lasts while anybody wants it, so those who waited get the value even if the cache has no room."""

    value: Value

    def __init__(self) -> None:
        self.builder = threading.RLock()  # Made only now, so that under gevent it is gevent's.


class SharedCache(Generic[Arguments, Value]):
    """If the builder fails or is abandoned, the error is its alone, and the next in line begins afresh."""

    def __init__(
        self,
        build: Callable[Arguments, Value],
        cache: MutableMapping[Any, Any],
        key: Callable[..., Hashable] = hashkey,
    ) -> None:
        update_wrapper(self, build)
        self._build, self._cache, self._key = build, cache, key
        self._under_way: WeakValueDictionary[Hashable, _Build[Value]] = WeakValueDictionary()
        self._lock = threading.Lock()  # Never held across a breath.

    def __call__(self, *arguments: Arguments.args, **named: Arguments.kwargs) -> Value:
        key = self._key(*arguments, **named)
        with self._lock:
            try:
                kept: Value = self._cache[key]
                return kept
            except KeyError:
                build = self._under_way.setdefault(key, _Build())
        while not build.builder.acquire(timeout=_BETWEEN_BREATHS):
            breathe()
        try:
            if not hasattr(build, "value"):
                build.value = self._build(*arguments, **named)
                with self._lock, suppress(ValueError):  # How a cache refuses what is too large for it.
                    self._cache[key] = build.value
            return build.value
        finally:
            build.builder.release()

    def forget(self, *arguments: Arguments.args, **named: Arguments.kwargs) -> None:
        with self._lock:
            self._cache.pop(self._key(*arguments, **named), None)

    def cache_clear(self) -> None:
        with self._lock:
            self._cache.clear()


def shared(
    cache: MutableMapping[Any, Any], key: Callable[..., Hashable] = hashkey
) -> Callable[[Callable[Arguments, Value]], SharedCache[Arguments, Value]]:
    """As a decorator: `@shared({})`, or `@shared(LRUCache(8))`."""
    return partial(SharedCache, cache=cache, key=key)
