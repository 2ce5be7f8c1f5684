import pytest

from splendor.engine.notation import parse
from splendor.engine.pieces import NOTHING
from splendor.engine.state import Phase
from tests.support.given import baseline_game, given, ids, player, tokens
from tests.support.screen import make, sit, text

EIGHT = "2 diamond, 2 sapphire, 2 emerald, 2 ruby"


def test_gems_are_picked_put_back_and_confirmed(ui):
    match = sit(ui, given())
    ui.click("pile ruby", "pile onyx", "pile onyx", "pile diamond", "Confirm")
    assert (ui.notice.startswith("Take three gems of different"), match.moves_played) == (True, 0)
    ui.click("pile emerald", "chip 0 ruby", "pile sapphire", "Confirm")
    assert match.view.players[0].tokens == tokens("1 diamond, 1 sapphire, 1 emerald")


def test_a_second_click_takes_a_pair_only_from_a_pile_of_four(ui):
    sit(ui, given(supply="3 ruby, 4 onyx, 4 emerald"))
    ui.click("pile ruby", "pile ruby")
    assert "4 or more" in ui.notice
    ui.click("pile onyx", "pile onyx", "Confirm")
    assert ui.table.match.view.players[0].tokens == tokens("2 onyx")


def test_hovering_tells_what_is_paid_what_is_lacking_and_what_is_free(ui):
    sit(ui, given(player(holds="2 sapphire, 1 gold", owns="2 emerald, 1 ruby, 1 onyx")))
    for card, told in ((1, "Free"), (2, "You pay"), (43, "You lack")):
        ui.point(f"card {card}")
        assert [word for word in ("Free", "You pay", "You lack") if word in text(ui)] == [told]
    assert "after 1 gold" in text(ui)


@pytest.mark.parametrize(
    ("clicks", "why"),
    [
        (["pile gold"], "Gold cannot be picked"),
        (["pile diamond"], "The diamond pile is empty"),
        (["pile ruby", "pile ruby", "pile onyx"], "three gems of different colours, or two of one"),
        (["card 2", "card 2/buy"], "You lack: 1 diamond, 2 sapphires and 1 ruby."),
        (["card 2", "card 2/reserve"], "3 cards reserved"),
        (["deck 1", "deck 1/reserve"], "3 cards reserved"),
        (["noble 1"], "cannot be bought"),
        (["held 1 0"], "Only Ben can buy"),
        (["token 0 ruby"], "over your limit"),
        (["rail undo"], "no move of yours"),
        (["rail redo"], "nothing to redo"),
    ],
)
def test_a_click_that_cannot_work_says_why(ui, clicks, why):
    game = given(player(hand=(88, 89, 90)), player(hand=(87,)), supply="4 ruby, 4 onyx, 4 emerald, 5 gold")
    match = sit(ui, game)
    ui.click(*clicks)
    assert why in ui.notice
    assert match.moves_played == 0


def test_late_in_a_game_and_after_a_resize_every_card_is_bought_or_says_why_not(ui):
    match = sit(ui, baseline_game(moves=44))
    ui.resize((1500, 1100))
    before, outcomes = match.view, set()
    for card in (card for row in before.market for card in row):
        ui.app.notices.current = None
        ui.look_away()
        ui.point(f"card {card.id}")
        ui.click(f"card {card.id}/buy")
        bought = match.view != before
        outcomes.add(bought)
        if bought:
            assert card in match.view.players[before.to_move].cards
            ui.click("rail undo")
            ui.settle()
        else:
            assert ui.notice.startswith("You lack")
    assert outcomes == {True, False}


def test_buying_after_picking_gems_takes_none_and_leaves_none_picked(ui):
    match = sit(ui, given(player(owns="1 diamond, 2 sapphire, 1 ruby")))
    supply = match.view.supply
    ui.click("pile ruby", "pile onyx")
    make(ui, parse("buy 2"))
    assert (match.view.supply, match.view.players[0].tokens) == (supply, NOTHING)
    assert ui.table.composer.draft.is_empty


def test_going_over_ten_is_foretold_and_the_way_out_is_spelled_out(ui):
    match = sit(ui, given(player(holds=EIGHT)))
    assert "8 /10" in text(ui)
    ui.click("pile ruby", "pile onyx", "pile diamond")
    assert "11 of 10, so 1 must go back" in text(ui)
    ui.click("Confirm")
    ui.settle()
    assert "Click 1 to give back" in text(ui)
    ui.click("pile emerald")
    assert "first return 1" in ui.notice
    ui.click("Confirm")
    assert "1 more token" in ui.notice
    ui.click("token 0 sapphire", "Reset", "token 0 onyx", "Confirm")
    assert match.view.players[0].tokens == tokens("3 diamond, 2 sapphire, 2 emerald, 3 ruby")


def test_reserving_says_when_no_gold_will_come(ui):
    sit(ui, given(supply="4 ruby"))
    ui.point("card 41")
    assert "no gold left" in text(ui)
    ui.click("deck 2")
    assert "No gold is left" in text(ui)


@pytest.mark.parametrize(
    ("clicks", "left"),
    [
        (["card 3/buy"], "2 gold"),
        (["chip ruby", "Buy"], "1 ruby, 1 gold"),
        (["chip ruby", "chip ruby", "chip ruby", "Buy"], "2 ruby"),
        (["chip ruby", "chip gold", "Buy"], "2 gold"),
    ],
)
def test_the_least_gold_is_spent_unless_the_player_changes_the_payment(ui, clicks, left):
    match = sit(ui, given(player(holds="1 sapphire, 3 ruby, 2 gold")))
    ui.click("card 3", *clicks)
    assert match.view.players[0].tokens == tokens(left)


def test_tokens_do_not_count_towards_a_noble(ui):
    sit(ui, given(player(holds="4 sapphire", owns="1 ruby"), nobles=(1, 2, 3)))
    ui.point("noble 2")
    assert "0 of 4 0 of 4 2 0 of 2 0 of 2 2 1 of 2 0 of 2 Ada Ben" in text(ui)


def test_choosing_the_other_noble_after_an_undo_leaves_the_first_on_the_table(ui):
    match = sit(ui, given(player(owns="3 diamond, 4 sapphire, 2 emerald, 2 ruby")))
    make(ui, parse("buy 2"))
    assert match.view.phase is Phase.NOBLE
    ui.click("noble 3")
    assert "do not meet" in ui.notice
    make(ui, parse("noble 1"))
    ui.click("rail undo")
    ui.settle()
    make(ui, parse("noble 2"))
    assert (ids(match.view.players[0].nobles), ids(match.view.nobles)) == ((2,), (1, 3))
    assert "With Ada" in text(ui)


def test_without_confirming_a_take_is_made_by_its_last_gem(ui):
    match = sit(ui, given())
    ui.click("rail menu", "Settings", "confirm moves false", "Done", "Resume")
    ui.click("pile ruby", "pile onyx")
    assert match.moves_played == 0
    ui.click("pile diamond")
    assert match.moves_played == 1
