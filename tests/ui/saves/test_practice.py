"""What the window says about copies of a game, and about progress that cannot be written."""

import os

import pygame

from splendor.play.modes.for_save import mode_for
from splendor.storage.library import Library
from splendor.storage.profiles.puzzles import PUZZLES, SavedPuzzles
from splendor.text.counting import RULE
from tests.support.results import play_on, rated_game, scores
from tests.support.saves import failing
from tests.support.screen import scene, text


def earlier_save(library):
    """Of a rated game that has gone on since."""
    mode = play_on(mode_for(rated_game(library, 0), library), 4 + rated_game(library, 0).human_seats[0])
    path = library.save_named(mode.record, "Early")
    return play_on(mode, 2).record, path


def test_a_copy_is_asked_about_and_says_that_it_is_practice_everywhere(ui):
    library = ui.app.library
    live, path = earlier_save(library)
    ui.app.go.saves()
    ui.until(lambda: "Early practice · round" in text(ui))
    assert RULE in text(ui)
    ui.app.go.open_file(path)
    ui.step()
    assert "will not move your rating" in text(ui) and not library.account.attempt(live.id).help.any
    ui.click("Practise")
    ui.settle()
    assert "Practice: a copy" in text(ui) and library.account.attempt(live.id).help.any
    ui.click("rail menu", "Give up", "Yes")
    ui.until(lambda: scene(ui) == "Results" and "changes no result" in text(ui))
    assert (library.account.results(), scores(library)) == ([], [])


def test_going_back_to_the_live_game_keeps_it_rated(ui):
    live, path = earlier_save(ui.app.library)
    ui.app.go.open_file(path)
    ui.step()
    ui.click("Go back to it")
    assert (ui.table.match.moves_played, ui.table.match.help.rated) == (live.game.cursor, True)


def test_a_game_in_another_window_cannot_be_gone_back_to(ui):
    other = Library(ui.app.library.path)
    other.people.switch(ui.app.library.people.current)
    live, _ = earlier_save(other)
    ui.app.go.open_file(live.file.path)
    ui.step()
    ui.click("Go back to it")
    assert (scene(ui), ui.notice) == ("Unfinished", "It is open in another window.")


def test_the_rule_is_on_the_profiles_screen(ui):
    ui.app.go.people()
    ui.step()
    ui.click("What counts")
    assert RULE in text(ui)


def test_quitting_asks_while_progress_is_unwritten_and_writes_it_once_it_can(ui, monkeypatch):
    library, person = ui.app.library, ui.app.library.people.current.id
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", failing())
        library.people.update(person, PUZZLES, lambda _: SavedPuzzles(tries=1))
        ui.step()
        ui.click("OK")
        ui.post(pygame.QUIT)
        assert ui.app.go.running and "it may be lost" in text(ui)
        ui.click("Cancel")
    ui.post(pygame.QUIT)
    assert (ui.app.go.running, Library(library.path).people.fetch(person, PUZZLES).tries) == (False, 1)


def test_it_all_fits_in_a_longer_language(reader, ui):
    other = Library(ui.app.library.path)
    other.people.switch(ui.app.library.people.current)
    earlier_save(other)
    ui.app.go.saves()
    ui.until(lambda: ui.sees("open 1"))
    ui.click("open 1")
    assert scene(ui) == "Unfinished"
    ui.click("Practise")
    ui.settle()
    assert [fault for fault in reader.faults if "Early" not in fault] == []  # The title is the player’s own text.
