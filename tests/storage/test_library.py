"""Nothing lost: autosaves, named saves, damage, bad disks and two copies at once."""

import errno
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from splendor import Game, SaveError, load
from splendor.storage import atomic, lock
from splendor.storage.library import Library
from splendor.storage.saves.record import MAX_NAME, Seat, clean_name
from splendor.storage.settings import Settings
from tests.support.records import with_details
from tests.support.saves import SAMPLE, SEATS, edited, failing, play_on, snapshot, table


def continued(library):
    return library.open(library.latest_unfinished().path)


def cursors(library):
    return sorted(load(entry.path).cursor for entry in library.saves())


@pytest.fixture
def record(library):
    """A game on the table, autosaved at moves 7 and 8."""
    record = table(6)
    play_on(library, record, 2)
    return record


def test_splendor_home_replaces_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SPLENDOR_HOME", str(tmp_path / "elsewhere"))
    assert Library().folder == tmp_path / "elsewhere/saves"


def test_an_empty_library_has_nothing_to_continue(library):
    assert (library.saves(), library.latest_unfinished(), library.take_notices()) == ([], None, [])


def test_continue_goes_on_in_the_same_file(library, other, record):
    library.close()
    play_on(other, continued(other))
    assert cursors(other) == [9]


def test_a_new_game_leaves_an_unfinished_one_whole(library, record):
    play_on(library, table(0))
    assert cursors(library) == [1, 8]
    assert continued(library).game.cursor == 1


def test_a_copy_of_a_record_never_overwrites_the_original(library, record):
    library.autosave(with_details(record, game=record.game.branch(2), id="branch", branched=True))
    assert cursors(library) == [2, 8]


def test_finished_games_are_kept_but_not_continued(library, record):
    library.autosave(table(None))
    library.autosave(table(3, given_up=True))
    given_up, won, unfinished = library.saves()
    assert (given_up.finished, given_up.given_up, given_up.winners) == (True, True, ())
    assert (won.finished, won.seats, won.round, won.scores, won.winners) == (True, SEATS, 25, (11, 15), (1,))
    assert library.latest_unfinished().path == unfinished.path


def test_listing_replays_nothing(library, record, monkeypatch):
    library.save_named(record, "Sunday")
    monkeypatch.setattr(Game, "play", None)
    assert [(entry.title, entry.named, entry.id, entry.round) for entry in library.saves()] == [
        ("Sunday", True, record.id, 5),
        ("", False, record.id, 5),
    ]


def test_playing_on_from_a_named_save_overwrites_neither_it_nor_further_progress(library, record):
    path = library.save_named(record, "Sunday")
    play_on(library, record, 5)
    play_on(library, library.open(path))
    assert cursors(library) == [8, 9, 13]
    assert [entry.branched for entry in library.saves()] == [True, False, True]


def test_playing_on_from_an_outside_file_leaves_it_alone(library, tmp_path):
    (tmp_path / "gift.splendor").write_bytes(SAMPLE)
    play_on(library, library.open(tmp_path / "gift.splendor"))
    assert (tmp_path / "gift.splendor").read_bytes() == SAMPLE
    assert cursors(library) == [11]


def test_a_title_used_twice_keeps_both_saves(library):
    library.save_named(table(1), "Sunday")
    library.save_named(table(2), "Sunday")
    assert cursors(library) == [1, 2]


AWKWARD = ["../../up", "..", "/etc/x", "C:\\x", "CON", "nul.txt", "🎲" * 300, "小" * 300, "a\0\n\x1b", "\u202eשלום", ""]


@pytest.mark.parametrize("name", [*AWKWARD, "\ud800"], ids=range(len(AWKWARD) + 1))
def test_a_name_is_only_ever_text(library, name):
    record = replace(table(), seats=(Seat(name), SEATS[1]))
    path = library.save_named(record, name)
    assert list(snapshot(library.path.parent)) == [path]
    assert path.parent == library.folder and path.stem.upper() not in ("CON", "NUL")
    opened = library.open(path).seats[0].name
    assert opened.isprintable() and 0 < len(opened) <= MAX_NAME


def test_a_clean_name_keeps_every_script_and_drops_control_characters():
    assert [clean_name(name) for name in ("Łukasz", "小明", "علی\u200cرضا")] == ["Łukasz", "小明", "علی\u200cرضا"]
    assert clean_name(" A\x00n\u202en\t\nLee ") == "Ann Lee"


def test_a_damaged_named_save_is_listed_with_its_problem_and_can_be_deleted(library):
    (library.folder / "torn.splendor").write_bytes(SAMPLE[:99])
    [entry] = library.saves()
    assert entry.title == "torn" and "cut short" in entry.problem
    library.delete(entry)
    assert library.saves() == []


def test_a_deleted_autosave_does_not_come_back(library):
    play_on(library, table(6, assisted={0}), 2)  # Unrated, or deleting it would leave a loss behind.
    library.delete(library.latest_unfinished())
    assert (library.saves(), snapshot(library.folder)) == ([], {})


DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "impossible": lambda path: path.write_bytes(edited(path.read_bytes(), ["moves", 0, "move"], "pass")),
    "missing": Path.unlink,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_autosave_falls_back_to_the_previous_one_and_says_so(library, record, damage):
    DAMAGE[damage](record.file.path)
    before = snapshot(library.path)
    assert continued(library).game.cursor == 7
    [notice] = library.take_notices()
    assert "the one before it" in notice
    assert snapshot(library.path) == before


def test_playing_on_after_a_fall_back_keeps_the_damaged_file_and_a_good_previous_one(library, record):
    record.file.path.write_bytes(b"ruined")
    play_on(library, continued(library))
    assert list(snapshot(library.path / "damaged").values()) == [b"ruined"]
    assert (cursors(library), load(record.file.path.with_suffix(".previous")).cursor) == ([8], 7)


def test_an_autosave_past_rescue_is_listed_but_not_continued(library, record):
    for path in snapshot(library.folder):
        path.write_bytes(b"")
    assert library.latest_unfinished() is None
    assert [entry.problem for entry in library.saves()] == ["The file is empty."]


FAULTS = {
    "full disk": (os, "fsync", errno.ENOSPC, "disk is full"),
    "read-only folder": (Path, "mkdir", errno.EROFS, "read-only"),
    "locked file": (Path, "replace", errno.EACCES, "locked"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_on_a_bad_disk_play_goes_on_the_player_is_told_once_and_saves_stay_whole(library, record, monkeypatch, fault):
    owner, name, code, words = FAULTS[fault]
    before = snapshot(library.path)
    with monkeypatch.context() as broken:
        broken.setattr(owner, name, failing(code))
        play_on(library, record, 3)
        with pytest.raises(SaveError, match=words):
            library.save_named(record, "Sunday")
    [notice] = library.take_notices()
    assert words in notice
    assert snapshot(library.path) == before
    play_on(library, record)
    assert (cursors(library), library.take_notices()) == ([12], [])


def test_a_data_folder_that_cannot_be_made_stops_nothing(tmp_path):
    (tmp_path / "file").write_text("in the way")
    library = Library(tmp_path / "file/home")
    assert (library.load_settings(), library.saves(), library.account.results()) == (Settings(), [], [])
    for _ in range(2):
        assert not library.autosave(table())
        library.save_settings(Settings())
        library.account.end(table(None))
    assert len(library.take_notices()) == 4  # One for each kind of file.


def test_a_saves_folder_removed_in_mid_game_comes_back(library, record):
    shutil.rmtree(library.folder)
    play_on(library, record)
    assert (cursors(library), library.take_notices()) == ([9], [])


def test_a_write_stopped_between_its_two_renames_is_one_move_behind(library, record, monkeypatch):
    move = atomic.move
    monkeypatch.setattr(atomic, "move", lambda old, new: (move if new.suffix == ".previous" else failing())(old, new))
    play_on(library, record)
    assert (record.game.cursor, continued(library).game.cursor) == (9, 8)


def test_only_old_leftovers_of_killed_writes_are_swept_away(library, record):
    old, new = (record.file.path.with_name(f".{name}.partial") for name in ("old", "new"))
    old.touch()
    new.touch()
    os.utime(old, (1e9, 1e9))
    assert len(Library(library.path).saves()) == 1
    assert (old.exists(), new.exists()) == (False, True)


def test_two_copies_playing_one_game_each_keep_their_own(library, other, record):
    theirs = continued(other)
    theirs.game.undo()
    other.autosave(theirs)
    assert cursors(library) == [7, 8]
    play_on(library, record, 3)
    play_on(other, theirs, 2)
    assert cursors(library) == [9, 11]


def test_a_game_that_moved_on_in_a_copy_since_closed_is_not_overwritten(library, other, record):
    stale = continued(other)
    play_on(library, record, 4)
    library.close()
    play_on(other, stale)
    assert cursors(other) == [9, 12]


def test_a_drive_without_locks_still_keeps_one_file_for_a_game(library, monkeypatch):
    monkeypatch.setattr(lock, "_lock", failing(errno.ENOLCK))
    play_on(library, table(6), 3)
    assert (cursors(library), library.take_notices()) == ([9], [])
