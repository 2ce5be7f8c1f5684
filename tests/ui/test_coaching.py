"""Hints, Show me, threats and the guard, by the mouse."""

import re
from dataclasses import replace

import pygame
import pytest

from splendor import Game
from splendor.ai.coach import blunders
from splendor.ai.coach.hints import forced_wins
from splendor.engine.moves import Reserve, ReserveBlind
from splendor.engine.notation import parse
from splendor.engine.state import Phase, face_up
from splendor.storage.saves.record import Record
from tests.support.given import player
from tests.support.positions import table
from tests.support.screen import ADA, BEN, PIPPO, make, scene, sit, text
from tests.ui.test_other_languages import catalogue, reader  # noqa: F401

CARELESS = parse("take diamond sapphire emerald")


@pytest.fixture(autouse=True)
def quick_guard(monkeypatch):
    monkeypatch.setattr(blunders, "FIRST_LOOK", 200)
    monkeypatch.setattr(blunders, "SECOND_LOOK", 40)


def in_danger():
    """Unless card 72 goes, the second seat wins with it. If it does, the first seat is well ahead."""
    game = Game.new(2, 1)
    game.start = table(
        player("3 diamond, 3 sapphire, 1 ruby", cards=(86, 84, 64, 8)), player("4 onyx, 3 gold", cards=(78, 82, 47))
    )
    return game


def rated_game():
    return Game.new(2, 1, "skerry")


def hints(hand):
    hand.click("rail hint")
    hand.table.coaching.hints.advice.wait()
    hand.step()
    hand.step()
    return hand.table.coaching.hints.advice.hints


def try_move(hand, move):
    hand.play(move)
    hand.until(lambda: not hand.table.coaching.is_checking, seconds=0)


def watch(hand):
    mode = hand.table.mode
    mode.wait()
    hand.until(lambda: hand.sees("compare") or hand.sees("done"))
    return mode.match


def test_a_hint_is_remembered_names_its_reason_and_points_at_it(hand):
    record = Record(in_danger(), (ADA, BEN))
    hand.app.go.table(record)
    hand.settle()
    assert hints(hand)[0].move == Reserve(72)
    assert record.hinted == {0: Reserve(72)} and record.assisted == {0}
    assert "It stops Ben from reaching 15 points" in text(hand) and "Why" not in text(hand)
    hand.point("hint 1")
    assert "It lets Ben reach 15" in text(hand) and "Why" in text(hand)


@pytest.mark.parametrize("button", ["rail hint", "rail threats", "rail undo"])
def test_help_in_a_rated_game_asks_first_and_only_once(hand, button):
    match = sit(hand, rated_game(), ADA, PIPPO)
    make(hand, CARELESS)
    hand.click(button)
    assert scene(hand) == "Dialog" and "will not move your rating" in text(hand)
    hand.click("Cancel")
    assert match.rated and not match.assisted and match.moves_played == 2
    hand.click(button, "yes")
    assert not match.rated and scene(hand) == "Table"
    hand.press(pygame.K_t)
    assert scene(hand) == "Table"


def test_the_guard_is_offered_before_it_spoils_a_rated_game_and_can_be_declined(hand):
    hand.app.settings.guard = True
    for answer, rated in (("Cancel", True), ("yes", False)):
        match = sit(hand, rated_game(), ADA, PIPPO)
        assert "Play with the guard?" in text(hand) and match.rated
        hand.click(answer)
        hand.step()
        assert (scene(hand), match.rated, hand.table.coaching.guard is None) == ("Table", rated, rated)
        match.give_up()


def test_the_guard_asks_before_a_blunder_says_why_and_lets_a_sound_move_through(hand):
    hand.app.settings.guard = True
    match = sit(hand, in_danger())
    try_move(hand, CARELESS)
    assert "It lets Ben reach 15 points next turn" in text(hand)
    assert match.moves_played == 0 and match.assisted == {0}
    hand.click("Cancel")
    hand.look_away()
    assert "Why" in text(hand)
    hand.click("Cancel")
    try_move(hand, Reserve(72))
    assert match.moves_played == 1 and scene(hand) == "Table"

    match = sit(hand, in_danger())
    try_move(hand, CARELESS)
    hand.click("yes")
    assert match.moves_played == 1


def test_a_move_that_is_taken_back_while_the_guard_thinks_is_not_played(hand):
    hand.app.settings.guard = True
    match = sit(hand, rated_game())
    composer, guard = hand.table.composer, hand.table.coaching.guard
    composer.take_advice(CARELESS)
    composer.confirm()
    composer.cancel()
    for _ in range(3):
        guard.wait()
        hand.step()
    assert match.moves_played == 0 and scene(hand) == "Table"


def test_without_hints_there_are_no_threats_and_no_guard(hand):
    hand.app.settings.guard = True
    match = sit(hand, in_danger(), allow_hints=False)
    hand.click("rail threats")
    assert hand.notice == "Hints were turned off for this game."
    hand.play(CARELESS)
    assert match.moves_played == 1 and not match.assisted


def test_threats_stay_open_through_every_phase_and_after_the_end(hand):
    game = in_danger()
    game.start = game.start.with_player(
        0, replace(game.start.mover, tokens=player("3 diamond, 3 sapphire, 3 ruby").tokens)
    )
    match = sit(hand, game)
    hand.click("rail threats")
    assert "Can end the game: 15 points" in text(hand) and match.assisted == {0}
    make(hand, CARELESS)
    assert match.view.phase is Phase.RETURN and "Can end the game" in text(hand)
    make(hand, parse("return ruby ruby"))
    assert "Can end the game" not in text(hand)  # They are now Ada's threats to Ben.
    assert match.assisted == {0, 1}
    make(hand, parse("buy 72"))
    hand.press(pygame.K_ESCAPE)
    hand.click("rail threats", "rail threats")
    assert "The game is over, so nobody has a turn left." in text(hand)


def test_show_me_plays_each_line_marks_its_guesses_and_leaves_the_game_alone(hand):
    game = rated_game()
    match = sit(hand, game)
    best = hints(hand)[0].move
    picked = Reserve(game.state.market[2][0].id)
    hand.table.composer.take_advice(picked)
    hand.click("rail show me")
    forecast = watch(hand)
    assert forecast is not match and forecast.view.round == 4
    assert forecast.events[0].card.id == picked.card
    guessed = [card for card in face_up(forecast.view.market) if card not in face_up(game.state.market)]
    assert text(hand).count("A guess") >= len(guessed) > 0
    while "Best:" not in text(hand):
        hand.click("rail other line")
        hand.step(10)
    hand.click("rail again", "rail pause")
    hand.step(10)
    before = forecast.moves_played
    hand.click("rail step")
    for _ in range(5):
        hand.step(10)
    assert forecast.moves_played == before + 1 and hand.table.mode._game.steps[0].move == best
    hand.click("rail back")
    assert hand.table.match is match and match.moves_played == 0 and hand.table.coaching.hints


def test_show_me_between_people_only_guesses_the_movers_blind_card(hand):
    game = rated_game()
    for move in (ReserveBlind(3), CARELESS):
        game.play(move)
    sit(hand, game)
    hints(hand)
    hand.press(pygame.K_s)
    mode = hand.table.mode
    assert game.state.mover.hand[0] in mode.guesses() and mode.match.view.players[0].hand[0] in mode.guesses()


def test_the_coach_fits_in_a_longer_language(reader, hand):  # noqa: F811
    hand.app.settings.guard = True
    sit(hand, in_danger())
    hand.click("rail threats")
    hand.step()
    hand.point("threat 1")
    try_move(hand, CARELESS)
    hand.step(1)
    hand.click("Cancel", "Cancel")
    hints(hand)
    hand.point("hint 1")
    hand.click("rail show me")
    watch(hand)
    assert not reader.faults


def test_a_long_lead_that_is_no_proved_win_is_not_called_certain(hand):
    game = Game.new(2, 1)
    game.start = table(player(cards=(*range(1, 41, 2), 76)), player())
    assert not forced_wins(game.view(0), None)
    sit(hand, game)
    hints(hand)
    assert "% to win" in text(hand) and "100%" not in text(hand)


def test_a_forecast_keeps_a_score_apart_from_a_name_that_ends_in_a_number(hand):
    sit(hand, Game.new(2, 1), replace(ADA, name="Player 1"), BEN)
    hints(hand)
    hand.click("rail show me")
    hand.until(lambda: "(+" in text(hand))
    assert re.search(r": \d+ \(\+\d+\) for Player 1 and \d+ \(\+\d+\) for Ben", text(hand))
