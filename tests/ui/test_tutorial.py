"""The tutorial, by posted events."""

from splendor.engine.notation import parse
from tests.support.screen import scene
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
