"""What holds in every position of every game."""

import random
from itertools import combinations_with_replacement

import pytest

from splendor import Game
from splendor.engine.apply import fold
from splendor.engine.decide import decide
from splendor.engine.events import CardReserved, seen_by
from splendor.engine.legal import legal_moves
from splendor.engine.moves import Buy, ChooseNoble, Pass, Reserve, ReserveBlind, Return, Take
from splendor.engine.pieces import KINDS, NOTHING, Tokens
from splendor.engine.refusals import Refusal
from splendor.engine.state import Phase, face_up
from splendor.engine.view import View
from tests.support.given import CARDS, ids, played_at_random, random_game
from tests.support.positions import reshuffled


@pytest.fixture(scope="module", params=range(12))
def game(request):
    """Every fourth is on the deck that the API deals by default."""
    seed = request.param
    if seed % 4 == 0:
        return played_at_random(Game.new(2 + seed % 3, seed, goal=10 + seed), random.Random(seed))
    return random_game(seed, goal=10 + seed)


def states(game):
    return [game.state_at(moves) for moves in range(game.cursor + 1)]


def test_tokens_cards_and_nobles_are_conserved(game):
    for state in states(game):
        assert sum((player.tokens for player in state.players), state.supply) == game.state_at(0).supply
        assert all(heap.covers(NOTHING) for heap in (state.supply, *(player.tokens for player in state.players)))
        held = [card for player in state.players for card in player.cards + player.hand]
        assert sorted(ids([*face_up(state.market), *sum(state.decks, ()), *held])) == sorted(CARDS)
        assert sorted(ids(sum((p.nobles for p in state.players), state.nobles))) == sorted(ids(game.start.nobles))
        assert state.phase is not Phase.ACTION or not any(player.excess for player in state.players)


def test_a_position_is_the_fold_of_the_events_over_the_deal(game):
    assert fold(game.start, [event for step in game.steps for event in step.events]) == game.state


def test_undo_and_redo_retrace_the_same_positions(game):
    expected = states(game)
    backwards = [game.state]
    while game.undo():
        backwards.append(game.state)
    forwards = [game.state]
    while game.redo():
        forwards.append(game.state)
    assert backwards[::-1] == forwards == expected


def test_no_view_depends_on_a_secret(game):
    rng = random.Random(0)
    for state in states(game)[::3]:
        for seat in (None, *range(game.players)):
            assert View.of(reshuffled(state, seat, rng), seat) == View.of(state, seat)


def test_a_blind_card_is_told_only_to_its_owner():
    blind, face = CardReserved(0, 5, 1, None), CardReserved(0, 5, 1, 2)
    assert [seen_by(blind, seat).card for seat in (0, 1, None)] == [5, None, None]
    assert seen_by(face, 1) == face


def test_exactly_the_listed_moves_are_accepted(game):
    handfuls = [Tokens.of(*gems) for size in range(5) for gems in combinations_with_replacement(KINDS, size)]
    for state in states(game)[::17]:
        listed = set(legal_moves(state))
        candidates = {Pass(), *map(Take, handfuls), *map(Return, handfuls), *listed}
        candidates |= {kind(number) for kind in (Reserve, ReserveBlind, Buy, ChooseNoble) for number in range(92)}
        candidates |= {Buy(move.card, keep) for move in listed if isinstance(move, Buy) for keep in handfuls}
        assert {move for move in candidates if is_accepted(state, move)} == listed


def is_accepted(state, move):
    try:
        decide(state, move)
    except Refusal:
        return False
    return True
