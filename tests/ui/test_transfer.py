"""Exporting and importing a person, by posted events."""

import shutil

import pygame
import pytest

from splendor.storage.library import Library
from splendor.storage.transfer.copied_folders import mark_people
from splendor.ui.profiles import transfer
from splendor.ui.shell import launch as launching
from splendor.ui.shell.app import App
from tests.support.given import baseline_game
from tests.support.paths import FORMATS
from tests.support.proofreader import look_over
from tests.support.screen import scene, sit, text

ADA = FORMATS / "person-1.skerryperson"


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    monkeypatch.setattr(transfer, "other_folders", lambda: [tmp_path])


def wait(ui):
    ui.until(lambda: scene(ui) != "Working")
    ui.step(1)


def drop(ui, path):
    ui.post(pygame.DROPFILE, file=str(path))
    wait(ui)


def names(library):
    return [person.name for person in library.people.all()]


def test_a_file_dropped_on_the_first_screen_answers_it(ui):
    ui.app.go.welcome()
    drop(ui, ADA)
    assert "Ada is playing now" in text(ui) and "2 games" in text(ui)
    ui.click("OK")
    assert (names(ui.app.library), ui.sees("Continue"), ui.sees("Teach me")) == (["Ada"], True, False)


def test_a_file_named_on_the_command_line_is_imported(library, monkeypatch):
    def run(app):
        while type(app.scenes.top).__name__ == "WorkingScene":
            app.step(0.1, [])

    monkeypatch.setattr(App, "run", run)
    monkeypatch.setattr(launching, "_start_log", lambda _: None)
    assert (launching.main(ADA), names(Library(library.path))) == (0, ["Ada"])


def test_export_says_where_the_file_is_and_it_comes_back_as_nothing_new(ui, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(transfer, "open_folder", lambda folder: not opened.append(folder))
    drop(ui, ADA)
    ui.click("OK", "Who is playing", "Export")
    wait(ui)
    path = tmp_path / "Skerryglass-Ada.skerryperson"
    assert str(path) in ui.app.scenes.top.text
    ui.click("Yes")
    drop(ui, path)
    assert ("no new games" in text(ui), opened) == (True, [tmp_path])


@pytest.mark.parametrize(
    ("answer", "everybody", "games"), [("The same person", 1, 3), ("Somebody else", 2, 3), ("Cancel", 1, 0)]
)
def test_a_namesake_is_asked_about(ui, answer, everybody, games):
    library = ui.app.library
    library.people.rename(library.people.current, "Ada")
    drop(ui, ADA)
    ui.click(answer)
    wait(ui)
    assert (len(names(library)), len(library.saves_of(library.people.current))) == (everybody, games)


def test_a_bad_file_is_refused_and_the_open_game_stays(ui, tmp_path):
    (tmp_path / "half").write_bytes(ADA.read_bytes()[:2000])
    match = sit(ui, baseline_game(moves=4))
    before = names(ui.app.library), ui.app.library.saves()
    drop(ui, tmp_path / "half")
    assert "cut short" in text(ui)
    ui.click("OK")
    assert (ui.app.scenes.top.match, (names(ui.app.library), ui.app.library.saves())) == (match, before)


def test_a_folder_copied_by_hand_is_explained_once(launch, tmp_path):
    elsewhere = Library(tmp_path / "elsewhere")
    folder = elsewhere.path / "people" / elsewhere.people.add("Ben").id
    assert mark_people(elsewhere) == []
    ui = launch()
    drop(ui, folder)
    assert "choose Export" in text(ui)
    shutil.copytree(folder, ui.app.library.path / "people" / folder.name)
    for told in (True, False):
        ui = launch()
        ui.app.go.tell_of_copied_people()
        assert ("another computer: Ben" in text(ui)) is told


def test_it_all_fits_in_another_language(reader, ui):
    ui.app.library.people.rename(ui.app.library.people.current, "Ada")
    ui.app.go.main_menu()
    drop(ui, ADA)
    look_over(ui)
    ui.click("The same person")
    wait(ui)
    ui.click("OK", "Who is playing")
    assert sorted(reader.faults) == []
    ui.click("Export")
    wait(ui)
    assert [fault for fault in reader.faults if not fault.startswith("not translated")] == []  # A path never is.
