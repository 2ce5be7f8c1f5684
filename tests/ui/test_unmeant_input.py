"""A click or key meant for one screen never acts on the next, and a deliberate one never waits."""

from itertools import product

import pygame
import pytest

from splendor.engine.notation import parse
from splendor.storage.saves.record import Record
from tests.support.given import given, player, tokens
from tests.support.screen import ADA, BEN, PIPPO, played, scene, sit

GAPS = pytest.mark.parametrize("gap", [0.05, 0.85])


def drum(hand, pixel, times, gap):
    for _ in range(times):
        hand.step(gap)
        hand.click_at(pixel, after=0)


@pytest.fixture
def rematch(hand):
    """Where Rematch will be, with the game's last move in the air."""
    game = played()
    sit(hand, game)
    pixel = hand.pixel("Rematch")
    last = game.steps[-1].move
    game.undo()
    sit(hand, game)
    hand.play(last)
    assert hand.table.table.busy
    return pixel


def test_a_double_click_on_new_game_does_nothing_in_the_set_up(hand):
    rect, zoom, met = hand.spots["new game"].rect, hand.app.canvas.zoom, set()
    for x, y in product(range(round(rect.left) + 4, round(rect.right), 120), (rect.top + 3, rect.bottom - 3)):
        pixel = x * zoom, y * zoom
        hand.click_at(pixel)
        seats = [chair.seat for chair in hand.app.scenes.top.chairs]
        drum(hand, pixel, 1, 0.4)
        met.add(hand.app.controls.hovered)
        assert [chair.seat for chair in hand.app.scenes.top.chairs] == seats
        assert not any(chair.field.editing for chair in hand.app.scenes.top.chairs)
        hand.press(pygame.K_ESCAPE)
    assert met - {None}, "nothing lies under New game, so this shows nothing"


@GAPS
def test_clicks_that_skip_the_last_animation_leave_the_results_until_a_fresh_one(hand, rematch, gap):
    hand.click_at(rematch)
    drum(hand, rematch, 6, gap)
    assert scene(hand) == "Results"
    hand.click_at(rematch, after=1)
    assert (scene(hand), hand.table.match.moves_played) == ("Table", 0)


def test_nor_does_a_hand_that_wanders_as_it_drums_reach_rematch(hand, rematch):
    for step in (-4, -3, -2, -1, 0, 1):
        hand.click_at((rematch[0], rematch[1] + 30 * step), after=0.15 if step > -4 else 2)
    assert scene(hand) == "Results"


@pytest.mark.parametrize("press", ["click", "escape"])
def test_a_screen_that_comes_by_itself_takes_no_press_before_it_can_be_seen(hand, rematch, press):
    hand.until(lambda: scene(hand) == "Results")
    for after, left in ((0.1, "Results"), (1, "Table")):
        if press == "click":
            hand.click_at(rematch, after=after)
        else:
            hand.press(pygame.K_ESCAPE, after=after)
        assert scene(hand) == left


@GAPS
def test_extra_clicks_on_confirm_make_one_move(hand, gap):
    match = sit(hand, given(player(holds="3 sapphire, 3 emerald, 3 onyx")))
    hand.click("pile ruby", "pile ruby", "Confirm")
    drum(hand, [side * hand.app.canvas.zoom for side in hand.app.controls.pointer], 5, gap)
    assert (match.moves_played, hand.notice) == (1, "")


@GAPS
@pytest.mark.parametrize("rival", [BEN, PIPPO])
def test_extra_clicks_on_a_cards_button_never_play_another_turn(hand, gap, rival):
    match = sit(hand, given(), ADA, rival)
    hand.point("card 2")
    pixel = hand.point("card 2/reserve")
    hand.click_at(pixel)
    for _ in range(5):
        match.wait_for_ai()
        drum(hand, pixel, 1, gap)
    assert match.moves_played == (1 if rival is BEN else 2)
    assert hand.table.composer.draft.is_empty


@pytest.mark.parametrize("rival", [BEN, PIPPO])
def test_with_confirming_off_drumming_on_a_pile_plays_one_turn(hand, rival):
    hand.app.settings.confirm_moves = False
    match = sit(hand, given(), ADA, rival)
    match._opponent = lambda *_: parse("take onyx onyx")
    hand.click("pile diamond", "pile sapphire", "pile ruby")
    hand.click("pile emerald")
    for _ in range(6):
        match.wait_for_ai()
        drum(hand, hand.pixel("pile emerald"), 1, 0.2)
    assert match.moves_played == (1 if rival is BEN else 2)


def test_a_click_that_skips_never_picks_a_gem_for_the_next_person(hand):
    sit(hand, given())
    hand.play(parse("take ruby ruby"))
    hand.click("pile onyx")
    assert hand.table.composer.draft.is_empty


def test_tapping_enter_past_a_move_does_not_buy_for_the_next_person(hand):
    match = sit(hand, given(player(holds="3 sapphire"), player(holds="1 sapphire, 2 ruby, 2 onyx, 5 gold")))
    hand.focus_on("card 2")
    hand.press(pygame.K_RETURN)
    for _ in range(6):
        hand.press(pygame.K_RETURN, after=0.2)
    assert match.moves_played == 1
    assert hand.table.composer.draft.is_empty


def test_a_double_click_queued_behind_a_slow_frame_is_still_one(hand):
    sit(hand, given())
    hand.point("card 2")
    pixel = hand.point("card 2/reserve")
    hand.app.intent.wait(2)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 4:
        pygame.event.post(pygame.Event(kind, pos=pixel, button=1))
    hand.step()
    assert hand.table.match.moves_played == 1


def test_quick_deliberate_clicks_all_count(hand):
    def click(*names, after=0.3):
        for name in names:
            hand.click_at(hand.point(name), after=after)

    click("New game", "Start the game")
    match = sit(hand, given(), ADA, PIPPO)
    match._opponent = lambda *_: parse("take onyx onyx")
    hand.app.intent.wait(1)
    click("pile ruby", "pile ruby", "Confirm", after=0.08)
    click("pile emerald")  # Skips my own move.
    match.wait_for_ai()
    hand.step()
    click("pile emerald", "pile emerald", "Confirm", after=0.08)  # The first also skips the reply.
    assert match.view.players[0].tokens == tokens("2 ruby, 2 emerald")
    click("rail undo")
    click("rail undo", after=0.08)
    assert match.moves_played == 0


def test_a_pile_answers_the_moment_that_the_turn_comes_round(hand):
    sit(hand, given(), ADA, PIPPO)
    hand.play(parse("take ruby ruby"))
    hand.until(lambda: hand.table.composer.draft)
    hand.click_at(hand.pixel("pile emerald"), after=0)
    assert hand.table.composer.draft.gems


def test_quick_deliberate_keys_all_count(hand):
    hand.app.go.table(Record(played(moves=2), (ADA, BEN)))
    hand.settle()
    hand.app.intent.wait(1)
    for key in (pygame.K_1, pygame.K_2, pygame.K_3, pygame.K_RETURN, pygame.K_SPACE) * 2:
        hand.press(key, after=0.05)
    assert hand.table.match.moves_played == 4
    for key in (pygame.K_ESCAPE, pygame.K_F1, pygame.K_ESCAPE, pygame.K_ESCAPE):
        hand.press(key, after=0.05)
    assert scene(hand) == "Table"
