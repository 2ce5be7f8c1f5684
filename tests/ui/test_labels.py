"""What hotspots tell a screen reader. The proofreader and the monkey check that every one in every scene is named."""

from pygame import FRect

from splendor.content.emblems import EMBLEMS
from splendor.engine.notation import parse
from splendor.engine.pieces import Card, Gem, Tokens
from splendor.text import labels
from splendor.ui.shell.hotspot import Hotspot, Role, State
from splendor.ui.shell.ids import Common
from tests.support.given import given
from tests.support.screen import ADA, PIPPO, make, sit
from tools.monkey.hotspots import faults_of


def read(ui):
    return "\n".join(spot.read_label() for spot in ui.spots.values())


def test_a_card_reads_as_its_level_points_bonus_and_cost():
    card = Card(id=1, level=2, bonus=Gem.RUBY, points=1, cost=Tokens.of(Gem.SAPPHIRE, Gem.SAPPHIRE, Gem.ONYX))
    assert labels.card(card) == "Level 2 card, 1 point. Bonus: Ruby. Cost: 2 sapphires and 1 onyx."


def test_every_emblem_has_a_name_of_its_own():
    assert len({labels.emblem(emblem) for emblem in EMBLEMS}) == len(EMBLEMS)


def test_a_hotspot_that_lacks_a_name_or_its_roles_state_is_noticed():
    def faults(role, label, **more):
        return len(list(faults_of(Hotspot(Common.BACK, FRect(), role, label, **more))))

    assert faults(Role.BUTTON, "Back", on_click=print) == 0
    assert faults(Role.BUTTON, lambda: " ", on_click=print) == 1
    assert faults(Role.OPTION, "On", on_click=print) == faults(Role.SLIDER, "Music") == faults(Role.BUTTON, "Back") == 1


def test_an_option_reads_with_its_heading_and_says_whether_it_is_chosen(ui):
    ui.click("New game", "hints false")
    on, off = ui.spots["hints true"], ui.spots["hints false"]
    assert (on.role, on.read_label(), on.state) == (Role.OPTION, "Hints: On", State(chosen=False))
    assert off.state.chosen


def test_a_piles_label_and_state_follow_the_game(ui):
    sit(ui, given())
    assert (ui.spots["pile ruby"].read_label(), ui.spots["pile ruby"].state.chosen) == ("Supply: 4 rubies", False)
    ui.click("pile ruby")
    assert ui.spots["pile ruby"].state.chosen and ui.spots["confirm"].state.disabled
    ui.click("pile ruby", "Confirm")
    ui.settle()
    assert ui.spots["pile ruby"].read_label() == "Supply: 2 rubies"
    assert ui.spots["token 0 ruby"].read_label() == "Ada: 2 rubies"


def test_a_rivals_blind_card_is_in_no_label(ui):
    match = sit(ui, given(), ADA, PIPPO)
    match.ai._opponent = lambda *_: parse("reserve deck 3")
    make(ui, parse("take ruby ruby"))
    ui.point("held 1 0")
    assert "Level 3 card, face down." in ui.spots["held 1 0"].read_label()
    assert labels.card(match._game.state.players[1].hand[0]) not in read(ui)


def test_between_people_a_blind_card_is_read_only_while_it_is_shown(ui):
    match = sit(ui, given())
    make(ui, parse("reserve deck 3"), parse("take ruby ruby"))
    card = labels.card(match.own_view().players[0].hand[0])
    ui.look_away()
    assert card not in read(ui)
    ui.point("held 0 0")
    ui.step(0.3)
    assert card in read(ui)
