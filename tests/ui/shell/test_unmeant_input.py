"""No control acts before it can have been seen, a key acts on the focus, and a secret shows only while asked for."""

import pygame
import pytest

from splendor.engine.notation import parse
from splendor.ui.shell.controls import TIME_TO_SEE
from tests.support.given import CARDS, given, player
from tests.support.screen import make, pictures, scene, sit, text

BLIND = "cards/75"  # The top of the third deck in a `given` game.
BUTTONS = pytest.mark.parametrize("button", ["card 2/buy", "card 2/reserve", "deck 1/reserve"])


@pytest.fixture
def match(ui):
    return sit(ui, given(player(holds="1 diamond, 2 sapphire, 1 ruby")))


@pytest.fixture
def blind_card(ui):
    """Where Ada's blind card lies, on her turn."""
    sit(ui, given(player(holds="1 ruby")))
    make(ui, parse("reserve deck 3"), parse("take onyx onyx"))
    return ui.pixel("held 0 0")


def where_it_will_be(ui, button):
    ui.point(button.split("/")[0])
    pixel = ui.pixel(button, down=0.3)
    ui.look_away()
    ui.step(1)
    return pixel


def tap(ui, pixel, held=0.05, **timing):
    ui.touch(pixel, **timing)
    ui.step(held)
    ui.lift(pixel)


@BUTTONS
@pytest.mark.parametrize("held", [0.05, 0.5])
def test_a_tap_where_a_button_will_be_only_chooses_the_piece_and_a_later_one_presses_it(ui, match, button, held):
    pixel = where_it_will_be(ui, button)
    tap(ui, pixel, held)
    draft = ui.table.composer.draft
    assert (match.moves_played, draft.card or draft.deck) == (0, 1 if "deck" in button else CARDS[2])
    tap(ui, pixel, after=0.6)
    assert match.moves_played == 1


@BUTTONS
def test_a_double_tap_plays_no_move(ui, match, button):
    pixel = where_it_will_be(ui, button)
    tap(ui, pixel)
    tap(ui, pixel, after=0.2)
    assert match.moves_played == 0


@BUTTONS
@pytest.mark.parametrize(("after", "moves"), [(TIME_TO_SEE - 0.05, 0), (TIME_TO_SEE, 1)])
def test_a_mouse_plays_with_one_click_once_the_button_has_been_on_show(ui, match, button, after, moves):
    pixel = where_it_will_be(ui, button)
    ui.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
    ui.click_at(pixel, after=after)
    assert match.moves_played == moves


def test_the_rule_holds_for_any_hotspot_and_the_next_click_counts(ui, match):
    ui.press(pygame.K_ESCAPE)
    for after, left in ((0.05, "Pause"), (0.2, "Table")):
        ui.click_at(ui.pixel("resume"), after=after)
        assert scene(ui) == left


@pytest.mark.parametrize(("focus", "reserved"), [("card 3", 3), ("deck 3", 75), ("reserve", 2)])
def test_r_reserves_what_has_the_focus_and_else_the_chosen_card(ui, match, focus, reserved):
    ui.focus_on("card 2")
    ui.press(pygame.K_SPACE)
    ui.focus_on(focus)
    ui.press(pygame.K_r)
    assert match.last_reserved(0).id == reserved


def test_the_focus_opens_a_blind_card_only_from_a_press_until_it_moves_on(ui, blind_card):
    passed = set()
    for _ in list(ui.spots):
        ui.press(pygame.K_TAB)
        passed.add(ui.focus)
        assert BLIND not in pictures(ui)
    assert "held 0 0" in passed
    ui.focus_on("held 0 0")
    ui.press(pygame.K_SPACE)
    assert BLIND in pictures(ui)
    for mod in (0, pygame.KMOD_SHIFT):
        ui.press(pygame.K_TAB, mod)
        assert BLIND not in pictures(ui)


def test_a_mouse_that_crosses_a_blind_card_does_not_open_it(ui, blind_card):
    ui.point("held 0 0")
    ui.step(0.1)
    assert not ui.sees("held 0 0/enlarged")
    assert BLIND in pictures(ui)


def test_a_finger_opens_a_blind_card_only_while_it_is_held_there(ui, blind_card):
    tap(ui, blind_card)
    ui.step(1)
    assert BLIND not in pictures(ui)
    ui.touch(blind_card)
    ui.step(0.3)
    assert BLIND in pictures(ui)
    ui.lift(blind_card)
    assert BLIND not in pictures(ui)


def test_a_finger_takes_the_look_after_reserving_blind_and_lifting_it_passes_the_turn(ui):
    sit(ui, given())
    ui.play(parse("reserve deck 3"))
    ui.step(3)
    ui.step()
    ui.touch(pixel := ui.pixel("held 0 0"))
    ui.step(1)
    assert BLIND in pictures(ui)
    ui.lift(pixel)
    assert BLIND not in pictures(ui)
    assert "Ben, your turn" in text(ui)
