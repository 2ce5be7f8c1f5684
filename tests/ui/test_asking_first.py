"""Leaving a game that could not be written, and an undo that would show a secret."""

import errno
import os
from pathlib import Path

import pygame
import pytest

from splendor.engine.notation import parse
from tests.support.given import given
from tests.support.screen import ADA, PIPPO, make, played, scene, sit, text
from tests.ui.test_other_languages import catalogue, reader  # noqa: F401
from tools.monkey.monkey import Monkey


@pytest.fixture
def full(hand, monkeypatch):
    """The folders whose disk is full."""
    folders, replace = [], os.replace

    def unless_full(source, target):
        if any(Path(target).is_relative_to(folder) for folder in folders):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        replace(source, target)

    monkeypatch.setattr(os, "replace", unless_full)
    return folders


@pytest.fixture
def ended(hand, full):
    """A game whose last move was made on a full disk, at its results."""
    game = played()
    last = game.steps[-1].move
    match = sit(hand, game.branch(game.cursor - 1))
    full.append(hand.app.library.home)
    hand.play(last)
    while hand.sees("OK"):
        hand.click("OK")
    hand.settle()
    assert scene(hand) == "Results"
    return match


def is_counted(hand):
    return bool(hand.app.library.statistics.results())


def test_every_way_out_of_an_unwritten_ending_asks_however_often_it_is_tried(hand, ended):
    other = hand.app.library.latest_unfinished().path
    for leave in (
        lambda: hand.click("Main menu"),
        lambda: hand.click("Rematch"),
        lambda: hand.click("Same deal"),
        lambda: [hand.post(pygame.QUIT), hand.post(pygame.QUIT)],
        lambda: [hand.post(pygame.QUIT), hand.post(pygame.DROPFILE, file=str(other))],
    ):
        leave()
        assert "its result may be lost" in text(hand)
        hand.click("Cancel")
        assert (scene(hand), hand.app.go.running, hand.table.match) == ("Results", True, ended)
    hand.click("Main menu", "Leave anyway")
    assert scene(hand) == "Menu"


def test_trying_again_saves_and_counts_the_game_once_there_is_room(hand, ended, full):
    hand.click("Main menu", "Try again")
    assert "still cannot" in text(hand)
    assert not is_counted(hand)
    full.clear()
    hand.click("Try again")
    assert (scene(hand), hand.sees("Continue"), is_counted(hand)) == ("Menu", False, True)


def test_the_question_fits_in_a_longer_language(reader, hand, ended):  # noqa: F811
    reader.faults.clear()  # The system's own word for the fault is not ours to translate.
    hand.click("Main menu", "Try again")
    assert sorted(reader.faults) == []


@pytest.mark.parametrize("how", ["button", "dropped folder"])
def test_a_copy_saved_elsewhere_opens_later_and_is_counted(hand, ended, full, tmp_path, monkeypatch, how):
    stick = tmp_path / "stick"
    stick.mkdir()
    monkeypatch.setattr("splendor.ui.saves.unsaved_dialog.other_folders", lambda: [hand.app.library.home, stick])
    hand.click("Main menu")
    if how == "button":
        hand.click("Save elsewhere")
    else:
        hand.post(pygame.DROPFILE, file=str(hand.app.library.home))
        assert "full" in text(hand)
        hand.post(pygame.DROPFILE, file=str(stick))
    (copy,) = stick.iterdir()
    assert str(copy) in hand.app.scenes.top.text
    hand.click("Yes")
    assert scene(hand) == "Menu"
    full.clear()
    hand.post(pygame.DROPFILE, file=str(copy))
    assert (hand.table.match.view, is_counted(hand)) == (ended.view, True)


def test_an_undo_that_would_show_a_blind_card_asks_but_taking_back_the_latest_move_does_not(hand):
    match = sit(hand, given())
    make(hand, *map(parse, ("reserve deck 3", "take ruby ruby", "take onyx onyx", "take emerald emerald")))
    hand.click("rail undo")
    assert (scene(hand), match.moves_played) == ("Table", 3)
    hand.press(pygame.K_z, pygame.KMOD_CTRL)
    assert "a card that Ada reserved blind" in text(hand)
    hand.press(pygame.K_RETURN)
    assert (scene(hand), match.moves_played) == ("Table", 3)
    hand.click("rail undo", "Yes")
    assert (match.moves_played, hand.table.table.view.to_move) == (2, 0)


def test_no_ai_moves_in_the_frame_that_quits(hand):
    match = sit(hand, given(), ADA, PIPPO)
    hand.play(parse("take ruby ruby"))
    hand.table.table.timeline.skip()
    match.wait_for_ai()
    hand.post(pygame.QUIT)
    assert (hand.app.go.running, match.moves_played) == (False, 1)


def test_the_monkey_does_not_take_a_game_that_has_quit_for_a_stuck_one(hand, ended):
    hand.post(pygame.QUIT)
    assert hand.sees("Leave anyway")
    Monkey(hand, seed=1).check_not_stuck()
    assert len(hand.app.scenes.scenes) == 1
