"""The tutorial, by posted events."""

import pytest

from splendor.engine.notation import parse
from tests.support.screen import lines, place_of_picture, scene
from tests.support.tutorial import await_lesson, follow_the_tutorial


def test_the_first_launch_offers_the_tutorial_once(launch):
    launch().click("No thanks")
    assert not launch().sees("Teach me")


def test_following_the_pointer_finishes_the_tutorial_and_leads_to_the_voyage(ui):
    follow_the_tutorial(ui)
    ui.click("Voyage")
    assert type(ui.app.scenes.scenes[1]).__name__ == "VoyageScene"
    assert ui.app.library.saves() == []


def test_the_tutorial_survives_wrong_clicks_and_can_be_left(ui):
    ui.click("Tutorial")
    await_lesson(ui)
    ui.click("pile ruby")
    assert "click Next" in ui.notice
    ui.click("Next", "Next")
    for wrong in ("take ruby ruby", "reserve 25", "reserve deck 1"):
        ui.play(parse(wrong))
        assert ui.notice.startswith("Not that one")
    assert ui.table.match.moves_played == 0
    ui.play(ui.table.mode.moves[0])
    assert ui.table.match.moves_played == 1
    ui.click("rail leave")
    assert scene(ui) == "Menu"


@pytest.mark.parametrize("code", ["en", "de", "fr"])
def test_the_arrow_keeps_clear_of_a_piles_label(ui, code):
    ui.app.settings.language = code
    ui.click("Tutorial")
    await_lesson(ui)
    ui.click("Next", "Next")
    ui.play(ui.table.mode.moves[0])
    ui.look_away()
    ui.until(lambda: ui.table.mode.number == 3)
    await_lesson(ui)
    for _ in range(10):  # It bobs.
        ui.step(0.1)
        (label,) = (rect for line, rect in lines(ui) if line.endswith("×2"))
        assert place_of_picture(ui, "ornaments/pointer").right <= label.left
