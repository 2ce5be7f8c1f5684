"""The Night Court at the table: the gallery, stand-ins and remarks."""

import pygame

from splendor.content.cast import BY_ID, CHARACTERS, COURT
from splendor.content.remarks import Occasion, lines_of
from splendor.play.modes.epilogue import Remark
from splendor.storage.saves.record import Record, Seat
from splendor.text.language import tr
from splendor.ui.setup.opponent_gallery import OpponentsScene
from tests.support.given import NOBLES, given, player
from tests.support.screen import ADA, BEN, make, pictures, scene, sit, text
from tests.ui.test_other_languages import catalogue, reader  # noqa: F401

VESSIK = Seat("Foxy", "master", "vessik")  # Under another name, so that any "Vessik" on the screen is the noble.


def open_gallery(hand):
    chosen = []
    hand.app.scenes.push(OpponentsScene(BY_ID["burr"], [BY_ID["rauk"]], chosen.append))
    hand.step()
    return chosen


def test_the_gallery_describes_whoever_is_pointed_at_and_a_click_chooses(hand):
    chosen = open_gallery(hand)
    assert all(f"{each.name} {each.rating}" in text(hand) for each in CHARACTERS)
    assert "The hedgehog." in text(hand)
    hand.point("opponent orrow")
    assert "The owl." in text(hand)
    hand.click("opponent orrow")
    assert (chosen, scene(hand)) == ([BY_ID["orrow"]], "Menu")


def test_the_gallery_by_keyboard_and_leaving_it_unchanged(hand):
    chosen = open_gallery(hand)
    hand.press(pygame.K_ESCAPE)
    assert (chosen, scene(hand)) == ([], "Menu")
    chosen = open_gallery(hand)
    for key in (pygame.K_TAB, pygame.K_DOWN, pygame.K_RETURN):
        hand.press(key)
    assert chosen == [[each for each in CHARACTERS if each.level == "novice"][1]]


def test_a_seated_animal_is_no_noble_on_the_table_or_in_the_log_and_is_one_again_at_the_next_table(hand):
    assert COURT[1].id == "vessik"
    owns = ", ".join(f"{NOBLES[1].demand[gem]} {gem.word}" for gem in NOBLES[1].demand.kinds())
    sit(hand, given(player(owns=owns), player(), player(), nobles=(1, 2, 3)), ADA, BEN, VESSIK)
    hand.point("noble 1")
    assert "Orrow · 3 points" in text(hand)
    make(hand, hand.table.match.own_view().legal[0])
    assert [line.detail for line in hand.table.table.logbook.entries if line.noble] == ["Orrow visits"]
    assert "portraits/orrow" in pictures(hand)
    sit(hand, given(nobles=(1, 2, 3)))
    assert {"portraits/vessik", "portraits/orrow"} & pictures(hand) == {"portraits/vessik"}


def test_a_greeting_comes_and_goes_by_itself_unless_remarks_are_off(hand):
    for wanted in (True, False):
        hand.app.settings.remarks = wanted
        hand.app.go.table(Record(given(), (ADA, Seat.of(BY_ID["molla"]))))
        hand.step()
        hand.table.table.timeline.skip()
        hand.step(0.1)
        hand.step(0.3)
        assert any(line in text(hand) for line in lines_of("molla", Occasion.GREETING)) == wanted
        hand.step(10)
        assert hand.table.director.speech.remark is None


def test_the_gallery_and_the_longest_remark_fit_in_a_longer_language(reader, hand):  # noqa: F811
    open_gallery(hand)
    for character in CHARACTERS:
        hand.point(f"opponent {character.id}")
    hand.press(pygame.K_ESCAPE)
    sit(hand, given(), ADA, Seat.of(BY_ID["molla"]))
    longest = max((line for each in CHARACTERS for on in Occasion for line in lines_of(each.id, on)), key=len)
    hand.table.director.speech.say(Remark(BY_ID["molla"], tr(longest), 1))
    hand.step()
    hand.step(0.5)
    assert sorted(reader.faults) == []
