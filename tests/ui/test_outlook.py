"""The outlook, opened from the hints, a study and a review."""

from dataclasses import replace

import pygame

from splendor.engine.game import Game
from splendor.engine.player import Reserved
from splendor.play.review.game_review import GameReview
from splendor.play.study.opening import study_of_position
from tests.support.given import CARDS, dealt, player
from tests.support.positions import in_danger, table
from tests.support.reviews import record_of
from tests.support.screen import ADA, BEN, scene, sit, text


def read(ui):
    assert scene(ui) == "Outlook"
    ui.app.scenes.top.job.wait()
    ui.step()
    return text(ui)


def test_it_comes_with_the_hints_and_not_before(ui):
    sit(ui, in_danger(), ADA, BEN)
    ui.press(pygame.K_o)
    assert scene(ui) == "Table" and not ui.sees("outlook")
    ui.click("rail hint", "outlook")
    assert "From 6 quick games" in read(ui) and "The races" in text(ui)
    ui.click("close")
    assert scene(ui) == "Table"


def test_between_people_it_says_the_same_whatever_the_movers_blind_card(ui):
    def told(card):
        ada = replace(player("4 onyx, 3 ruby"), reserved=(Reserved(CARDS[card], 3, blind=True),))
        sit(ui, Game(table(ada, player())), ADA, BEN)
        ui.click("rail hint", "outlook")
        return read(ui), ui.app.scenes.top.job.answers

    assert told(88)[1] == told(79)[1]


def test_a_review_tells_what_the_deal_favoured_and_leads_to_the_plans(ui):
    review = GameReview(record_of(ui.app.library.people.named("Ada")), ui.app.library)
    ui.app.go.review(review)
    review.wait()
    ui.step(10)
    assert "The deal favoured" in text(ui)
    ui.click("deal")
    assert "The deal and the plans" in read(ui) and "from round 1 " in text(ui)


def test_it_fits_a_study_of_four_in_another_language(reader, ui):
    ui.app.go.study(study_of_position(dealt(4).state))
    ui.step()
    ui.press(pygame.K_o)
    read(ui)
    assert reader.faults == set()
