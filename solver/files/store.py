"""Input that is too long for a link is kept for a while under its hash."""

import hashlib
from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from urllib.parse import quote
from weakref import WeakValueDictionary

from cachetools import LRUCache

from solver.text import BadInput

LONGEST_IN_LINK = 1500  # Characters of an address: well inside what servers and chat programs pass on.
HASH = "sha256:"

Thing = TypeVar("Thing")


def hash_of(spelled: str) -> str:
    """The name of an input, from its one proper spelling."""
    return HASH + hashlib.sha256(spelled.encode()).hexdigest()[:32]


def is_hash(reference: str) -> bool:
    """Whether it names an input that is too long for a link."""
    return reference.startswith(HASH) and "," not in reference


@dataclass(frozen=True, eq=False)
class StoredInput(Generic[Thing]):
    """A long input. It is not forgotten while somebody holds this."""

    spelled: str
    """As a parameter, or a file, that gives it again."""
    thing: Thing
    bulk: int


# In bytes, for all shelves together: two of the largest inputs, or hundreds of the size that people write.
_ROOM = 240 * 2**20
_recent: LRUCache[tuple[str, str], StoredInput[Any]] = LRUCache(_ROOM, getsizeof=lambda kept: kept.bulk)
_kept: WeakValueDictionary[tuple[str, str], StoredInput[Any]] = WeakValueDictionary()


@dataclass(frozen=True)
class Shelf(Generic[Thing]):
    """Where one field's long inputs wait. Any may be forgotten, and then the page sends it again."""

    key: str
    unescaped: str = ","
    """The signs that stand for themselves in its links."""

    def name(self, spelled: str) -> str:
        """Its parameter: the input itself if that fits in a link, or else its hash."""
        fits = len(spelled) <= LONGEST_IN_LINK and len(quote(spelled, self.unescaped)) <= LONGEST_IN_LINK
        return spelled if fits else hash_of(spelled)

    def refer(self, spelled: str, thing: Thing, bulk: int) -> str:
        """Its name, by which a long one can now be found. `bulk` is the bytes that it can grow to."""
        if (reference := self.name(spelled)) != spelled:
            # One that would overfill the store is kept all the same, alone: it is within its own limits.
            kept = StoredInput(spelled, thing, min(max(bulk, 2**20), _ROOM))
            _recent[self.key, reference] = _kept.setdefault((self.key, reference), kept)
        return reference

    def keep(self, spelled: str, thing: Thing, bulk: int) -> Thing:
        """It, or the equal one that is already under its hash."""
        reference = self.refer(spelled, thing, bulk)
        return thing if reference == spelled else self.find(reference)

    @staticmethod
    def has(reference: str) -> bool:
        return any(reference == name for _, name in list(_kept))

    def find(self, reference: str) -> Thing:
        return self.entry(reference).thing

    def entry(self, reference: str) -> StoredInput[Thing]:
        place = self.key, reference
        if not (kept := _recent.get(place) or _kept.get(place)):
            raise BadInput(
                "unknown-list",
                "{field}: this was too long for the link, and stayed in the browser that it was loaded in. "
                "Load the same file here, or choose another.",
                field=self.key,
            )
        return kept
