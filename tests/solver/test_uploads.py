import gc

import pytest

from solver import BadInput, build
from solver.files.store import LONGEST_IN_LINK, Shelf, is_hash
from solver.puzzles.grid.sources import UPLOAD as GRID
from solver.text import say
from solver.uploads import LARGEST_FILE, Reading, Upload


def test_an_input_goes_in_the_link_up_to_the_limit():
    shelf = Shelf("test")
    assert shelf.refer("a" * LONGEST_IN_LINK, "short", 0) == "a" * LONGEST_IN_LINK
    assert shelf.find(shelf.refer("a" * (LONGEST_IN_LINK + 1), "long", 0)) == "long"
    assert is_hash(shelf.name("é" * (LONGEST_IN_LINK // 2)))


def test_a_file_is_read_once_and_again_when_it_is_forgotten():
    shelf, reads = Shelf("test"), []

    def reader(data, options):
        reads.append(options)
        return Reading(shelf.refer(data.decode(), "thing", 0), 1, say("Read it."))

    upload, data = Upload(reader, say("Any."), say), b"b" * 2000
    [reference] = {upload.read(data, {}).reference for _ in range(30)}
    assert len(reads) == 1
    # One that is larger than the whole store is kept too, in place of all the others.
    assert shelf.find(shelf.refer("c" * 2000, "huge", 2**40)) == "huge"
    gc.collect()
    with pytest.raises(BadInput, match="Load the same file"):
        shelf.find(reference)
    assert shelf.find(upload.read(data, {}).reference) == "thing"
    assert len(reads) == 2


def test_the_largest_file_is_read_and_one_more_byte_is_refused():
    data = b"S.G\n".ljust(LARGEST_FILE, b"\n")
    assert build("grid", {"grid": GRID.read(data, {}).reference}).parameters == {"grid": "S.G"}
    with pytest.raises(BadInput, match="at most 10 MB"):
        GRID.read(data + b"\n", {})
