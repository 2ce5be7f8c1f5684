"""How the AI plays once the result is decided, and on cards that it has never met."""

import pytest

from splendor.ai.analysis import FORCED_BUDGET, FORCED_TURNS, Analysis
from splendor.ai.opponents.levels import choose_move
from splendor.ai.solver import Solver
from splendor.ai.stop import Stop
from splendor.ai.weights import shipped_weights
from splendor.content.cast import CHARACTERS
from splendor.content.decks import DECK_NAMES, deck_named
from splendor.engine.deal import shuffled
from splendor.engine.game import Game
from splendor.engine.moves import Buy, Reserve, Take
from splendor.engine.rules import Rules
from tests.support.given import PRICE_OF_72, dealt, player
from tests.support.positions import ELEVEN_POINTS, TWELVE_POINTS, table, view_of
from tools.bench.strength.against_network import match
from tools.bench.strength.unfamiliar_deck import share_against_baseline, unfamiliar_rules

EVERYONE = pytest.mark.parametrize("character", CHARACTERS, ids=lambda character: character.id)


def move_of(character, state, seed=0):
    stop = Stop()
    stop.set()  # So that no search takes time, and none depends on the clock.
    return choose_move(view_of(state), character, seed=seed, stop=stop)


def two_threats(me):
    """The second seat is about to reach 15 with card 72, and the third 15 with more cards, from its hand."""
    second = player(PRICE_OF_72, cards=ELEVEN_POINTS)
    third = player("4 diamond, 1 emerald", owns="2 diamond", cards=TWELVE_POINTS, hand=(70,))
    return table(me, second, third)


@EVERYONE
def test_a_seat_that_cannot_win_does_not_choose_which_rival_does(character):
    state = two_threats(player())
    assert Analysis(view_of(state), 0, 0).is_beaten()
    for seed in range(3):
        assert isinstance(move_of(character, state, seed), Take)


@EVERYONE
def test_it_still_takes_its_own_points(character):
    assert move_of(character, two_threats(player("4 sapphire, 1 gold", hand=(8,)))) == Buy(8)


def test_a_seat_that_can_stop_the_only_threat_is_not_beaten():
    state = table(player(), player(PRICE_OF_72, cards=ELEVEN_POINTS), player(cards=TWELVE_POINTS))
    analysis = Analysis(view_of(state), 0, 0)
    assert not analysis.is_beaten()
    assert analysis.best_move() == Reserve(72)


@pytest.mark.parametrize("players", [2, 3])
def test_a_winning_ai_wins_soonest(players):
    longer_wins = 0
    for seed in range(6):
        game = dealt(players, seed)
        while not game.state.outcome and game.state.round < 60:
            view = game.view(game.state.seat)
            if view.to_move:  # The rivals only gather gems, so the first seat wins as it likes.
                game.play(next((move for move in view.legal if not isinstance(move, Buy)), view.legal[0]))
                continue
            analysis, solver = Analysis(view, 0, 0), Solver(view, FORCED_TURNS, FORCED_BUDGET)
            best = analysis.lines()[0]
            if (win := solver.quickest()) and win.turns > 1:
                longer_wins += 1
                assert analysis.is_decided() and best.number in win.numbers
            game.play(analysis.moves(best)[0])
        # Unless the hoard leaves it nothing to buy, it does not wait for ever.
        assert game.state.outcome or not any(isinstance(move, Buy) for move in game.view(0).legal)
    assert longer_wins >= 2


def test_the_strange_deck_shares_no_card_with_those_trained_on():
    def faces(deck):
        return {(card.points, tuple(sorted(card.cost.counts))) for card in deck.cards}

    assert not faces(unfamiliar_rules(2, 0).deck) & {face for name in DECK_NAMES for face in faces(deck_named(name))}


def test_the_network_beats_the_hand_written_opponent_on_a_deck_that_it_never_met():
    games = [Game(shuffled(unfamiliar_rules(2, deal), 2, deal)) for deal in range(10)]
    assert sum(share_against_baseline(game, deal % 2, shipped_weights(2), 0) for deal, game in enumerate(games)) >= 7


def test_a_network_against_itself_scores_exactly_its_share():
    weights = shipped_weights(3)
    assert match(Rules.standard(deck_named("skerry"), 3), weights, weights, 3, 6, 0).wins == pytest.approx(2)
