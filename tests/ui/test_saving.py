"""Undo, saving, leaving, and what happens when files or the program itself go wrong."""

import errno
import os

import pygame
import pytest

import splendor
from splendor import Game
from splendor.engine.notation import parse
from splendor.engine.state import Phase
from splendor.storage.library import Library
from splendor.storage.saves.record import Record, people
from splendor.ui.shell import launch as launcher
from splendor.ui.table.scene import TableScene
from tests.support.given import random_game
from tests.support.screen import ADA, BEN, PIPPO, make, played, scene, sit, text


def list_saves(hand):
    hand.click("Saved games")
    hand.app.scenes.top.listing.wait()
    hand.step()


def test_quitting_while_returning_tokens_resumes_there_with_the_redo_tail(launch):
    game = random_game(3, players=2, moves=40)
    index = next(index for index in range(game.cursor) if game.state_at(index).phase is Phase.RETURN)
    hand = launch()
    sit(hand, game.branch(index + 2))
    hand.click(*["rail undo", "rail redo"] * 5, "rail undo", "rail undo")
    hand.click("Yes")  # The second goes back to a person who holds a blind card, so it asks.
    hand = launch()
    hand.click("Continue")
    hand.settle()
    assert hand.table.match._game.state == game.state_at(index)
    assert "Ten is the limit" in text(hand)
    hand.click("rail redo", "rail redo")
    assert hand.table.match._game.state == game.state_at(index + 2)


def test_a_dropped_save_brings_only_its_own_history_and_the_other_game_is_kept(hand, tmp_path):
    other = played(3, moves=3, seed=2)
    splendor.save(other, tmp_path / "other.splendor")
    sit(hand, played(moves=10))
    hand.post(pygame.DROPFILE, file=str(tmp_path / "other.splendor"))
    match = hand.table.match
    assert match.seats == people(3)
    hand.click(*["rail undo"] * 5)
    assert match._game.state == other.state_at(0)
    assert sorted(len(entry.seats) for entry in hand.app.library.entries()) == [2, 3]


@pytest.mark.parametrize(("contents", "why"), [(b"", "empty"), (b'{"format": "splendor-save", "ver', "cut short")])
def test_a_bad_file_is_explained_and_the_open_game_goes_on(hand, tmp_path, contents, why):
    match = sit(hand, played(moves=10))
    (tmp_path / "bad.splendor").write_bytes(contents)
    hand.post(pygame.DROPFILE, file=str(tmp_path / "bad.splendor"))
    assert why in hand.app.scenes.top.text
    hand.click("OK")
    assert (scene(hand), hand.table.match, match.moves_played) == ("Table", match, 10)


def test_a_named_save_is_listed_opened_and_deleted_only_after_asking(hand):
    match = sit(hand, played(moves=20))
    hand.click("rail menu", "Save as")
    hand.press(pygame.K_a, pygame.KMOD_CTRL)
    hand.type("../Sunday")
    hand.click("Save", "Leave for later")
    list_saves(hand)
    hand.click("shelf named")
    assert f"../Sunday round {match.view.round}" in text(hand)
    assert f"Ada {match.view.players[0].points}" in text(hand)
    hand.click("open 0")
    assert hand.table.match.view == match.view
    hand.click("rail menu")
    list_saves(hand)
    hand.click("shelf named", "delete 0", "Cancel")
    assert len(list(hand.app.library.folder.glob("*.skerry"))) == 1
    hand.click("delete 0", "Yes")
    assert list(hand.app.library.folder.glob("*.skerry")) == []


def test_the_autosave_of_a_named_game_is_told_apart_from_it(hand):
    hand.app.go.open_file(hand.app.library.save_named(Record(played(moves=0), (ADA, BEN)), "Sunday"))
    hand.settle()
    make(hand, parse("take ruby ruby"))
    hand.click("rail menu")
    list_saves(hand)
    assert (text(hand).count("Sunday"), text(hand).count("autosave, round 1")) == (2, 1)
    hand.click("delete 0")
    assert "This autosave" in text(hand)


def test_a_new_game_leaves_an_unfinished_one_whole(hand):
    first = sit(hand, played(moves=20)).view
    hand.click("rail menu", "Leave for later", "New game", "Start the game", "rail menu")
    list_saves(hand)
    hand.click("open 1")
    assert hand.table.match.view == first


def test_giving_up_asks_first_and_ends_the_game(hand):
    match = sit(hand, played(moves=6), ADA, PIPPO)
    hand.click("rail menu", "Give up", "Cancel")
    assert not match.finished
    hand.click("Give up", "Yes")
    assert "Game given up" in text(hand)
    hand.click("Main menu")
    assert not hand.sees("Continue")


def test_on_a_full_disk_the_player_is_told_once_plays_on_and_is_warned_before_leaving(hand, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    match = sit(hand, Game.new())
    monkeypatch.setattr(os, "fsync", full)
    hand.play(parse("take ruby ruby"))
    assert "full" in hand.app.scenes.top.text
    hand.click("OK")
    hand.settle()
    make(hand, parse("take onyx onyx"))
    assert (scene(hand), match.moves_played) == ("Table", 2)
    for leave in (
        lambda: hand.post(pygame.QUIT),
        lambda: hand.post(pygame.DROPFILE, file=str(hand.app.library.latest_unfinished().path)),
        lambda: hand.click("rail menu", "Leave for later"),
    ):
        leave()
        assert scene(hand) == "Unsaved"
        hand.click("Cancel")
        assert (hand.app.go.running, hand.table.match) == (True, match)


def test_only_looking_at_a_named_save_leaves_no_autosave(hand):
    path = hand.app.library.save_named(Record(played(moves=9), (ADA, BEN)), "Sunday")
    hand.post(pygame.DROPFILE, file=str(path))
    assert (hand.table.match.moves_played, hand.app.library.latest_unfinished()) == (9, None)


def test_an_error_in_the_ai_does_not_hang_the_table(hand):
    match = sit(hand, Game.new(), ADA, PIPPO)
    match._opponent = lambda *_: 1 / 0
    hand.play(parse("take ruby ruby"))
    hand.until(lambda: "The AI met an error" in hand.notice, seconds=0.2)
    hand.settle()
    assert (match.moves_played, match.person_to_move) == (2, 0)


def test_an_unexpected_error_saves_the_game_and_says_where_the_log_is(monkeypatch, tmp_path):
    def play_and_break(table, seconds):
        table.match._game.play("take ruby ruby")
        raise RuntimeError("a loose screw")

    boxes = []
    path = Library().save_named(Record(Game.new(), (ADA, BEN)), "doomed")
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
    hand = launch()
    hand.click("New game", "name 0")
    hand.press(pygame.K_a, pygame.KMOD_CTRL)
    hand.type(f"\x07{name}\u202e")
    hand.click("Start the game")
    hand = launch()
    hand.click("Continue")
    assert hand.table.match.names[0] == name
    assert name in text(hand)


def test_settings_and_the_last_table_are_kept_between_runs(launch):
    hand = launch()
    hand.click("Settings", "muted True", "animation pace fast", "ai pace slow", "volume", "Done")
    hand.click("New game", "add 2", "level 2 expert", "starter None", "Hints False", "Start the game")
    hand = launch()
    settings = hand.app.settings
    assert (settings.muted, settings.animation_pace, settings.ai_pace, settings.volume) == (True, "fast", "slow", 0.5)
    hand.click("New game", "Start the game")
    assert {seat.level for seat in hand.table.match.seats} == {None, "casual", "expert"}
    hand.click("rail hint")
    assert "turned off" in hand.notice
