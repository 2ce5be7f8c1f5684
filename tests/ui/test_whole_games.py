"""From the menu to the results, by posted mouse events alone."""

import pygame

from splendor.engine.state import Phase
from splendor.storage.saves.record import Seat
from tests.support.positions import varied_games
from tests.support.screen import is_freshly_painted, make, play_on, scene, sit, text


def test_a_default_game_is_two_clicks_away_and_can_be_played_to_the_end(launch):
    ui = launch()
    ui.click("New game", "Start the game")
    assert ui.table.match.seats == (ui.app.library.people.find("Player 1").seat, Seat("Burr", "casual", "burr"))
    play_on(ui, 6)
    ui.click("rail undo", "Yes")
    play_on(ui, 6)
    left_at = ui.table.match.view
    ui.post(pygame.QUIT)
    assert not ui.app.go.running

    ui = launch()
    assert next(iter(ui.spots)) == "continue"
    ui.click("Continue")
    match = ui.table.match
    assert match.view == left_at
    play_on(ui)
    assert scene(ui) == "Results"
    assert f"{match.seats[match.winners[0]].name} wins" in text(ui)
    ui.click("Main menu")
    assert not ui.sees("Continue")
    assert len(ui.app.library.account.results()) == 1


def test_four_people_and_ais_play_to_the_end(ui):
    ui.click("New game", "add 2", "add 3", "seat 2 person", "level 1 novice", "level 3 skilled", "starter 1")
    ui.click("Start the game")
    match = ui.table.match
    assert [seat.level for seat in match.seats] == ["novice", None, "skilled", None]
    play_on(ui)
    assert (scene(ui), match.view.phase) == ("Results", Phase.OVER)
    assert max(player.points for player in match.view.players) >= 15


def test_every_kind_of_move_can_be_made_with_the_mouse(ui):
    moves = [(game, index, str(step.move).split()) for game in varied_games() for index, step in enumerate(game.steps)]
    for kind in ("deck", "keep", "noble", "pass", "return"):
        whole, index = next((game, index) for game, index, words in moves if kind in words)
        match = sit(ui, whole.branch(index), *(Seat(name) for name in "ABCD"[: whole.players]))
        make(ui, whole.steps[index].move)
        assert match._game.state == whole.state_at(index + 1), kind
        assert is_freshly_painted(ui), kind


def test_a_table_of_ais_plays_itself_out(ui):
    ui.click("New game", "seat 0 ai", "Start the game")
    assert [seat.name for seat in ui.table.match.seats] == ["Burr", "Burr II"]
    ui.settle()
    assert scene(ui) == "Results"
