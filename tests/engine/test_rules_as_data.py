"""Decks, goals, starting positions and outcomes."""

from dataclasses import replace

import pytest

from splendor import Game
from splendor.content.decks import DECK_NAMES, deck_named
from splendor.engine.outcome import Ending, Outcome
from splendor.engine.pieces import Tokens
from splendor.engine.refusals import Flaw, Impossible
from splendor.engine.rules import CUSTOM, Deck
from splendor.engine.state import Phase
from tests.support.given import CARDS, DECKS, NOBLES, after, given, ids, player, rows, tokens

TAKE = "take diamond sapphire emerald"
DEALT = given().start
BARE = replace(DEALT, decks=((), (), ()))  # Every card that is not face up is out of play.


def with_rules(game, **changes):
    game.start = replace(game.start, rules=replace(game.start.rules, **changes))
    return game


@pytest.mark.parametrize("name", DECK_NAMES)
def test_every_deck_has_ninety_cards_and_ten_nobles_numbered_alike(name):
    deck = deck_named(name)
    assert [ids(deck.of_level(level)) for level in (1, 2, 3)] == list(DECKS.values())
    assert ids(deck.nobles) == tuple(range(1, 11))


def test_no_card_or_noble_of_ours_is_a_legacy_one():
    legacy = deck_named("legacy")
    assert not {replace(card, id=0) for card in legacy.cards} & {replace(card, id=0) for card in CARDS.values()}
    assert not {noble.demand for noble in legacy.nobles} & {noble.demand for noble in NOBLES.values()}


def test_left_out_the_deck_and_goal_are_the_old_ones_and_a_seed_keeps_its_deal():
    view = Game.new(2, seed=7).view(0).as_dict()
    assert (view["deck"], view["goal"], view["market"], view["nobles"]) == (
        "legacy",
        15,
        [[21, 10, 26, 4], [44, 59, 69, 61], [90, 73, 74, 87]],
        [10, 8, 2],
    )


def test_a_view_names_its_deck_and_goal_unless_the_rules_say_more():
    game = Game.from_deal(players=2, decks=DECKS.values(), nobles=[2, 7, 9], deck="skerry", goal=21)
    assert [game.view(0).as_dict()[key] for key in ("deck", "goal")] == ["skerry", 21]
    assert game.view(0).market[0][0].cost == tokens("2 emerald, 1 ruby, 1 onyx")
    assert with_rules(game, round_limit=9).view(0).as_dict()["deck"] == CUSTOM


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"deck": "pearl"}, "no deck 'pearl': the decks are legacy and skerry"),
        ({"deck": None}, "no deck None"),
        ({"deck": "../tables/legacy"}, "no deck"),
        *(({"goal": goal}, f"from 10 to 21, not {goal!r}") for goal in (9, 22, "15", 15.0, True)),
    ],
)
def test_an_unknown_deck_or_goal_is_refused_as_a_bad_number_of_players_is(options, cause):
    with pytest.raises(ValueError, match=cause):
        Game.new(2, **options)


@pytest.mark.parametrize(("goal", "ends"), [(10, True), (11, False)])
def test_the_goal_begins_the_last_round(goal, ends):
    outcome = after(with_rules(given(player(cards=(74, 78))), goal=goal), TAKE, TAKE).outcome
    assert outcome == (Outcome(Ending.GOAL, (0,)) if ends else None)


def test_an_outcome_says_why_the_game_ended_and_who_lost_on_cards():
    assert after(with_rules(given(player(), player(cards=[8])), round_limit=2), TAKE, TAKE).outcome is None
    limited = with_rules(given(player(), player(cards=[8]), round=2), round_limit=2)
    assert after(limited, TAKE, TAKE).outcome == Outcome(Ending.ROUND_LIMIT, (1,))
    stuck = given(player(hand=(88, 89, 90), cards=[5]), player(hand=(85, 86, 87)), supply="")
    assert after(stuck, "pass", "pass").outcome == Outcome(Ending.ALL_PASSED, (1,), outdone=(0,))


def test_a_game_can_start_in_mid_play_with_cards_out_of_play():
    leader = player("1 gold", cards=(78, 82, 86))
    start = replace(BARE, players=(leader, player()), supply=BARE.supply - leader.tokens, seat=1, round=20)
    game = Game(start)
    assert game.view(1).last_round
    game.play("reserve 1")
    assert (game.state.market[0][0], game.state.outcome.winners, game.state.round) == (None, (0,), 20)


@pytest.mark.parametrize(
    ("changes", "flaw"),
    [
        ({"supply": tokens("4 ruby")}, Flaw.TOKENS_AMISS),
        ({"players": (player("1 gold"), player())}, Flaw.TOKENS_AMISS),
        ({"players": (player("5 ruby"), player()), "supply": Tokens((4, 4, 4, -1, 4, 5))}, Flaw.TOKENS_AMISS),
        ({"players": (player(cards=[1]), player())}, Flaw.CARD_TWICE),
        ({"players": (player(hand=[9]), player(cards=[9]))}, Flaw.CARD_TWICE),
        ({"players": (player(nobles=[1]), player())}, Flaw.NOBLE_TWICE),
        ({"players": (player(hand=[5, 6, 7, 8]), player())}, Flaw.TOO_MANY_RESERVED),
        (
            {"players": (player("4 ruby, 4 onyx, 3 gold"), player()), "supply": Tokens((4, 4, 4, 0, 0, 2))},
            Flaw.TOO_MANY_TOKENS,
        ),
        ({"players": (player(),)}, Flaw.PLAYERS),
        ({"players": (player(cards=(78, 82, 86)), player())}, Flaw.ALREADY_OVER),
        ({"passes": 2}, Flaw.ALREADY_OVER),
        ({"seat": 2}, Flaw.NO_SUCH_TURN),
        ({"nobles": tuple(NOBLES.values())}, Flaw.TOO_MANY_NOBLES),
        ({"decks": rows([45], [], [])}, Flaw.NOT_OF_LEVEL),
        ({"decks": ((deck_named("legacy").card(9),), (), ())}, Flaw.NO_SUCH_CARD),
        ({"market": (*rows([1, 2, 3, None]), *BARE.market[1:]), "decks": rows([5], [], [])}, Flaw.SLOT_UNFILLED),
        ({"market": BARE.market[:2]}, Flaw.MARKET_SHAPE),
    ],
)
def test_an_impossible_start_is_refused_with_its_flaw(changes, flaw):
    with pytest.raises(Impossible) as refused:
        Game(replace(BARE, **changes))
    assert refused.value.flaw is flaw


def test_a_game_begins_mid_turn_only_when_asked_to_and_is_still_checked():
    players = (player("4 ruby, 4 onyx, 3 gold"), player())
    returning = replace(BARE, players=players, supply=Tokens((4, 4, 4, 0, 0, 2)), phase=Phase.RETURN)
    assert "return gold" in map(str, Game(returning, mid_turn=True).legal_moves())
    for state, mid_turn in ((returning, False), (replace(returning, seat=1), True)):
        with pytest.raises(Impossible):
            Game(state, mid_turn=mid_turn)


@pytest.mark.parametrize("changes", [{"id": 41}, {"id": 0}, {"points": 10}, {"cost": tokens("1 gold")}])
def test_a_deck_holds_only_cards_that_can_be_shown_and_played(changes):
    with pytest.raises(Impossible):
        Deck(CUSTOM, (replace(CARDS[1], **changes),), ())
