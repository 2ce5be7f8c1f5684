"""The Night Court at the table: the gallery, stand-ins and remarks."""

import pygame

from splendor.content.cast import BY_ID, CHARACTERS, COURT
from splendor.content.remarks import Occasion, lines_of
from splendor.play.match.remarks import Remark
from splendor.storage.saves.record import Record, Seat
from splendor.text.language import tr
from splendor.ui.setup.opponent_gallery import OpponentsScene
from tests.support.given import NOBLES, given, player
from tests.support.screen import ADA, BEN, make, pictures, scene, sit, text

VESSIK = Seat("Foxy", "master", "vessik")  # Under another name, so that any "Vessik" on the screen is the noble.


def open_gallery(ui):
    chosen = []
    ui.app.scenes.push(OpponentsScene(BY_ID["burr"], [BY_ID["rauk"]], chosen.append))
    ui.step()
    return chosen


def test_the_gallery_describes_whoever_is_pointed_at_and_a_click_chooses(ui):
    chosen = open_gallery(ui)
    assert all(f"{each.name} {each.rating}" in text(ui) for each in CHARACTERS)
    assert "The hedgehog." in text(ui)
    ui.point("opponent orrow")
    assert "The owl." in text(ui)
    ui.click("opponent orrow")
    assert (chosen, scene(ui)) == ([BY_ID["orrow"]], "Menu")


def test_the_gallery_by_keyboard_and_leaving_it_unchanged(ui):
    chosen = open_gallery(ui)
    ui.press(pygame.K_ESCAPE)
    assert (chosen, scene(ui)) == ([], "Menu")
    chosen = open_gallery(ui)
    for key in (pygame.K_TAB, pygame.K_DOWN, pygame.K_RETURN):
        ui.press(key)
    assert chosen == [[each for each in CHARACTERS if each.level == "novice"][1]]


def test_a_seated_animal_is_no_noble_on_the_table_or_in_the_log_and_is_one_again_at_the_next_table(ui):
    assert COURT[1].id == "vessik"
    owns = ", ".join(f"{NOBLES[1].demand[gem]} {gem.word}" for gem in NOBLES[1].demand.kinds())
    sit(ui, given(player(owns=owns), player(), player(), nobles=(1, 2, 3)), ADA, BEN, VESSIK)
    ui.point("noble 1")
    assert "Orrow · 3 points" in text(ui)
    make(ui, ui.table.match.own_view().legal[0])
    assert [line.detail for line in ui.table.table.logbook.entries if line.noble] == ["Orrow visits"]
    assert "portraits/orrow" in pictures(ui)
    sit(ui, given(nobles=(1, 2, 3)))
    assert {"portraits/vessik", "portraits/orrow"} & pictures(ui) == {"portraits/vessik"}


def test_a_greeting_comes_and_goes_by_itself_unless_remarks_are_off(ui):
    for wanted in (True, False):
        ui.app.settings.remarks = wanted
        ui.app.go.table(Record(given(), (ADA, Seat.of(BY_ID["molla"]))))
        ui.step()
        ui.table.table.timeline.skip()
        ui.step(0.1)
        ui.step(0.3)
        assert any(line in text(ui) for line in lines_of("molla", Occasion.GREETING)) == wanted
        ui.step(10)
        assert ui.table.director.speech.remark is None


def test_the_gallery_and_the_longest_remark_fit_in_a_longer_language(reader, ui):
    open_gallery(ui)
    for character in CHARACTERS:
        ui.point(f"opponent {character.id}")
    ui.press(pygame.K_ESCAPE)
    sit(ui, given(), ADA, Seat.of(BY_ID["molla"]))
    longest = max((line for each in CHARACTERS for on in Occasion for line in lines_of(each.id, on)), key=len)
    ui.table.director.speech.say(Remark(BY_ID["molla"], tr(longest), 1))
    ui.step()
    ui.step(0.5)
    assert sorted(reader.faults) == []
