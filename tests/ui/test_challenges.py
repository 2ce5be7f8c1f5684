"""Sending a challenge and taking one up, by posted events."""

import pygame

from splendor.content.challenges import Challenger, Score
from splendor.play.daily import schedule
from splendor.storage import challenges
from splendor.storage.account.rules import Unrated
from splendor.storage.challenges import Challenge
from tests.support.expeditions import FIRST, progress_of, sail
from tests.support.proofreader import look_over
from tests.support.screen import finish, scene, text


def drop(ui, path):
    ui.post(pygame.DROPFILE, file=str(path))
    ui.step()


def test_a_finished_game_goes_as_a_code_and_the_results_compare_the_two(launch):
    ui = launch()
    ui.click("New game", "House rules", "named set quick", "Close", "Start the game")
    ui.settle()
    finish(ui)
    start = ui.table.mode.record.game.start
    ui.click("Challenge")
    code = ui.app.scenes.top.code
    ui.app.go.setup()
    ui.step()
    ui.click("Enter a code")
    ui.type(f"Beat this: {code}!")
    ui.click("Use the code")
    assert "A challenge from Player 1" in text(ui) and "To beat: " in text(ui) and "First to 10" in text(ui)
    ui.click("Accept")
    ui = launch()
    ui.click("Continue")
    ui.settle()
    assert ui.table.mode.record.game.start == start
    finish(ui)
    assert "You are level with Player 1" in text(ui)  # Both were played alike.


def test_a_table_is_sent_before_it_is_played_and_is_then_a_known_deal(ui):
    ui.click("New game", "Challenge", "Make a file")
    file = ui.app.scenes.top.file
    ui.click("Play it")
    own = ui.table.mode.record
    assert ui.table.match.help.why_unrated is Unrated.KNOWN_DEAL
    drop(ui, file)
    assert "no result to beat" in text(ui)
    ui.click("Accept")
    assert ui.table.mode.record is not own and ui.table.mode.record.game.start == own.game.start


def test_an_island_goes_as_a_file_with_its_rules_and_earns_no_star(ui):
    ui.click("Voyage")
    while not ui.sees("set sail"):
        ui.press(pygame.K_RETURN)
    ui.click("Challenge", "Make a file")
    drop(ui, ui.app.scenes.top.file)
    assert "You begin with 2 gold" in text(ui)
    ui.click("Accept")
    ui.settle()
    finish(ui)
    assert not ui.app.library.account.standing(ui.app.library.people.current.id).stars
    ui.click("Rematch")
    assert ui.table.match.view.players[ui.table.match.viewer].tokens.total == 2


def test_an_expedition_is_sent_after_its_end_and_the_two_runs_are_compared(launch):
    ui = launch()
    ui.app.go.feature("expeditions", run=sail(ui.app.library, "WLLL", FIRST))
    ui.step(5)
    ui.click("Challenge")
    code = ui.app.scenes.top.code
    ui.click("Close", "Back", "Enter a code")
    ui.type(code)
    ui.click("Use the code")
    assert "To beat: not cleared (won 1, lost 3" in text(ui)
    ui.click("Accept")
    ui.step()
    ui.click("Abandon", "Yes")
    ui = launch()
    ui.app.go.feature("expeditions", run=progress_of(ui.app.library).latest.id)
    ui.step(5)
    assert "Player 1 did better" in text(ui)


def test_a_challenge_cannot_show_a_daily_before_its_first_try(ui, tmp_path):
    drop(ui, challenges.write(Challenge(Challenger("Ada"), str(schedule.code_of(schedule.today()))), tmp_path))
    ui.click("Accept")
    assert "Play your first try from the calendar" in text(ui)


def test_a_bad_file_is_refused_with_the_cause(ui, tmp_path):
    drop(ui, challenges.write(Challenge(Challenger("Ada"), "00DV-H3H0-WNX4"), tmp_path))
    assert scene(ui) == "Dialog" and "a character is wrong" in text(ui)


def test_every_word_fits_in_another_language(reader, ui, tmp_path):
    challenger = Challenger("Ŵ" * 24, Score(True, 17, 24, assisted=True))
    drop(ui, challenges.write(Challenge(challenger, "00DV-H3H0-WNX3"), tmp_path))
    ui.click("Accept")
    ui.settle()
    finish(ui)
    ui.click("Challenge")
    look_over(ui)
    assert sorted(reader.faults) == []
