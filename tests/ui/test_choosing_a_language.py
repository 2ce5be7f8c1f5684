"""A change of language leaves no old word behind, on the screen, in memory or in a file."""

import gc
import re
import types
import zipfile
from pathlib import Path

import pygame
import pytest

from splendor.storage.library import Library
from splendor.text import language
from splendor.ui.profiles import transfer
from splendor.ui.shell import launch as launching
from splendor.ui.shell.app import App
from tests.support.expeditions import FIRST, sail
from tests.support.puzzles import solve
from tests.support.screen import finish, is_freshly_painted, play_on, scene, text
from tools import translations

PSEUDO = f"language {translations.PSEUDO}"
ACCENTED = re.compile(r"[áçéîñöšüýž]|\\u0[01]", re.IGNORECASE)


@pytest.fixture(autouse=True)
def installed(catalogue, tmp_path, monkeypatch):
    monkeypatch.setattr(language, "LOCALES", translations.install(catalogue, translations.PSEUDO, tmp_path).parent)


def accented_words_in(*roots):
    """Every string of the pseudo-language that these objects hold, however deeply."""
    own_name = language.available()[translations.PSEUDO]
    seen, found, waiting = set(), set(), list(roots)
    while waiting:
        thing = waiting.pop()
        if id(thing) in seen or isinstance(thing, type | types.ModuleType | types.FrameType | App):
            continue
        seen.add(id(thing))
        if isinstance(thing, str) and ACCENTED.search(thing.replace(own_name, "")):
            found.add(thing)
        waiting += (thing.__closure__ or ()) if isinstance(thing, types.FunctionType) else gc.get_referents(thing)
    return found


def choose(ui, option):
    ui.click("Settings", option, "Done")


def free_game(ui):
    ui.click("New game", "add 2", "seat 2 person", "House rules", "named set quick", "Close", "Start the game")
    play_on(ui, 3)
    ui.press(pygame.K_t)
    assert ui.table.coaching.threats


def island(ui):
    ui.click("Voyage")
    while not ui.sees("set sail"):
        ui.press(pygame.K_RETURN)
    ui.click("set sail")


def crossing(ui):
    ui.app.go.feature("expeditions", run=sail(ui.app.library, "", FIRST))
    ui.step()
    ui.click("crossing 0 2", "set sail")


@pytest.mark.parametrize(
    "begin",
    [free_game, island, crossing, lambda ui: ui.click("Daily", "Play the deal"), lambda ui: ui.click("Tutorial")],
    ids=["free game", "island", "crossing", "daily", "tutorial"],
)
def test_a_change_in_mid_game_leaves_no_old_words(ui, begin):
    choose(ui, PSEUDO)
    begin(ui)
    if ui.table.match.saver.is_kept:
        play_on(ui, 1)
        ui.click("rail menu", "Settings")
    else:
        ui.click("rail settings")  # While the cards are still being dealt.
    lines, view = len(ui.table.table.logbook.entries), ui.table.match.view
    assert accented_words_in(ui.app.scenes)
    ui.click("language en")
    assert "Language" in text(ui) and not ACCENTED.search(text(ui).replace(language.available()["en_XA"], ""))
    assert is_freshly_painted(ui)
    assert accented_words_in(ui.app.scenes, ui.app.go) == set()
    assert (len(ui.table.table.logbook.entries), ui.table.match.view) == (lines, view)


def test_nothing_written_in_one_language_is_translated_and_it_all_reads_in_another(launch, tmp_path, monkeypatch):
    home = tmp_path / "home"
    monkeypatch.setattr(transfer, "other_folders", lambda: [home])
    ui = launch()
    ui.app.go.welcome()
    ui.step()
    ui.click(PSEUDO, "Begin")
    assert "Player" not in text(ui)
    ui.click("New game", "add 2", "seat 2 person", "Start the game")
    play_on(ui, 1)
    ui.click("rail menu", "Save as", "Save", "Resume")
    finish(ui)
    ui.click("Challenge", "Make a file")
    for begin in (island, crossing, lambda ui: ui.click("Daily", "Play the deal")):
        ui.app.go.main_menu()
        ui.step()
        begin(ui)
        play_on(ui, 1)
    ui.app.go.main_menu()
    ui.step()
    ui.click("Daily", "Play the puzzle")
    solve(ui)
    ui.click("study")
    ui.app.scenes.top.session.comment("A note")
    ui.click("rename")
    ui.press(pygame.K_RETURN)
    ui.app.go.main_menu()
    ui.step()
    ui.click("Who is playing", "Export")
    ui.until(lambda: scene(ui) != "Working")

    ui = launch()
    assert language.current() == translations.PSEUDO
    choose(ui, "language en")
    files = [path for path in home.rglob("*") if path.is_file() and path.stat().st_size]
    assert {".skerry", ".skerryperson", ".json"} < {path.suffix for path in files}
    assert [path for path in files if ACCENTED.search(f"{path.name} {contents(path)}")] == []
    ui.click("Saved games")
    ui.app.scenes.top.listing.wait()
    assert "Player 1, Tolm and Player 3" in text(ui)
    ui.click("Back", "Study")
    ui.app.scenes.top.listing.wait()
    assert re.search(r"Puzzle [0-9A-Z]{6}", text(ui))


def contents(path: Path):
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as packed:
            return " ".join(f"{name} {packed.read(name).decode()}" for name in packed.namelist())
    return path.read_text("utf-8")


@pytest.mark.parametrize(
    ("setting", "variable", "system", "code"),
    [
        ("ja", "fr", "de_DE", "ja"),
        (None, "fr", "de_DE", "fr"),
        (None, "", "de_AT,en_US", "de"),
        (None, "nl:es", "de_DE", "es"),
        (None, "", "ko_KR,zh-Hans_SG", "zh_CN"),
        (None, "", "zh_Hans", "zh_CN"),
        (None, "", "en_GB,de_DE", "en"),
        (None, "", "ko_KR", "en"),
        ("klingon", "", "ru_RU", "ru"),
    ],
)
def test_the_game_opens_in_the_setting_or_else_the_variable_or_else_the_systems_language(
    library, monkeypatch, setting, variable, system, code
):
    monkeypatch.setattr(language, "LOCALES", translations.LOCALES)
    monkeypatch.setattr(launching, "_start_log", lambda _: None)
    monkeypatch.setattr(App, "run", lambda _: None)
    # The last is SDL's own stand-in for what the system reports.
    for name, value in {"LANGUAGE": variable, "LC_ALL": "", "LC_MESSAGES": "", "SDL_PREFERRED_LOCALES": system}.items():
        monkeypatch.setenv(name, value)
    settings = library.load_settings()
    settings.language = setting
    library.save_settings(settings)
    assert (launching.main(), language.current()) == (0, code)


def test_the_systems_language_can_be_chosen_again(ui):
    choose(ui, PSEUDO)
    assert Library(ui.app.library.path).load_settings().language == translations.PSEUDO
    choose(ui, "language automatic")
    assert (Library(ui.app.library.path).load_settings().language, "New game" in text(ui)) == (None, True)
