"""Undo, saving, leaving, and what happens when files or the program itself go wrong."""

import errno
import os

import pygame
import pytest

import splendor
from splendor.engine.notation import parse
from splendor.engine.state import Phase
from splendor.storage.library import Library
from splendor.storage.saves.record import Record, numbered_seats
from splendor.ui.shell import launch as launcher
from splendor.ui.table.scene import TableScene
from tests.support.given import baseline_game, dealt, random_game
from tests.support.screen import ADA, BEN, PIPPO, make, scene, sit, text


def list_saves(ui):
    ui.click("Saved games")
    ui.app.scenes.top.listing.wait()
    ui.step()


def test_quitting_while_returning_tokens_resumes_there_with_the_redo_tail(launch):
    game = random_game(11, players=2, moves=40)
    index = next(index for index in range(game.cursor) if game.state_at(index).phase is Phase.RETURN)
    ui = launch()
    sit(ui, game.branch(index + 2))
    ui.click(*["rail undo", "rail redo"] * 5, "rail undo", "rail undo")
    ui.click("Yes")  # The second goes back to a person who holds a blind card, so it asks.
    ui = launch()
    ui.click("Continue")
    ui.settle()
    assert ui.table.match._game.state == game.state_at(index)
    assert "The limit is 10" in text(ui)
    ui.click("rail redo", "rail redo")
    assert ui.table.match._game.state == game.state_at(index + 2)


def test_a_dropped_save_brings_only_its_own_history_and_the_other_game_is_kept(ui, tmp_path):
    other = baseline_game(3, moves=3, seed=2)
    splendor.save(other, tmp_path / "other.splendor")
    sit(ui, baseline_game(moves=10))
    ui.post(pygame.DROPFILE, file=str(tmp_path / "other.splendor"))
    match = ui.table.match
    assert match.seats == numbered_seats(3)
    ui.click(*["rail undo"] * 5)
    assert match._game.state == other.state_at(0)
    assert sorted(len(entry.seats) for entry in ui.app.library.saves()) == [2, 3]


@pytest.mark.parametrize(("contents", "why"), [(b"", "empty"), (b'{"format": "splendor-save", "ver', "cut short")])
def test_a_bad_file_is_explained_and_the_open_game_goes_on(ui, tmp_path, contents, why):
    match = sit(ui, baseline_game(moves=10))
    (tmp_path / "bad.splendor").write_bytes(contents)
    ui.post(pygame.DROPFILE, file=str(tmp_path / "bad.splendor"))
    assert why in ui.app.scenes.top.text
    ui.click("OK")
    assert (scene(ui), ui.table.match, match.moves_played) == ("Table", match, 10)


def test_a_named_save_is_listed_opened_and_deleted_only_after_asking(ui):
    match = sit(ui, baseline_game(moves=20))
    ui.click("rail menu", "Save as")
    ui.press(pygame.K_a, pygame.KMOD_CTRL)
    ui.type("../Sunday")
    ui.click("Save", "Leave for later")
    list_saves(ui)
    ui.click("filter named")
    assert f"../Sunday round {match.view.round}" in text(ui)
    assert f"Ada {match.view.players[0].points}" in text(ui)
    ui.click("open 0")
    assert ui.table.match.view == match.view
    ui.click("rail menu")
    list_saves(ui)
    ui.click("filter named", "delete 0", "Cancel")
    assert len(list(ui.app.library.folder.glob("*.skerry"))) == 1
    ui.click("delete 0", "Yes")
    assert list(ui.app.library.folder.glob("*.skerry")) == []


def test_the_autosave_of_a_named_game_is_told_apart_from_it(ui):
    ui.app.go.open_file(ui.app.library.save_named(Record(baseline_game(moves=0), (ADA, BEN)), "Sunday"))
    ui.settle()
    make(ui, parse("take ruby ruby"))
    ui.click("rail menu")
    list_saves(ui)
    assert (text(ui).count("Sunday"), text(ui).count("autosave · practice · round 1")) == (2, 1)
    ui.click("delete 0")
    assert "This autosave" in text(ui)


def test_a_new_game_leaves_an_unfinished_one_whole(ui):
    first = sit(ui, baseline_game(moves=20)).view
    ui.click("rail menu", "Leave for later", "New game", "Start the game", "rail menu")
    list_saves(ui)
    ui.click("open 1")
    assert ui.table.match.view == first


def test_giving_up_asks_first_and_ends_the_game(ui):
    match = sit(ui, baseline_game(moves=6), ADA, PIPPO)
    ui.click("rail menu", "Give up", "Cancel")
    assert not match.finished
    ui.click("Give up", "Yes")
    assert "Game given up" in text(ui)
    ui.click("Main menu")
    assert not ui.sees("Continue")


def test_on_a_full_disk_the_player_is_told_once_plays_on_and_is_warned_before_leaving(ui, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    match = sit(ui, dealt())
    monkeypatch.setattr(os, "fsync", full)
    ui.play(parse("take ruby ruby"))
    assert "full" in ui.app.scenes.top.text
    ui.click("OK")
    ui.settle()
    make(ui, parse("take onyx onyx"))
    assert (scene(ui), match.moves_played) == ("Table", 2)
    for leave in (
        lambda: ui.post(pygame.QUIT),
        lambda: ui.post(pygame.DROPFILE, file=str(ui.app.library.latest_unfinished().path)),
        lambda: ui.click("rail menu", "Leave for later"),
    ):
        leave()
        assert scene(ui) == "Unsaved"
        ui.click("Cancel")
        assert (ui.app.go.running, ui.table.match) == (True, match)


def test_only_looking_at_a_named_save_leaves_no_autosave(ui):
    path = ui.app.library.save_named(Record(baseline_game(moves=9), (ADA, BEN)), "Sunday")
    ui.post(pygame.DROPFILE, file=str(path))
    assert (ui.table.match.moves_played, ui.app.library.latest_unfinished()) == (9, None)


def test_an_error_in_the_ai_does_not_hang_the_table(ui):
    match = sit(ui, dealt(), ADA, PIPPO)
    match.ai._opponent = lambda *_: 1 / 0
    ui.play(parse("take ruby ruby"))
    ui.until(lambda: "The AI met an error" in ui.notice, seconds=0.2)
    ui.settle()
    assert (match.moves_played, match.person_to_move) == (2, 0)


def test_an_unexpected_error_saves_the_game_and_says_where_the_log_is(monkeypatch, tmp_path):
    def play_and_break(table, seconds):
        table.match._game.play("take ruby ruby")
        raise RuntimeError("a loose screw")

    boxes = []
    path = Library().save_named(Record(dealt(), (ADA, BEN)), "doomed")
    monkeypatch.setattr(TableScene, "update", play_and_break)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, message, **_: boxes.append(message))
    assert launcher.main(path) == 1
    library = Library()
    log = library.logs / "skerryglass.log"
    assert "Your game is saved" in boxes[0]
    assert str(log) in boxes[0]
    assert "a loose screw" in log.read_text("utf-8")
    assert library.open(library.latest_unfinished().path).game.cursor == 1


@pytest.mark.parametrize("name", ["Zoë Łukasz", "Дарья", "小明", "😀", "שלום مرحبا", "../..\\CON", "\u0301\u200d"])
def test_any_name_can_be_typed_drawn_and_saved(launch, name):
    ui = launch()
    ui.click("New game", "name 0")
    ui.press(pygame.K_a, pygame.KMOD_CTRL)
    ui.type(f"\x07{name}\u202e")
    ui.click("Start the game")
    ui = launch()
    ui.click("Continue")
    assert ui.table.match.names[0] == name
    assert name in text(ui)


def test_settings_and_the_last_table_are_kept_between_runs(launch):
    ui = launch()
    ui.click("Settings", "muted True", "animation pace fast", "ai pace slow", "volume", "Done")
    ui.click("New game", "add 2", "level 2 expert", "starter None", "Hints False", "Start the game")
    ui = launch()
    settings = ui.app.settings
    assert (settings.muted, settings.animation_pace, settings.ai_pace, settings.volume) == (True, "fast", "slow", 0.5)
    ui.click("New game", "Start the game", "Give it up")
    assert {seat.level for seat in ui.table.match.seats} == {None, "casual", "expert"}
    ui.click("rail hint")
    assert "turned off" in ui.notice
