"""Under random limits and charms, the kernel plays as the engine does, and its proofs are plain minimax's."""

import random
from dataclasses import replace
from functools import cache

from splendor import Game
from splendor.ai.analysis import Analysis
from splendor.ai.solver import UNLIMITED, Solver
from splendor.content.decks import deck_named
from splendor.engine.charms import HAND_LIMITS, TOKEN_LIMITS, Parameter
from splendor.engine.charms_acting import charms_acting
from splendor.engine.deal import shuffled
from splendor.engine.rules import Rules
from tests.support.given import played_at_random
from tests.support.kernel import assert_same_outcomes
from tests.support.positions import states_of, view_of
from tools.puzzles.plain_solver import winning_moves
from tools.train.random_charms import random_charms


@cache
def charmed_game(seed):
    rng, players = random.Random(seed), 2 + seed % 3
    rules = replace(
        Rules.standard(deck_named("skerry"), players, 10),
        token_limit=rng.choice(TOKEN_LIMITS),
        hand_limit=rng.choice(HAND_LIMITS),
        charms=tuple(random_charms(rng, 7) for _ in range(players)),
    )
    return played_at_random(Game(shuffled(rules, players, seed)), rng)


def test_both_find_the_same_outcomes_wherever_a_charm_acts():
    acted = set()
    for game in map(charmed_game, range(24)):
        latest = {}  # For each parameter, the last position in which it changed the move played.
        for state, step in zip(states_of(game), game.history[:150], strict=False):
            latest |= {effect.parameter: state for charm in charms_acting(state, step.move) for effect in charm.effects}
        for state in set(latest.values()):
            assert_same_outcomes(state)
        acted |= set(latest)
    assert acted == set(Parameter)


def test_the_solver_finds_just_the_wins_that_plain_minimax_finds():
    found = 0
    for game in map(charmed_game, range(0, 60, 3)):
        for state in states_of(game)[-4:]:
            hands = [tuple(replace(held, blind=False) for held in player.reserved) for player in state.players]
            players = tuple(replace(player, reserved=hand) for player, hand in zip(state.players, hands, strict=True))
            state = replace(state, decks=((), (), ()), players=players)
            solver = Solver(view_of(state), 1, UNLIMITED)
            moves = {move for number in solver.winning(1) for move in solver.moves(number)}
            assert moves == winning_moves(state, state.seat, state.round)
            found += bool(moves)
    assert found > 10


def test_a_search_gives_a_legal_move():
    for game in map(charmed_game, range(24)):
        for view in map(view_of, states_of(game)[::-40]):
            analysis = Analysis(view, 0, 20)
            analysis.deepen(20)
            assert analysis.best_move() in view.legal
