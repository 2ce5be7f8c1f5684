"""A click or key meant for one screen never acts on the next, and a deliberate one never waits."""

from itertools import product

import pygame
import pytest

from splendor.engine.notation import parse
from splendor.storage.saves.record import Record
from tests.support.given import baseline_game, dealt, given, player, tokens
from tests.support.screen import ADA, BEN, PIPPO, scene, sit

GAPS = pytest.mark.parametrize("gap", [0.05, 0.85])


def drum(ui, pixel, times, gap):
    for _ in range(times):
        ui.step(gap)
        ui.click_at(pixel, after=0)


@pytest.fixture
def rematch(ui):
    """Where Rematch will be, with the game's last move in the air."""
    game = baseline_game()
    sit(ui, game)
    pixel = ui.pixel("Rematch")
    last = game.steps[-1].move
    game.undo()
    sit(ui, game)
    ui.play(last)
    assert ui.table.table.busy
    return pixel


def test_a_double_click_on_new_game_does_nothing_in_the_set_up(ui):
    rect, zoom, met = ui.spots["new game"].rect, ui.app.canvas.zoom, set()
    for x, y in product(range(round(rect.left) + 4, round(rect.right), 120), (rect.top + 3, rect.bottom - 3)):
        pixel = x * zoom, y * zoom
        ui.click_at(pixel)
        seats = [editor.seat for editor in ui.app.scenes.top.editors]
        drum(ui, pixel, 1, 0.4)
        met.add(ui.app.controls.hovered)
        assert [editor.seat for editor in ui.app.scenes.top.editors] == seats
        assert not any(editor.field.editing for editor in ui.app.scenes.top.editors)
        ui.press(pygame.K_ESCAPE)
    assert met - {None}, "nothing lies under New game, so this shows nothing"


@GAPS
def test_clicks_that_skip_the_last_animation_leave_the_results_until_a_fresh_one(ui, rematch, gap):
    ui.click_at(rematch)
    drum(ui, rematch, 6, gap)
    assert scene(ui) == "Results"
    ui.click_at(rematch, after=1)
    assert (scene(ui), ui.table.match.moves_played) == ("Table", 0)


def test_nor_does_a_hand_that_wanders_as_it_drums_reach_rematch(ui, rematch):
    for step in (-4, -3, -2, -1, 0, 1):
        ui.click_at((rematch[0], rematch[1] + 30 * step), after=0.15 if step > -4 else 2)
    assert scene(ui) == "Results"


@pytest.mark.parametrize("press", ["click", "escape"])
def test_a_screen_that_comes_by_itself_takes_no_press_before_it_can_be_seen(ui, rematch, press):
    ui.until(lambda: scene(ui) == "Results")
    for after, left in ((0.1, "Results"), (1, "Table")):
        if press == "click":
            ui.click_at(rematch, after=after)
        else:
            ui.press(pygame.K_ESCAPE, after=after)
        assert scene(ui) == left


@GAPS
def test_extra_clicks_on_confirm_make_one_move(ui, gap):
    match = sit(ui, given(player(holds="3 sapphire, 3 emerald, 3 onyx")))
    ui.click("pile ruby", "pile ruby", "Confirm")
    drum(ui, [side * ui.app.canvas.zoom for side in ui.app.controls.pointer], 5, gap)
    assert (match.moves_played, ui.notice) == (1, "")


@GAPS
@pytest.mark.parametrize("rival", [BEN, PIPPO])
def test_extra_clicks_on_a_cards_button_never_play_another_turn(ui, gap, rival):
    match = sit(ui, given(), ADA, rival)
    ui.point("card 2")
    pixel = ui.point("card 2/reserve")
    ui.click_at(pixel)
    for _ in range(5):
        match.ai.wait()
        drum(ui, pixel, 1, gap)
    assert match.moves_played == (1 if rival is BEN else 2)
    assert ui.table.composer.draft.is_empty


@pytest.mark.parametrize("rival", [BEN, PIPPO])
def test_with_confirming_off_drumming_on_a_pile_plays_one_turn(ui, rival):
    ui.app.settings.confirm_moves = False
    match = sit(ui, given(), ADA, rival)
    match.ai._opponent = lambda *_: parse("take onyx onyx")
    ui.click("pile diamond", "pile sapphire", "pile ruby")
    ui.click("pile emerald")
    for _ in range(6):
        match.ai.wait()
        drum(ui, ui.pixel("pile emerald"), 1, 0.2)
    assert match.moves_played == (1 if rival is BEN else 2)


def test_a_click_that_skips_never_picks_a_gem_for_the_next_person(ui):
    sit(ui, given())
    ui.play(parse("take ruby ruby"))
    ui.click("pile onyx")
    assert ui.table.composer.draft.is_empty


def test_tapping_enter_past_a_move_does_not_buy_for_the_next_person(ui):
    match = sit(
        ui, given(player(holds="1 diamond, 2 sapphire, 1 ruby"), player(holds="1 sapphire, 2 ruby, 2 emerald, 5 gold"))
    )
    ui.focus_on("card 2")
    ui.press(pygame.K_RETURN)
    for _ in range(6):
        ui.press(pygame.K_RETURN, after=0.2)
    assert match.moves_played == 1
    assert ui.table.composer.draft.is_empty


def test_a_double_click_queued_behind_a_slow_frame_is_still_one(ui):
    sit(ui, given())
    ui.point("card 2")
    pixel = ui.point("card 2/reserve")
    ui.app.input_guard.wait(2)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 4:
        pygame.event.post(pygame.Event(kind, pos=pixel, button=1))
    ui.step()
    assert ui.table.match.moves_played == 1


def test_quick_deliberate_clicks_all_count(ui):
    def click(*names, after=0.3):
        for name in names:
            ui.click_at(ui.point(name), after=after)

    click("New game", "Start the game")
    match = sit(ui, dealt(goal=12), ADA, PIPPO)  # Unrated, so that undo asks nothing.
    match.ai._opponent = lambda *_: parse("take onyx onyx")
    ui.app.input_guard.wait(1)
    click("pile ruby", "pile ruby", "Confirm", after=0.08)
    click("pile emerald")  # Skips my own move.
    match.ai.wait()
    ui.step()
    click("pile emerald", "pile emerald", "Confirm", after=0.08)  # The first also skips the reply.
    assert match.view.players[0].tokens == tokens("2 ruby, 2 emerald")
    click("rail undo")
    click("rail undo", after=0.08)
    assert match.moves_played == 0


def test_a_pile_answers_the_moment_that_the_turn_comes_round(ui):
    sit(ui, given(), ADA, PIPPO)
    ui.play(parse("take ruby ruby"))
    ui.until(lambda: ui.table.composer.draft)
    ui.click_at(ui.pixel("pile emerald"), after=0)
    assert ui.table.composer.draft.gems


def test_quick_deliberate_keys_all_count(ui):
    ui.app.go.table(Record(baseline_game(moves=2), (ADA, BEN)))
    ui.settle()
    ui.app.input_guard.wait(1)
    for key in (pygame.K_1, pygame.K_2, pygame.K_3, pygame.K_RETURN, pygame.K_SPACE) * 2:
        ui.press(key, after=0.05)
    assert ui.table.match.moves_played == 4
    for key in (pygame.K_ESCAPE, pygame.K_F1, pygame.K_ESCAPE, pygame.K_ESCAPE):
        ui.press(key, after=0.05)
    assert scene(ui) == "Table"
