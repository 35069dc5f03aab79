"""Keeping the garbage collector from stopping everybody.

A full collection visits every state, which takes 0.3 s on a full server. Searches make no cycles, and are
freed without it, so it can wait for a time when few states are held.
"""

import gc

_USUAL = gc.get_threshold()
_RARELY = (*_USUAL[:2], 20_000)  # Once in dozens of the largest searches, should that time never come.
_MANY_STATES = 100_000


def pace_collector(states: int) -> None:
    gc.set_threshold(*(_RARELY if states > _MANY_STATES else _USUAL))
