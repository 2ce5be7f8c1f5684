"""Continue finds the game played last: whatever the clock says, however many there are, and under either suffix."""

from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from splendor.storage import json_format
from splendor.storage.library import Library
from splendor.storage.saves import save_format
from splendor.storage.saves.record import Status
from tests.support.given import RECORDED
from tests.support.saves import SAMPLE, play_on, table

NOON = datetime(2026, 6, 1, 12, tzinfo=UTC)


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(days):
        ticks = count()
        monkeypatch.setattr("splendor.storage.saves.autosaves.now", lambda: NOON + timedelta(days, next(ticks)))

    return set_to


@pytest.fixture
def folder(library):
    (library.folder / "autosaves").mkdir()
    return library.folder / "autosaves"


def test_the_game_played_last_is_continued_after_the_clock_is_set_back(library, set_clock):
    first, second = table(id="first"), table(id="second")
    for days, record in ((400, first), (0, second), (-30, first), (-60, first), (-59, second), (500, first)):
        set_clock(days)
        play_on(library, record)
        restarted = Library(library.path)
        assert restarted.latest_unfinished().path == restarted.saves()[0].path
        latest = restarted.latest_unfinished()
        assert (latest.id, latest.saved_at) == (record.id, NOON + timedelta(days))


def fill(folder, games):
    """Finished games, all later than one that is not."""
    for number in range(games):
        record = table(2, id=f"game-{number}", given_up=number > 0, branched=True, saved_at=NOON + timedelta(number))
        (folder / f"{games - number}.skerry").write_bytes(save_format.encode(record))


def test_among_many_autosaves_few_are_read_whole_and_at_later_starts_few_at_all(library, folder, monkeypatch):
    fill(folder, 200)
    whole, glanced, read, top_of = [], [], json_format.read, save_format.top_of
    monkeypatch.setattr(json_format, "read", lambda path: whole.append(path) or read(path))
    monkeypatch.setattr(save_format, "top_of", lambda path: glanced.append(path) or top_of(path))
    for _ in range(2):
        assert Library(library.path).latest_unfinished().id == "game-0"
        assert (sum(path.suffix == ".skerry" for path in whole), len(glanced)) == (11, 200)


HOSTILE = [
    pytest.param(b'{"1.skerry": [[1, 1], "2026-01-01T00:00:00Z", true, ' + b"[" * 500_000, id="deep"),
    pytest.param(b" " * 5_000_000, id="huge"),
]


@pytest.mark.parametrize(
    "cache", [*HOSTILE, None, b"", b"[1]", b'{"1.skerry": [[1, 1], "2026-01-01T00:00:00", true]}', b"\xff"]
)
def test_a_stale_or_damaged_cache_misleads_nobody(library, folder, cache):
    fill(folder, 60)
    Library(library.path)
    if cache is not None:
        (library.path / "autosaves.cache").write_bytes(cache)
    (folder / "30.skerry").write_bytes(save_format.encode(table(id="reopened", saved_at=NOON + timedelta(30))))
    assert Library(library.path).latest_unfinished().id == "reopened"


def test_a_last_move_that_was_cut_short_leaves_the_game_to_continue(library):
    record = table(8)
    library.autosave(record)
    record.status = Status(given_up=True)
    library.autosave(record)
    record.file.path.write_bytes(record.file.contents[:-50])
    assert Library(library.path).latest_unfinished().id == record.id


def test_an_old_autosave_keeps_its_file_and_a_new_game_gets_the_new_suffix(library, folder):
    (folder / "old.splendor").write_bytes(SAMPLE)
    play_on(library, library.open(library.latest_unfinished().path), 2, RECORDED[0]["moves"])
    assert sorted(path.name for path in folder.iterdir()) == ["old.previous", "old.splendor"]
    assert library.open(folder / "old.splendor").game.cursor == 12
    library.autosave(table())
    library.save_named(table(), "Sunday")
    assert [entry.path.suffix for entry in library.saves()] == [".skerry", ".skerry", ".splendor"]
