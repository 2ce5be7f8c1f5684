"""Pages of progress survive what saves survive."""

import errno
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from splendor.storage import lock
from splendor.storage.library import Library
from tests.support.progress import MARKS, Marks
from tests.support.saves import edited, failing, snapshot


def mark(library, *numbers):
    for number in numbers:
        library.people.update("ada", MARKS, lambda page, number=number: Marks((*page.marks, number)))


def marks(library):
    return library.people.fetch("ada", MARKS).marks


@pytest.fixture
def page(library):
    mark(library, 1, 2)
    return library.path / "people/ada/marks.json"


def test_each_person_has_a_page_of_their_own(library, other, page):
    assert (marks(other), other.people.fetch("ben", MARKS).marks) == ((1, 2), ())


def test_two_copies_lose_none_of_each_others_changes(library, other):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda copy, first: mark(copy, *range(first, 40, 2)), (library, other), (0, 1)))
    library.people.flush()
    other.people.flush()
    assert sorted(marks(Library(library.path))) == list(range(40))


def test_a_change_waits_its_turn_behind_a_copy_that_hangs(library, other, page, monkeypatch):
    monkeypatch.setattr(lock, "_TRIES", 2)
    with lock.wait_for_lock(library.path / "locks/people"):
        mark(library, 3)
    assert (marks(library), marks(other), len(library.take_notices())) == ((1, 2, 3), (1, 2), 1)
    library.close()
    assert marks(other) == (1, 2, 3)


def test_a_lock_that_fails_with_no_error_number_is_taken_to_be_busy(tmp_path, monkeypatch):
    monkeypatch.setattr(lock, "_lock", failing(0))
    assert lock.Lock(tmp_path / "lock").busy


def test_a_drive_without_locks_is_still_written_to(library, other, monkeypatch):
    monkeypatch.setattr(lock, "_lock", failing(errno.ENOLCK))
    mark(library, 1)
    assert (marks(other), library.take_notices()) == ((1,), [])


@pytest.mark.parametrize(
    "ruin", [b"", b"{ruined", b"[" * 99_999, b" " * 4_000_001], ids=["empty", "torn", "deep", "big"]
)
def test_a_damaged_page_is_set_aside_and_costs_one_change(library, page, ruin):
    page.write_bytes(ruin)
    mark(library, 3)
    [notice] = library.take_notices()
    assert ("ada/marks.json" in notice, marks(library)) == (True, (1, 3))
    assert list(snapshot(library.path / "damaged").values()) == [ruin]


def test_a_kill_between_the_two_renames_leaves_the_page_as_it_was(library, page):
    page.replace(page.with_suffix(".previous"))
    assert (marks(library), library.take_notices()) == ((1, 2), [])


def test_a_full_disk_holds_changes_back_and_loses_none(library, other, page, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing())
        mark(library, 3, 4)
    [notice] = library.take_notices()
    assert ("The disk is full." in notice, marks(library), marks(other)) == (True, (1, 2, 3, 4), (1, 2))
    mark(other, 5)
    mark(library, 6)
    assert marks(other) == (1, 2, 5, 3, 4, 6)


def test_a_page_that_is_unreadable_for_a_while_is_not_written_over(library, other, page, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", failing(errno.EACCES))
        mark(library, 3)
    library.people.flush()
    assert marks(other) == (1, 2, 3)


def test_a_newer_releases_page_stays_as_it_is(library, page):
    page.write_bytes(edited(page.read_bytes(), ["version"], 2))
    before = snapshot(library.path)
    mark(library, 3)
    [notice] = library.take_notices()
    assert ("newer version" in notice, marks(library), snapshot(library.path)) == (True, (3,), before)


def test_a_change_past_the_limit_is_refused_and_the_page_stays_good(library, other, page):
    library.people.update("ada", MARKS, lambda _: Marks((0,) * 51))
    [notice] = library.take_notices()
    assert ("<= 50" in notice, marks(library), marks(other)) == (True, (1, 2), (1, 2))
