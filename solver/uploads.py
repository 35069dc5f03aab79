"""How a field takes a file, and what comes of reading one."""

import hashlib
from collections import deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field

from cachetools import LRUCache

from solver.files.formats import Alternative, Options, Question
from solver.files.store import Shelf, is_hash
from solver.runtime.cache import shared
from solver.text import BadInput, Text, not_one_of

LARGEST_FILE = 10 * 2**20


@dataclass(frozen=True)
class Reading:
    reference: str
    """The parameter's value: the input itself, or its hash."""
    size: int
    summary: Text
    alternatives: Sequence[Alternative] = ()


@dataclass(frozen=True, eq=False)
class Upload:
    """How a field takes a file: chosen, dropped or pasted in the page, and by its path at the terminal."""

    reader: Callable[[bytes, Options], Reading]
    formats: Text
    call: Callable[[str], Text]
    """What a form calls a value: “These 6 words”."""
    built_in: tuple[str, ...] = ()
    """Values that are names, and never paths. A form offers the first in place of any of them."""
    flag: str = "file"
    options: Mapping[str, Text] = field(default_factory=dict)
    """The help for each option, which is a flag at the terminal."""
    former: tuple[Options, ...] = ()
    """Other readings whose hashes a browser may hold files under, such as an earlier release's."""

    def read(self, data: bytes, options: Options) -> Reading:
        """A class that sends one file has it read once."""
        reading = _read_once(self, data, options)
        if is_hash(reading.reference) and not Shelf.has(reading.reference):
            _read_once.forget(self, data, options)
            reading = _read_once(self, data, options)
        return reading

    def recover(self, data: bytes, reference: str) -> Reading:
        """A link does not say how its file was read, so try each way until one gives its hash."""
        ways: deque[Options] = deque([{}, *self.former])
        tried, refusals = list(ways), []
        while ways:
            options = ways.popleft()
            try:
                reading = self.read(data, options)
            except Question as question:
                offers = [offered for _, offered in question.choices]
            except BadInput as error:
                if error.code in ("busy", "gone"):  # Not the file's fault.
                    raise
                refusals.append(error)
                continue
            else:
                if reading.reference == reference:
                    return reading
                offers = [alternative.options for alternative in reading.alternatives]
            for offered in offers:
                if (other := {**options, **offered}) not in tried:
                    tried.append(other)
                    ways.append(other)
        if len(refusals) == len(tried):
            raise refusals[0]
        raise BadInput("other-file", "This is not what the link was made with. Ask for the very same file.")


def _same_file(upload: Upload, data: bytes, options: Options) -> Hashable:
    return upload, hashlib.sha256(data).digest(), frozenset(options.items())


@shared(LRUCache(200), _same_file)
def _read_once(upload: Upload, data: bytes, options: Options) -> Reading:
    check_size(upload.flag, len(data))
    return upload.reader(data, options)


def check_option(key: str, typed: str, allowed: Sequence[str]) -> None:
    if typed and typed not in allowed:
        raise not_one_of("bad-option", key, typed, allowed)


def check_size(key: str, size: int) -> None:
    if size > LARGEST_FILE:
        raise BadInput("list-too-large", "{field}: a file can be at most 10 MB.", field=key)
