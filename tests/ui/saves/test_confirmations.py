"""Leaving a game that could not be written, and an undo that would show a secret."""

import errno
import os
from pathlib import Path

import pygame
import pytest

from splendor.engine.notation import parse
from splendor.storage.account.journal import Journal
from tests.support.given import baseline_game, given
from tests.support.saves import failing
from tests.support.screen import ADA, PIPPO, make, scene, sit, text
from tools.monkey.monkey import Monkey


@pytest.fixture
def full(ui, monkeypatch):
    """The folders whose disk is full."""
    folders, replace = [], os.replace

    def unless_full(source, target):
        if any(Path(target).is_relative_to(folder) for folder in folders):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        replace(source, target)

    def append_unless_full(journal, lines, append=Journal._append):
        (failing() if any(journal._path.is_relative_to(folder) for folder in folders) else append)(journal, lines)

    monkeypatch.setattr(os, "replace", unless_full)
    monkeypatch.setattr(Journal, "_append", append_unless_full)
    return folders


@pytest.fixture
def ended(ui, full):
    """A game whose last move was made on a full disk, at its results."""
    ui.app.library.people.rename(ui.app.library.people.current, "Ada")
    game = baseline_game()
    last = game.steps[-1].move
    match = sit(ui, game.branch(game.cursor - 1))
    full.append(ui.app.library.path)
    ui.play(last)
    while ui.sees("OK"):
        ui.click("OK")
    ui.settle()
    assert scene(ui) == "Results"
    return match


def is_counted(ui):
    return b'"ended"' in (ui.app.library.path / "statistics/account.jsonl").read_bytes()


def test_every_way_out_of_an_unwritten_ending_asks_however_often_it_is_tried(ui, ended):
    other = ui.app.library.latest_unfinished().path
    for leave in (
        lambda: ui.click("Main menu"),
        lambda: ui.click("Rematch"),
        lambda: ui.click("Same deal"),
        lambda: [ui.post(pygame.QUIT), ui.post(pygame.QUIT)],
        lambda: [ui.post(pygame.QUIT), ui.post(pygame.DROPFILE, file=str(other))],
    ):
        leave()
        assert "its result may be lost" in text(ui)
        ui.click("Cancel")
        assert (scene(ui), ui.app.go.running, ui.table.match) == ("Results", True, ended)
    ui.click("Main menu", "Leave anyway")
    assert scene(ui) == "Menu"


def test_trying_again_saves_and_counts_the_game_once_there_is_room(ui, ended, full):
    ui.click("Main menu", "Try again")
    assert "still cannot" in text(ui)
    assert not is_counted(ui)
    full.clear()
    ui.click("Try again")
    assert (scene(ui), ui.sees("Continue"), is_counted(ui)) == ("Menu", False, True)


def test_the_question_fits_in_a_longer_language(reader, ui, ended):
    reader.faults.clear()  # The system's own word for the fault is not ours to translate.
    ui.click("Main menu", "Try again")
    assert sorted(reader.faults) == []


@pytest.mark.parametrize("how", ["button", "dropped folder"])
def test_a_copy_saved_elsewhere_opens_later_and_is_counted(ui, ended, full, tmp_path, monkeypatch, how):
    stick = tmp_path / "stick"
    stick.mkdir()
    monkeypatch.setattr("splendor.ui.saves.unsaved_dialog.other_folders", lambda: [ui.app.library.path, stick])
    ui.click("Main menu")
    if how == "button":
        ui.click("Save elsewhere")
    else:
        ui.post(pygame.DROPFILE, file=str(ui.app.library.path))
        assert "full" in text(ui)
        ui.post(pygame.DROPFILE, file=str(stick))
    (copy,) = stick.iterdir()
    assert str(copy) in ui.app.scenes.top.text
    ui.click("Yes")
    assert scene(ui) == "Menu"
    full.clear()
    ui.post(pygame.DROPFILE, file=str(copy))
    assert (ui.table.match.view, is_counted(ui)) == (ended.view, True)


def test_an_undo_that_would_show_a_blind_card_asks_but_taking_back_the_latest_move_does_not(ui):
    match = sit(ui, given())
    make(ui, *map(parse, ("reserve deck 3", "take ruby ruby", "take onyx onyx", "take emerald emerald")))
    ui.click("rail undo")
    assert (scene(ui), match.moves_played) == ("Table", 3)
    ui.press(pygame.K_z, pygame.KMOD_CTRL)
    assert "a card that Ada reserved blind" in text(ui)
    ui.press(pygame.K_RETURN)
    assert (scene(ui), match.moves_played) == ("Table", 3)
    ui.click("rail undo", "Yes")
    assert (match.moves_played, ui.table.table.view.to_move) == (2, 0)


def test_no_ai_moves_in_the_frame_that_quits(ui):
    match = sit(ui, given(), ADA, PIPPO)
    ui.play(parse("take ruby ruby"))
    ui.table.table.timeline.skip()
    match.ai.wait()
    ui.post(pygame.QUIT)
    assert (ui.app.go.running, match.moves_played) == (False, 1)


def test_the_monkey_does_not_take_a_game_that_has_quit_for_a_stuck_one(ui, ended):
    ui.post(pygame.QUIT)
    assert ui.sees("Leave anyway")
    Monkey(ui, seed=1).check_not_stuck()
    assert len(ui.app.scenes.scenes) == 1
