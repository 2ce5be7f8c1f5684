"""Under random limits and charms, the kernel plays as the engine does, and its proofs are plain minimax's."""

from dataclasses import replace

from splendor.ai.analysis import Analysis
from splendor.ai.solver import UNLIMITED, Solver
from splendor.content.charms import CHARMS
from splendor.engine.charms import Parameter
from splendor.engine.charms_acting import charms_acting
from tests.support.kernel import assert_same_outcomes
from tests.support.positions import charmed_game, states_of, view_of
from tools.puzzles.plain_solver import winning_moves


def test_both_find_the_same_outcomes_wherever_a_charm_acts():
    acted = set()
    for game in map(charmed_game, range(1, 32, 2)):
        latest = {}  # For each parameter, the last position in which it changed the move played.
        for state, step in zip(states_of(game), game.history[:150], strict=False):
            latest |= {effect.parameter: state for charm in charms_acting(state, step.move) for effect in charm.effects}
        for state in set(latest.values()):
            assert_same_outcomes(state)
        acted |= set(latest)
    assert acted == set(Parameter)


def test_both_find_the_same_outcomes_under_random_mixes_of_the_real_charms():
    held = set()
    for game in map(charmed_game, range(0, 24, 2)):
        for state in states_of(game)[:150][::-13]:
            assert_same_outcomes(state)
            held |= set(state.mover.rules.charms)
    assert held == set(CHARMS.values())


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
