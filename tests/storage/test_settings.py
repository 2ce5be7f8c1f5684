import errno
from pathlib import Path

import pytest

from splendor.storage import json_format
from splendor.storage.library import Library
from splendor.storage.saves.record import Seat
from splendor.storage.settings import Settings
from tests.support.paths import FORMATS
from tests.support.saves import SEATS, edited, failing, snapshot

SAVED = (FORMATS / "settings-1.json").read_bytes()


def test_settings_are_kept_between_runs(library, other):
    settings = Settings(volume=0.1, ai_pace="fast", window_size=(1920, 1080), seats=SEATS, starter=1)
    library.save_settings(settings)
    assert other.load_settings() == settings


def test_missing_keys_take_their_defaults(library):
    (library.path / "settings.json").write_text('{"format": "splendor-settings", "version": 1, "volume": 0.2}')
    assert library.load_settings() == Settings(volume=0.2)


@pytest.mark.parametrize(
    ("key", "value", "safe"),
    [
        ("volume", 11, 1),
        ("volume", -1, 0),
        ("animation_pace", " Slow", "slow"),
        ("window_size", [-5, 10**9], (640, 4320)),
        ("music_volume", 7, 1.0),
        ("starter", 2, 0),
        ("starter", -1, 0),
        ("seats", [{"name": "Alone"}], ()),
        ("seats", [{"name": "\n"}, {"name": "B", "level": "Expert"}], (Seat("Player 1"), Seat("B", "expert"))),
    ],
)
def test_a_value_out_of_range_is_made_safe_and_the_others_are_kept(library, key, value, safe):
    (library.path / "settings.json").write_bytes(edited(SAVED, [key], value))
    settings = library.load_settings()
    assert (getattr(settings, key), settings.muted, library.take_notices()) == (safe, True, [])


@pytest.mark.parametrize(
    ("key", "value", "safe", "told"),
    [
        ("ai_pace", "ludicrous", "normal", "“ludicrous” is not a pace"),
        ("animation_pace", "", "normal", "“” is not a pace"),
        (
            "seats",
            [{"name": "A"}, {"name": "B", "level": "god"}],
            (Seat("A"), Seat("B", "casual")),
            "“god” is not an AI",
        ),
    ],
)
def test_a_misspelt_word_is_named_and_the_other_settings_are_kept(library, key, value, safe, told):
    (library.path / "settings.json").write_bytes(edited(SAVED, [key], value))
    settings = library.load_settings()
    [notice] = library.take_notices()
    assert (getattr(settings, key), settings.muted) == (safe, True)
    assert told in notice


@pytest.mark.parametrize("data", [b"", SAVED[:60], edited(SAVED, ["muted"], "yes")])
def test_damaged_settings_are_set_aside_and_never_erased(library, data):
    for _ in range(2):
        (library.path / "settings.json").write_bytes(data)
        assert library.load_settings() == Settings()
        library.save_settings(Settings())
    assert list(snapshot(library.path / "damaged").values()) == [data, data]
    [notice] = library.take_notices()
    assert "damaged" in notice


def test_settings_that_were_locked_at_the_start_are_not_written_over(library, monkeypatch):
    (library.path / "settings.json").write_bytes(SAVED)
    with monkeypatch.context() as locked:
        locked.setattr(Path, "open", failing(errno.EACCES))
        assert library.load_settings() == Settings()
    assert json_format.read(library.path / "settings.json") == SAVED
    library.save_settings(Settings())
    assert SAVED in snapshot(library.path).values()


def test_music_stays_on_for_someone_who_muted_only_the_effects(library):
    library.save_settings(Settings(muted=True))
    assert library.load_settings() == Settings(muted=True, music=True)


def test_two_windows_each_write_only_what_was_changed_in_them(tmp_path):
    first, second = Library(tmp_path), Library(tmp_path)
    here, there = first.load_settings(), second.load_settings()
    here.volume, here.guard = 0.2, True
    first.save_settings(here)
    second.save_settings(there)  # As an idle window does on closing.
    assert first.load_settings() == Settings(volume=0.2, guard=True)
    there.volume = 0.9
    second.save_settings(there)
    here.guard = False
    first.save_settings(here)
    assert second.load_settings() == Settings(volume=0.9)


def test_a_steam_deck_starts_in_full_screen_until_told_otherwise(tmp_path, monkeypatch):
    monkeypatch.setenv("SteamDeck", "1")
    settings = (library := Library(tmp_path)).load_settings()
    assert settings.full_screen
    settings.full_screen = False
    library.save_settings(settings)
    assert not Library(tmp_path).load_settings().full_screen
