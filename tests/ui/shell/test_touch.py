"""Playing by finger: taps, holds, drags, the size of targets and the words of prompts."""

import itertools
import re

import pygame
import pytest

from splendor.engine.notation import parse
from splendor.text.input_wording import FOR_A_FINGER, FOR_A_PAD
from splendor.ui.shell.controls import Device
from tests.support.given import CARDS, given, ids, player
from tests.support.screen import ADA, BEN, BIANCA, PIPPO, make, open_a_long_list, scene, sit, text
from tests.support.tutorial import await_lesson
from tools.ui_driver import spelt

BUYER = player(holds="1 diamond, 2 sapphire, 1 ruby")


def test_a_tap_shows_the_price_and_a_second_anywhere_on_the_card_buys_it(ui):
    match = sit(ui, given(BUYER))
    ui.tap("card 2")
    assert (match.moves_played, ui.table.composer.draft.card) == (0, CARDS[2])
    assert "You pay" in text(ui)
    ui.touch(pixel := ui.pixel("card 2", 0.1, 0.1))
    ui.lift(pixel)
    assert ids(match.view.players[0].cards) == (2,)
    ui.settle()
    assert ui.app.controls.hovered is None  # The card that took its place is not selected.


def test_a_double_tap_beside_the_button_buys_nothing(ui):
    match = sit(ui, given(BUYER))
    for after in (2, 0.2):
        ui.touch(pixel := ui.pixel("card 2", 0.2, 0.1), after)
        ui.lift(pixel)
    assert match.moves_played == 0


def test_a_reserved_card_is_bought_by_two_taps_too(ui):
    match = sit(ui, given(player(holds="1 diamond, 2 sapphire, 1 ruby", hand=[2]), market=[(1, 3, 4, 5)] * 3))
    ui.tap("held 0 0")
    assert match.moves_played == 0
    ui.tap("held 0 0")
    assert ids(match.view.players[0].cards) == (2,)


def test_a_noble_is_shown_by_one_tap_and_chosen_by_the_next(ui):
    match = sit(ui, given(player(owns="3 diamond, 4 sapphire, 2 emerald, 2 ruby")))
    make(ui, parse("buy 2"))
    ui.tap("noble 1", "noble 2")
    assert (match.view.players[0].nobles, spelt(ui.app.controls.hovered)) == ((), "noble 2")
    ui.tap("noble 2")
    assert ids(match.view.players[0].nobles) == (2,)


@pytest.mark.parametrize(("name", "shown"), [("card 2", "You pay"), ("rail menu", "Save, settings and rules")])
def test_a_hold_peeks_and_does_nothing(ui, name, shown):
    sit(ui, given(BUYER))
    ui.touch(pixel := ui.pixel(name, down=0.2))
    ui.step(0.7)
    assert shown in text(ui)
    assert "(Esc)" not in text(ui)
    ui.lift(pixel)
    assert shown not in text(ui)
    assert (scene(ui), ui.table.composer.draft.is_empty) == ("Table", True)


def test_a_slow_tap_still_presses_what_has_nothing_to_show(ui):
    sit(ui, given())
    ui.tap("rail menu")
    ui.touch(pixel := ui.pixel("resume"))
    ui.step(2)
    ui.lift(pixel)
    assert scene(ui) == "Table"


def test_a_list_follows_a_drag(ui):
    open_a_long_list(ui)
    x, y = ui.pixel("saves", 0.95)
    ui.touch((x, y))
    for rise in (5, 40, 100):
        ui.slide((x, y - rise))
    ui.lift((x, y - 100))
    assert ui.app.scenes.top._scroll.offset * ui.app.canvas.zoom == pytest.approx(100)
    assert scene(ui) == "Saves"


def test_quick_swipes_from_one_place_all_count(ui):
    open_a_long_list(ui)
    x, y = ui.pixel(
        next(name for name, spot in ui.spots.items() if spot.on_click and ui.app.controls.list_at(spot.rect.center))
    )
    for _ in range(3):
        ui.touch((x, y), after=0.3)
        ui.slide((x, y - 45))
        ui.lift((x, y - 45))
    assert ui.app.scenes.top._scroll.offset * ui.app.canvas.zoom == pytest.approx(135)


def test_a_slider_follows_a_finger(ui):
    ui.tap("settings")
    name = next(name for name, spot in ui.spots.items() if spot.on_drag and spot.on_nudge)
    ui.touch(ui.pixel(name, 0.9))
    ui.slide(ui.pixel(name, 0))
    ui.lift(ui.pixel(name, 0))
    assert ui.spots[name].state.value == 0


def test_a_tap_on_a_field_brings_a_keyboard(ui):
    ui.tap("new game", "name 0", "key a", "key d", "key a", "done")
    assert ui.spots["name 0"].state.value == "Ada"


def test_a_trackpads_finger_events_are_not_a_touch_screens(ui):
    ui.post(pygame.FINGERDOWN)
    assert ui.app.controls.device is Device.MOUSE


def too_small(ui):
    """The controls that have no square of 44 pixels in which a finger hits them and nothing else."""
    controls, side = ui.app.controls, 44 / ui.app.canvas.zoom - 0.1
    offsets = list(itertools.product((-side / 2, 0, side / 2), repeat=2))

    def fits(spot, x, y):
        points = [(x + dx, y + dy) for dx, dy in offsets]
        return all(ui.app.canvas.rect.collidepoint(point) and controls.spot_at(point) == spot.id for point in points)

    def centres(rect):
        shifts = itertools.product((0, -4, 4, -8, 8, -rect.w / 4), (0, -4, 4, -8, 8, -rect.h / 4))
        return ((rect.centerx + dx, rect.centery + dy) for dx, dy in shifts)

    spots = {name: spot for name, spot in ui.spots.items() if spot.on_click and not spot.state.disabled}
    return [name for name, spot in spots.items() if not any(fits(spot, *at) for at in centres(spot.rect))]


@pytest.mark.parametrize("seats", [(ADA, PIPPO), (ADA, BEN, PIPPO, BIANCA)], ids=len)
def test_every_target_in_play_is_44_pixels_at_1280_by_800(launch, seats):
    ui = launch((1280, 800))
    rich = player(holds="2 diamond, 2 sapphire, 2 emerald, 2 ruby, 1 onyx, 1 gold", hand=[5, 6, 7])
    sit(ui, given(rich, *[player(hand=[10 + seat]) for seat in range(len(seats) - 1)]), *seats)
    steps = ["card 2", "deck 1", "pile ruby", "pile onyx", "pile diamond", "confirm", "rail menu"]
    for name in steps:
        ui.tap(name)
        ui.step(10)
        ui.step(10)
        assert too_small(ui) == [], name
    assert scene(ui) == "Pause"


def test_prompts_name_the_input_that_was_last_touched(ui):
    sit(ui, given(), ADA, PIPPO)
    ui.tap("pile ruby")
    assert "Or tap the ruby pile" in text(ui)
    ui.look_away()
    assert "Or click the ruby pile" in text(ui)


def test_every_prompt_for_the_mouse_has_words_for_a_finger_and_a_pad(catalogue):
    messages = {each for message in catalogue for each in (message.id if message.pluralizable else [message.id])}
    for_the_mouse = {each for each in messages if re.search(r"(?i)\b(click|point at|point here|press space)\b", each)}
    about_the_mouse = {each for each in for_the_mouse if "The mouse" in each or "other computer" in each}
    assert for_the_mouse - about_the_mouse == set(FOR_A_FINGER)
    for wording in (FOR_A_FINGER, FOR_A_PAD):
        assert all(re.findall("{.*?}", old) == re.findall("{.*?}", new) for old, new in wording.items())


def test_tapping_where_the_arrow_points_finishes_the_tutorial(ui):
    ui.tap("teach me")
    tutorial = ui.table.mode
    for number, lesson in enumerate(tutorial.lessons[:-1]):
        await_lesson(ui)
        assert (tutorial.lesson, "click" in text(ui).lower()) == (lesson, False)
        if not lesson.task:
            ui.tap("next")
        for _ in range(4):
            if tutorial.number == number:
                ui.step(0.2)
                ui.touch(pixel := pygame.Vector2(ui.table.guide.pointing_at.center) * ui.app.canvas.zoom)
                ui.lift(pixel)
    await_lesson(ui)
    assert tutorial.match.winners == (0,)


def test_the_words_for_a_finger_and_the_keyboard_fit_in_a_longer_language(reader, ui):
    ui.tap("new game", "name 0", "page accents", "done", "back")
    rich = player(holds="2 diamond, 2 sapphire, 2 emerald, 2 ruby, 1 onyx, 1 gold")
    sit(ui, given(rich))
    for name in ("card 1", "chip ruby", "card 2", "card 71", "pile ruby", "pile onyx", "pile diamond", "confirm"):
        ui.tap(name)
        ui.step(10)
        ui.step(10)
    assert not reader.faults
