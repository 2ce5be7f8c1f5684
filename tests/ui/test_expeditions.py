"""The harbour, a run's chart, the offer and the collection, by mouse and by keyboard."""

import pygame

from splendor.content.expeditions import KITS, TIDES
from splendor.play.expeditions.expedition import Expedition
from splendor.play.expeditions.progress import this_week
from splendor.text.charms import charm_sentence
from tests.support.expeditions import FIRST, progress_of, sail
from tests.support.proofreader import look_over
from tests.support.screen import finish, pictures, scene, text


def open_run(ui, outcomes="", expedition=FIRST):
    ui.app.go.feature("expeditions", run=sail(ui.app.library, outcomes, expedition))
    ui.step()
    ui.step(5)
    ui.step(5)


def run_of(ui):
    return progress_of(ui.app.library).latest.run


def says(ui, sentence):
    return "".join(sentence.split()) in "".join(text(ui).split())


def test_a_newcomer_sets_out_and_finds_the_game_again_after_a_restart(launch):
    ui = launch()
    ui.click("expeditions", "tide 2", "set out")
    assert ui.notice == "Clear tide 1 to open this one."
    ui.click("kit courtier")
    assert ui.notice == "Clear 1 expedition to open it."
    ui.click("tide 1", "kit lamplighter", "set out", "crossing 3 0", "set sail")
    assert ui.notice == "This crossing lies further on."
    ui.click("crossing 0 2", "set sail")
    ui.settle()
    view = ui.table.match.view
    assert "4 lanterns are alight" in text(ui)
    ui = launch()
    for way_back in (["continue"], ["expeditions", "continue", "crossing 0 0", "set sail"]):
        ui.app.go.main_menu()
        ui.step()
        ui.click(*way_back)
        ui.settle()
        assert ui.table.match.view == view


def test_the_offer_waits_through_a_restart_and_the_charm_goes_to_the_table(launch):
    ui = launch()
    open_run(ui, "W")
    offer = run_of(ui).offer
    assert scene(ui) == "Offer" and all(says(ui, charm_sentence(charm)) for charm in offer)
    ui.click("take")
    assert ui.notice == "Pick one of the three charms first."
    ui = launch()
    ui.click("expeditions", "continue", "choose a charm", "close", "choose a charm", f"offered {offer[1].id}", "take")
    ui.press(pygame.K_RETURN)
    ui.settle()
    assert offer[1] in ui.table.match.view.players[ui.table.match.human_seats[0]].rules.charms


def test_a_run_abandoned_before_its_offer_appears_offers_nothing(ui):
    ui.app.go.feature("expeditions", run=sail(ui.app.library, "W"))
    ui.step()
    ui.click("abandon", "yes")
    ui.step(5)
    assert scene(ui) == "Run" and run_of(ui).is_over


def test_continue_leads_back_to_a_run_between_its_games(launch):
    ui = launch()
    for outcomes, caption, opened in (
        ("", "crossing 1 of 7", "Run"),
        ("L", "crossing 2 of 7", "Run"),
        ("W", "a charm to choose", "Offer"),
    ):
        sail(ui.app.library, outcomes)
        ui = launch()
        assert f"An expedition: {caption}" in text(ui)
        ui.click("continue")
        ui.step(5)
        ui.step(5)
        assert scene(ui) == opened


def test_a_rivals_charms_can_be_read_before_choosing_it(ui):
    open_run(ui)
    ui.click("crossing 6 0")
    for charm in FIRST.chart[6][0].rival_charms:
        ui.point(f"rival charm {charm.id}")
        ui.step(1)
        assert says(ui, charm_sentence(charm))


def test_giving_up_puts_out_a_lantern(ui):
    open_run(ui)
    ui.click("set sail")
    ui.settle()
    ui.click("rail menu", "give up", "yes")
    ui.until(lambda: scene(ui) == "Results")
    assert "A lantern goes out" in text(ui)
    ui.click("chart")
    ui.step(5)
    assert ui.spots["lanterns"].read_label() == "2 lanterns are alight"
    assert "expeditions/lantern-dark" in pictures(ui)


def test_a_game_whose_save_is_gone_is_not_dealt_again(launch):
    ui = launch()
    open_run(ui)
    ui.click("set sail")
    ui.app.go.main_menu()
    for file in (ui.app.library.folder / "autosaves").iterdir():
        file.unlink()
    ui = launch()
    ui.click("expeditions", "continue", "set sail")
    assert run_of(ui).under_way and "The game is missing" in text(ui)
    ui.click("yes")
    assert run_of(ui).lanterns == 2


def test_a_clear_says_what_it_opened_and_enters_the_collection(ui):
    open_run(ui, "WWWWWWW")
    assert all(line in text(ui) for line in ("Cleared", "Tide 2: Neap Tide", "Courtier’s Kit", str(FIRST)))
    ui.click("new expedition", "kit courtier", "set out")
    assert (run_of(ui).expedition.tide_number, run_of(ui).expedition.kit.id) == (2, "courtier")
    ui.click("back", "collection")
    assert "17 of 24" in text(ui)
    ui.click(next(name for name in ui.spots if name.startswith("run ")))
    assert "Cleared" in text(ui)


def test_a_code_and_the_week_begin_their_runs_and_abandoning_asks_first(ui):
    open_run(ui, "L")
    friends = Expedition(99, 9, 5, 4, 4)
    ui.click("back", "weekly")
    assert run_of(ui).expedition == Expedition.of_week(this_week())
    for answer, going in (("cancel", FIRST), ("yes", friends)):
        ui.app.go.feature("expeditions")
        ui.step()
        ui.click("enter a code")
        ui.type(str(friends).lower())
        ui.click("use the code", answer)
        assert progress_of(ui.app.library).unfinished.run.expedition == going
    ui.click("copy code")
    assert pygame.scrap.get_text() == str(friends)
    ui.click("abandon", "yes")
    assert "Abandoned" in text(ui)


def test_every_word_fits_in_a_longer_language(reader, ui):
    ui.click("expeditions")
    for ui.app.scenes.top.tide, ui.app.scenes.top.kit in zip(TIDES, 2 * list(range(len(KITS))), strict=False):
        ui.step()
    look_over(ui)
    open_run(ui, "", Expedition(3, 10, 5, 4, 4))  # The most charms.
    for name in [name for name in ui.spots if name.startswith("crossing")]:
        ui.click(name)
    easier = Expedition(3, 7, 5, 4, 4)
    open_run(ui, "LW", easier)
    ui.click("close")
    open_run(ui, "WWWWW", easier)
    ui.click("new expedition", "collection")
    look_over(ui)
    open_run(ui)
    ui.click("set sail")
    ui.settle()
    finish(ui)
    assert sorted(reader.faults) == []
