"""One test for each sentence of the rules, on both sides of its boundary."""

import pytest

from splendor.engine.events import LastRoundBegan
from splendor.engine.pieces import Gem
from splendor.engine.player import Reserved
from splendor.engine.refusals import Reason
from splendor.engine.state import Phase
from tests.support.given import CARDS, DECKS, after, dealt, given, ids, player, refusal, tokens

TAKE = "take diamond sapphire emerald"
FOURTEEN = (74, 78, 72)  # 5 + 5 + 4 points
FULL_HAND = (88, 89, 90)
FOR_NOBLES_1_AND_3 = "4 diamond, 2 sapphire, 4 emerald, 2 ruby, 2 onyx"


def legal(game, verb=""):
    return {str(move) for move in game.legal_moves() if str(move).startswith(verb)}


@pytest.mark.parametrize(("players", "pile", "nobles"), [(2, 4, 3), (3, 5, 4), (4, 7, 5)])
def test_set_up_depends_on_the_number_of_players(players, pile, nobles):
    view = dealt(players).view(0)
    assert view.supply.counts == (pile,) * 5 + (5,)
    assert (len(view.nobles), view.decks, view.to_move, view.round) == (nobles, (36, 26, 16), 0, 1)
    assert all(set(ids(row)) <= set(DECKS[level]) for level, row in enumerate(view.market, start=1))


def test_play_goes_round_the_table():
    game = given(player(), player(), player())
    assert after(game, TAKE).seat == 1
    state = after(game, TAKE, TAKE, TAKE)
    assert (state.seat, state.round) == (0, 2)


def test_three_different_gems_move_from_the_supply():
    state = after(given(), TAKE)
    assert state.players[0].tokens == tokens("1 diamond, 1 sapphire, 1 emerald")
    assert state.supply == tokens("3 diamond, 3 sapphire, 3 emerald, 4 ruby, 4 onyx, 5 gold")


@pytest.mark.parametrize("move", ["take ruby", "take ruby onyx"])
def test_with_three_colours_left_a_take_must_be_three(move):
    assert refusal(given(supply="1 emerald, 1 ruby, 1 onyx"), move) is Reason.THREE_COLOURS_LEFT


def test_with_two_colours_left_a_take_is_two_or_one():
    assert legal(given(supply="1 ruby, 3 onyx, 5 gold"), "take") == {"take ruby onyx", "take ruby", "take onyx"}


def test_with_one_colour_left_a_take_is_one_or_a_pair():
    assert legal(given(supply="3 onyx"), "take") == {"take onyx"}
    assert legal(given(supply="4 onyx"), "take") == {"take onyx", "take onyx onyx"}


def test_taking_two_of_a_colour_needs_a_pile_of_four():
    game = given(supply="4 ruby, 3 onyx")
    assert after(game, "take ruby ruby").players[0].tokens == tokens("2 ruby")
    assert refusal(game, "take onyx onyx") is Reason.PILE_TOO_SMALL


@pytest.mark.parametrize("move", ["take ruby ruby onyx", "take ruby ruby ruby", "take diamond emerald ruby onyx"])
def test_no_other_handful_can_be_taken(move):
    assert refusal(given(), move) is Reason.NOT_A_TAKE


@pytest.mark.parametrize("move", ["take gold gold", "take ruby onyx gold"])
def test_gold_is_never_taken(move):
    assert refusal(given(), move) is Reason.GOLD_ONLY_BY_RESERVING


def test_an_empty_pile_gives_nothing():
    assert refusal(given(supply="1 diamond, 1 sapphire, 1 ruby"), TAKE) is Reason.PILE_EMPTY


def test_reserving_gives_a_gold_and_refills_the_same_slot():
    state = after(given(), "reserve 42")
    assert state.players[0].reserved == (Reserved(CARDS[42], 2, blind=False),)
    assert state.players[0].tokens == tokens("1 gold")
    assert ids(state.market[1]) == (41, 45, 43, 44)


def test_reserving_is_allowed_with_no_gold_left():
    assert after(given(supply="4 ruby"), "reserve 42").players[0] == player(hand=[42])


def test_a_blind_reserve_takes_the_top_card_which_only_its_owner_sees():
    game = given()
    game.play("reserve deck 3")
    assert game.view(0).players[0].reserved == (Reserved(CARDS[75], 3, blind=True),)
    assert game.view(1).players[0].reserved == (Reserved(None, 3, blind=True),)
    assert game.view(1).decks == (36, 26, 15)


def test_a_card_reserved_from_the_table_stays_visible():
    assert given(player(hand=[90])).view(1).players[0].hand == (CARDS[90],)


@pytest.mark.parametrize("move", ["reserve 1", "reserve deck 1"])
def test_a_hand_holds_three_cards(move):
    assert len(after(given(player(hand=[89, 90])), move).players[0].reserved) == 3
    assert refusal(given(player(hand=FULL_HAND)), move) is Reason.HAND_FULL


def test_only_cards_and_decks_on_the_table_can_be_reserved():
    assert refusal(given(), "reserve 5") is Reason.NOT_ON_TABLE
    assert refusal(given(), "reserve deck 4") is Reason.NO_SUCH_DECK
    assert refusal(given(decks=((), (45,), (75,))), "reserve deck 1") is Reason.DECK_EMPTY


def test_with_the_deck_empty_the_slot_stays_empty():
    assert ids(after(given(decks=((), (), ())), "reserve 2").market[0]) == (1, None, 3, 4)


def test_buying_pays_the_supply_and_refills_the_slot():
    state = after(given(player("2 emerald, 2 ruby, 1 onyx"), supply=""), "buy 1")
    assert state.players[0] == player("1 ruby", cards=[1])
    assert (state.supply, ids(state.market[0])) == (tokens("2 emerald, 1 ruby, 1 onyx"), (5, 2, 3, 4))
    assert refusal(given(player("1 emerald, 1 ruby, 1 onyx")), "buy 1") is Reason.CANNOT_AFFORD


def test_bonuses_lower_the_price_down_to_nothing():
    assert after(given(player("3 ruby", owns="1 sapphire, 2 ruby")), "buy 3").players[0].tokens == tokens("2 ruby")
    assert after(given(player("3 ruby", owns="1 sapphire, 4 ruby")), "buy 3").players[0].tokens == tokens("3 ruby")


def test_the_least_gold_is_spent():
    assert after(given(player("1 sapphire, 2 ruby, 3 gold")), "buy 3").players[0].tokens == tokens("2 gold")


def test_gold_may_stand_in_for_a_gem_the_player_holds():
    game = given(player("1 sapphire, 2 ruby, 1 onyx, 2 gold"))
    assert after(game, "buy 3 keep ruby").players[0].tokens == tokens("1 ruby, 1 onyx")
    assert refusal(game, "buy 3 keep ruby ruby") is Reason.KEEP_NEEDS_GOLD
    assert refusal(game, "buy 3 keep onyx") is Reason.KEEP_NOT_PAID
    assert refusal(game, "buy 3 keep gold") is Reason.KEEP_NOT_PAID


def test_a_reserved_card_is_bought_only_by_its_owner():
    state = after(given(player("1 diamond, 2 ruby, 1 onyx", hand=[90, 9])), "buy 9")
    assert (state.players[0], ids(state.market[0])) == (player(cards=[9], hand=[90]), (1, 2, 3, 4))
    assert refusal(given(player("1 diamond, 2 ruby, 1 onyx"), player(hand=[9])), "buy 9") is Reason.NOT_FOR_SALE


def test_a_refusal_does_not_tell_a_rivals_blind_card_from_one_in_the_deck():
    game = given()
    game.play("reserve deck 1")
    assert refusal(game, "buy 5") is refusal(game, "buy 6")
    assert refusal(game, "reserve 5") is refusal(game, "reserve 6")


def test_a_noble_visits_for_cards_and_is_not_replaced():
    state = after(given(player(owns="4 emerald, 2 ruby, 2 onyx")), TAKE)
    assert (ids(state.players[0].nobles), state.players[0].points, ids(state.nobles), state.seat) == (
        (3,),
        3,
        (1, 2),
        1,
    )


def test_tokens_never_attract_a_noble():
    assert after(given(player("4 emerald", owns="3 emerald, 2 ruby, 2 onyx")), TAKE).players[0].nobles == ()


def test_among_several_nobles_the_player_chooses_one_a_turn():
    game = given(player(owns=FOR_NOBLES_1_AND_3))
    game.play(TAKE)
    assert legal(game) == {"noble 1", "noble 3"}
    assert refusal(game, "noble 2") is Reason.NOBLE_UNMOVED
    assert refusal(game, "noble 9") is Reason.NOBLE_ABSENT
    assert refusal(game, "pass") is Reason.NOBLE_FIRST
    assert ids(after(game, "noble 3").players[0].nobles) == (3,)
    assert ids(after(game, "noble 3", TAKE, TAKE).players[0].nobles) == (3, 1)


def test_ten_tokens_may_be_kept_but_not_eleven():
    assert after(given(player("4 ruby, 3 gold")), TAKE).seat == 1
    assert after(given(player("4 ruby, 4 gold")), TAKE).phase is Phase.RETURN


def test_exactly_the_excess_goes_back_even_gold_or_gems_just_taken():
    game = given(player("4 ruby, 5 gold"))
    game.play(TAKE)
    assert after(game, "return diamond gold").players[0].tokens == tokens("1 sapphire, 1 emerald, 4 ruby, 4 gold")
    assert refusal(game, "return ruby") is refusal(game, "return ruby ruby ruby") is Reason.RETURN_COUNT
    assert refusal(game, "return ruby onyx") is Reason.RETURN_NOT_HELD
    assert refusal(game, "reserve 1") is Reason.RETURN_FIRST


def test_the_noble_is_chosen_before_tokens_go_back():
    game = given(player("4 ruby, 4 onyx", owns=FOR_NOBLES_1_AND_3))
    assert [after(game, *moves).phase for moves in ([TAKE], [TAKE, "noble 1"])] == [Phase.NOBLE, Phase.RETURN]


@pytest.mark.parametrize("move", ["noble 1", "return ruby"])
def test_a_turn_begins_with_an_action(move):
    assert refusal(given(player("1 ruby")), move) is Reason.ACTION_FIRST


def test_fifteen_points_end_the_game_when_the_round_is_finished():
    assert after(given(player(cards=FOURTEEN)), TAKE, TAKE).phase is Phase.ACTION
    game = given(player(cards=(*FOURTEEN, 8)))
    game.play(TAKE)
    assert LastRoundBegan(0) in game.steps[-1].events
    game.play(TAKE)
    view = game.view(1)
    assert (view.phase, view.to_move, view.round, view.winners, view.legal) == (Phase.OVER, None, 1, (0,), ())
    assert refusal(game, TAKE) is Reason.GAME_OVER


def test_the_last_seat_reaching_fifteen_ends_the_game_at_once():
    game = given(player(), player("3 sapphire, 1 onyx", cards=FOURTEEN, hand=[8]), seat=1)
    assert after(game, "buy 8").outcome.winners == (1,)


def test_a_later_seat_may_overtake():
    game = given(player(cards=(82, 86, 90)), player("2 sapphire, 4 emerald", cards=FOURTEEN))
    assert after(game, TAKE, "buy 43").outcome.winners == (1,)


def test_a_tie_goes_to_the_fewest_cards_bought_not_counting_reserves_or_nobles():
    game = given(player(cards=(*FOURTEEN, 8)), player(cards=(76, 80, 84), nobles=[9], hand=FULL_HAND))
    assert after(game, TAKE, TAKE).outcome.winners == (1,)


def test_a_tie_on_cards_too_is_shared():
    assert after(
        given(player(cards=(74, 78, 82)), player(cards=(72, 76, 80), nobles=[9])), TAKE, TAKE
    ).outcome.winners == (
        0,
        1,
    )


def test_a_player_passes_only_with_no_other_move():
    assert legal(given(player(hand=FULL_HAND), supply="5 gold")) == {"pass"}
    assert refusal(given(player(hand=FULL_HAND), supply="1 ruby"), "pass") is Reason.CANNOT_PASS
    assert refusal(given(supply=""), "pass") is Reason.CANNOT_PASS


def test_the_game_is_scored_when_everyone_passes_in_a_row():
    stuck = player(hand=FULL_HAND, cards=[8])
    assert after(given(stuck, player(hand=(85, 86, 87)), supply=""), "pass", "pass").outcome.winners == (0,)
    game = given(stuck, player(hand=(86, 87)), supply="")
    assert after(game, "pass", "reserve 1", "pass").phase is Phase.ACTION
    assert after(game, "pass", "reserve 1", "pass", "pass").phase is Phase.OVER


def test_a_refusal_names_what_is_lacking():
    with pytest.raises(ValueError, match=r"You lack: 1 sapphire and 3 rubies\. Your gold covers only 1"):
        given(player("1 gold")).play("buy 3")


def test_each_bonus_colour_has_eighteen_cards():
    assert player(cards=range(1, 91)).bonuses.counts == (18,) * Gem.GOLD + (0,)
