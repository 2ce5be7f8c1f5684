"""Hints, Show me, threats and the guard, by the mouse."""

import re
from dataclasses import replace

import pygame
import pytest

from splendor.ai.coach import blunders
from splendor.ai.coach.hints import Hint, forced_wins
from splendor.ai.coach.reasons import MoveReason, ReasonKind
from splendor.engine.moves import Reserve, ReserveBlind
from splendor.engine.notation import parse
from splendor.engine.state import Phase, face_up
from splendor.storage.saves.record import Record
from tests.support.given import dealt, given, player
from tests.support.positions import in_danger, table
from tests.support.screen import ADA, BEN, PIPPO, make, scene, sit, text

CARELESS = parse("take diamond sapphire emerald")


@pytest.fixture(autouse=True)
def quick_guard(monkeypatch):
    monkeypatch.setattr(blunders, "FIRST_LOOK", 200)
    monkeypatch.setattr(blunders, "SECOND_LOOK", 40)


def rated_game():
    return dealt()


def hints(ui):
    ui.click("rail hint")
    ui.table.coaching.hints.advice.wait()
    ui.step()
    ui.step()
    return ui.table.coaching.hints.advice.hints


def try_move(ui, move):
    ui.play(move)
    ui.until(lambda: not ui.table.coaching.is_checking, seconds=0)


def watch(ui):
    mode = ui.table.mode
    mode.wait()
    ui.until(lambda: ui.sees("compare") or ui.sees("done"))
    return mode.match


def test_a_hint_is_remembered_names_its_reason_and_points_at_it(ui):
    record = Record(in_danger(), (ADA, BEN))
    ui.app.go.table(record)
    ui.settle()
    assert hints(ui)[0].move == Reserve(72)
    assert record.game.notes_at(0).hint == Reserve(72) and record.help.assisted == {0}
    assert "It stops Ben from reaching 15 points" in text(ui) and "Why" not in text(ui)
    ui.point("hint 1")
    assert "It lets Ben reach 15" in text(ui) and "Why" in text(ui)


@pytest.mark.parametrize("button", ["rail hint", "rail threats", "rail undo"])
def test_help_in_a_rated_game_asks_first_and_only_once(ui, button):
    match = sit(ui, rated_game(), ADA, PIPPO)
    make(ui, CARELESS)
    ui.click(button)
    assert scene(ui) == "Dialog" and "will not move your rating" in text(ui)
    ui.click("Cancel")
    assert match.help.rated and not match.help.assisted and match.moves_played == 2
    ui.click(button, "yes")
    assert not match.help.rated and scene(ui) == "Table"
    ui.press(pygame.K_t)
    assert scene(ui) == "Table"


def test_the_guard_is_offered_before_it_spoils_a_rated_game_and_can_be_declined(ui):
    ui.app.settings.guard = True
    for answer, rated in (("Cancel", True), ("yes", False)):
        match = sit(ui, rated_game(), ADA, PIPPO)
        assert "Play with the guard?" in text(ui) and match.help.rated
        ui.click(answer)
        ui.step()
        assert (scene(ui), match.help.rated, ui.table.coaching.guard is None) == ("Table", rated, rated)
        match.give_up()


def test_the_guard_asks_before_a_blunder_says_why_and_lets_a_sound_move_through(ui):
    ui.app.settings.guard = True
    match = sit(ui, in_danger())
    try_move(ui, CARELESS)
    assert "It lets Ben reach 15 points next turn" in text(ui)
    assert match.moves_played == 0 and match.help.assisted == {0}
    ui.click("Cancel")
    ui.look_away()
    assert "Why" in text(ui)
    ui.click("Cancel")
    try_move(ui, Reserve(72))
    assert match.moves_played == 1 and scene(ui) == "Table"

    match = sit(ui, in_danger())
    try_move(ui, CARELESS)
    ui.click("yes")
    assert match.moves_played == 1


def test_a_move_that_is_taken_back_while_the_guard_thinks_is_not_played(ui):
    ui.app.settings.guard = True
    match = sit(ui, rated_game())
    composer, guard = ui.table.composer, ui.table.coaching.guard
    composer.take_advice(CARELESS)
    composer.confirm()
    composer.cancel()
    for _ in range(3):
        guard.wait()
        ui.step()
    assert match.moves_played == 0 and scene(ui) == "Table"


def test_without_hints_there_are_no_threats_and_no_guard(ui):
    ui.app.settings.guard = True
    match = sit(ui, in_danger(), allow_hints=False)
    ui.click("rail threats")
    assert ui.notice == "Hints were turned off for this game."
    ui.play(CARELESS)
    assert match.moves_played == 1 and not match.help.assisted


def test_threats_stay_open_through_every_phase_and_after_the_end(ui):
    game = in_danger()
    game.start = game.start.with_player(
        0, replace(game.start.mover, tokens=player("2 diamond, 3 sapphire, 4 ruby").tokens)
    )
    match = sit(ui, game)
    ui.click("rail threats")
    assert "Can end the game, on 15" in text(ui) and match.help.assisted == {0}
    make(ui, CARELESS)
    assert match.view.phase is Phase.RETURN and "Can end the game" in text(ui)
    make(ui, parse("return ruby ruby"))
    assert "Can end the game" not in text(ui)  # They are now Ada's threats to Ben.
    assert match.help.assisted == {0, 1}
    make(ui, parse("buy 72"))
    ui.press(pygame.K_ESCAPE)
    ui.click("rail threats", "rail threats")
    assert "The game is over, so nobody has a turn left." in text(ui)


def test_show_me_plays_each_line_marks_its_guesses_and_leaves_the_game_alone(ui):
    game = rated_game()
    match = sit(ui, game)
    best = hints(ui)[0].move
    picked = Reserve(game.state.market[2][0].id)
    ui.table.composer.take_advice(picked)
    ui.click("rail show me")
    forecast = watch(ui)
    assert forecast is not match and forecast.view.round == 4
    assert forecast.events[0].card.id == picked.card
    guessed = [card for card in face_up(forecast.view.market) if card not in face_up(game.state.market)]
    assert text(ui).count("A guess") >= len(guessed) > 0
    while "Best:" not in text(ui):
        ui.click("rail other line")
        ui.step(10)
    ui.click("rail again", "rail pause")
    ui.step(10)
    before = forecast.moves_played
    ui.click("rail step")
    for _ in range(5):
        ui.step(10)
    assert forecast.moves_played == before + 1 and ui.table.mode._game.steps[0].move == best
    ui.click("rail back")
    assert ui.table.match is match and match.moves_played == 0 and ui.table.coaching.hints


def test_show_me_between_people_only_guesses_the_movers_blind_card(ui):
    game = rated_game()
    for move in (ReserveBlind(3), CARELESS):
        game.play(move)
    sit(ui, game)
    hints(ui)
    ui.press(pygame.K_s)
    mode = ui.table.mode
    assert (
        game.state.mover.hand[0] in mode.table_extras().guessed_cards
        and mode.match.view.players[0].hand[0] in mode.table_extras().guessed_cards
    )


def test_the_coach_fits_in_a_longer_language(reader, ui):
    ui.app.settings.guard = True
    sit(ui, in_danger())
    ui.click("rail threats")
    ui.step()
    ui.point("threat 1")
    try_move(ui, CARELESS)
    ui.step(1)
    ui.click("Cancel", "Cancel")
    hints(ui)
    ui.point("hint 1")
    ui.click("rail show me")
    watch(ui)
    assert not reader.faults


def test_a_long_lead_that_is_no_proved_win_is_not_called_certain(ui):
    game = dealt()
    game.start = table(player(cards=(*range(1, 41, 2), 47)), player())
    assert not forced_wins(game.view(0), None)
    sit(ui, game)
    hints(ui)
    assert "% to win" in text(ui) and "100%" not in text(ui)


def test_a_forecast_keeps_a_score_apart_from_a_name_that_ends_in_a_number(ui):
    sit(ui, dealt(), replace(ADA, name="Player 1"), BEN)
    hints(ui)
    ui.click("rail show me")
    ui.until(lambda: "(+" in text(ui))
    assert re.search(r": \d+ \(\+\d+\) for Player 1 and \d+ \(\+\d+\) for Ben", text(ui))


def test_a_hint_finds_the_win_and_can_be_played_and_the_win_counts_as_assisted(ui):
    match = sit(ui, given(player(), player(holds="1 sapphire, 3 emerald", cards=(76, 78, 82)), seat=1))
    ui.click("rail hint")
    ui.until(lambda: ui.sees("hint 0"))
    assert "Best 100% to win" in text(ui)
    ui.click("hint 0", "Buy")
    ui.settle()
    assert (match.winners, match.help.assisted) == ((1,), {1})
    assert "assisted" in text(ui)


def test_following_a_hint_plays_that_very_move(ui, monkeypatch):
    match = sit(ui, given(player(owns="4 diamond, 4 sapphire, 2 emerald, 2 ruby")))
    for move in map(parse, ("reserve 2", "noble 2")):
        monkeypatch.setattr(
            "splendor.play.coach.hints.suggest",
            lambda *_, move=move, **__: [Hint(move, 0.5, MoveReason(ReasonKind.FORCED))],
        )
        ui.click("rail hint")
        ui.until(lambda: ui.sees("hint 0"))
        ui.click("hint 0")
        ui.press(pygame.K_RETURN)
        ui.settle()
        assert match._game.history[-1].move == move
