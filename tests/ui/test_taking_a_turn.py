import pytest

from splendor.engine.notation import parse
from splendor.engine.pieces import NOTHING
from splendor.engine.state import Phase
from tests.support.given import given, ids, player, tokens
from tests.support.screen import make, played, sit, text

EIGHT = "2 diamond, 2 sapphire, 2 emerald, 2 ruby"


def test_gems_are_picked_put_back_and_confirmed(hand):
    match = sit(hand, given())
    hand.click("pile ruby", "pile onyx", "pile onyx", "pile diamond", "Confirm")
    assert (hand.notice.startswith("A take is three different gems"), match.moves_played) == (True, 0)
    hand.click("pile emerald", "chip 0 ruby", "pile sapphire", "Confirm")
    assert match.view.players[0].tokens == tokens("1 diamond, 1 sapphire, 1 emerald")


def test_a_second_click_takes_a_pair_only_from_a_pile_of_four(hand):
    sit(hand, given(supply="3 ruby, 4 onyx, 4 emerald"))
    hand.click("pile ruby", "pile ruby")
    assert "four or more" in hand.notice
    hand.click("pile onyx", "pile onyx", "Confirm")
    assert hand.table.match.view.players[0].tokens == tokens("2 onyx")


def test_hovering_tells_what_is_paid_what_is_lacking_and_what_is_free(hand):
    sit(hand, given(player(holds="2 sapphire, 1 gold", owns="2 ruby, 1 onyx")))
    for card, told in ((1, "Free"), (2, "You pay"), (43, "You lack")):
        hand.point(f"card {card}")
        assert [word for word in ("Free", "You pay", "You lack") if word in text(hand)] == [told]
    assert "after 1 gold" in text(hand)


@pytest.mark.parametrize(
    ("clicks", "why"),
    [
        (["pile gold"], "Gold cannot be picked"),
        (["pile diamond"], "There is no diamond left"),
        (["pile ruby", "pile ruby", "pile onyx"], "three gems of different colours, or two of one"),
        (["card 2", "card 2/buy"], "You lack 3 sapphires."),
        (["card 2", "card 2/reserve"], "three cards reserved"),
        (["deck 1", "deck 1/reserve"], "three cards reserved"),
        (["noble 1"], "cannot be bought"),
        (["held 1 0"], "Only Ben can buy"),
        (["token 0 ruby"], "more than ten"),
        (["rail undo"], "no move of yours"),
        (["rail redo"], "nothing to redo"),
    ],
)
def test_a_click_that_cannot_work_says_why(hand, clicks, why):
    game = given(player(hand=(88, 89, 90)), player(hand=(87,)), supply="4 ruby, 4 onyx, 4 emerald, 5 gold")
    match = sit(hand, game)
    hand.click(*clicks)
    assert why in hand.notice
    assert match.moves_played == 0


def test_late_in_a_game_and_after_a_resize_every_card_is_bought_or_says_why_not(hand):
    match = sit(hand, played(moves=44))
    hand.resize((1500, 1100))
    before, outcomes = match.view, set()
    for card in (card for row in before.market for card in row):
        hand.app.notices.current = None
        hand.look_away()
        hand.point(f"card {card.id}")
        hand.click(f"card {card.id}/buy")
        bought = match.view != before
        outcomes.add(bought)
        if bought:
            assert card in match.view.players[before.to_move].cards
            hand.click("rail undo")
            hand.settle()
        else:
            assert hand.notice.startswith("You lack")
    assert outcomes == {True, False}


def test_buying_after_picking_gems_takes_none_and_leaves_none_picked(hand):
    match = sit(hand, given(player(owns="3 sapphire")))
    supply = match.view.supply
    hand.click("pile ruby", "pile onyx")
    make(hand, parse("buy 2"))
    assert (match.view.supply, match.view.players[0].tokens) == (supply, NOTHING)
    assert hand.table.composer.draft.is_empty


def test_going_over_ten_is_foretold_and_the_way_out_is_spelled_out(hand):
    match = sit(hand, given(player(holds=EIGHT)))
    assert "8 /10" in text(hand)
    hand.click("pile ruby", "pile onyx", "pile diamond")
    assert "11 of 10, so 1 must go back" in text(hand)
    hand.click("Confirm")
    hand.settle()
    assert "Click 1 to give back" in text(hand)
    hand.click("pile emerald")
    assert "first return 1" in hand.notice
    hand.click("Confirm")
    assert "1 more token" in hand.notice
    hand.click("token 0 sapphire", "Reset", "token 0 onyx", "Confirm")
    assert match.view.players[0].tokens == tokens("3 diamond, 2 sapphire, 2 emerald, 3 ruby")


def test_reserving_says_when_no_gold_will_come(hand):
    sit(hand, given(supply="4 ruby"))
    hand.point("card 41")
    assert "no gold left" in text(hand)
    hand.click("deck 2")
    assert "No gold is left" in text(hand)


@pytest.mark.parametrize(
    ("clicks", "left"),
    [
        (["card 2/buy"], "2 gold"),
        (["chip sapphire", "Buy"], "1 sapphire, 1 gold"),
        (["chip sapphire", "chip sapphire", "chip sapphire", "Buy"], "2 sapphire"),
        (["chip sapphire", "chip gold", "Buy"], "2 gold"),
    ],
)
def test_the_least_gold_is_spent_unless_the_player_changes_the_payment(hand, clicks, left):
    match = sit(hand, given(player(holds="3 sapphire, 2 gold")))
    hand.click("card 2", *clicks)
    assert match.view.players[0].tokens == tokens(left)


def test_tokens_do_not_count_towards_a_noble(hand):
    sit(hand, given(player(holds="4 ruby", owns="1 onyx"), nobles=(1, 2, 3)))
    hand.point("noble 2")
    assert "0 of 4 0 of 4 4 1 of 4 0 of 4 Ada Ben" in text(hand)


def test_choosing_the_other_noble_after_an_undo_leaves_the_first_on_the_table(hand):
    match = sit(hand, given(player(owns="3 diamond, 4 sapphire, 4 onyx")))
    make(hand, parse("buy 2"))
    assert match.view.phase is Phase.NOBLE
    hand.click("noble 3")
    assert "do not meet" in hand.notice
    make(hand, parse("noble 1"))
    hand.click("rail undo")
    hand.settle()
    make(hand, parse("noble 2"))
    assert (ids(match.view.players[0].nobles), ids(match.view.nobles)) == ((2,), (1, 3))
    assert "With Ada" in text(hand)


def test_without_confirming_a_take_is_made_by_its_last_gem(hand):
    match = sit(hand, given())
    hand.click("rail menu", "Settings", "confirm moves false", "Done", "Resume")
    hand.click("pile ruby", "pile onyx")
    assert match.moves_played == 0
    hand.click("pile diamond")
    assert match.moves_played == 1
